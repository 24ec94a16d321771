#include "widgets/debugger/timeline.h"

#include "widgets/charts/fight_charts.h"
#include "widgets/common/parts.h"
#include "widgets/common/system_widgets.h"

namespace skillwright {

Timeline::Timeline(FightSession &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)

    , m_chances(new ChanceChart(tr("Chance of winning by event")))
    , m_transport(new Transport(session))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    auto *charts = new QHBoxLayout;
    layout->addLayout(charts, 1);
    QList<QWidget *> controls{m_transport};
    for (const TimelineExtras &extras : systemWidgets().all<TimelineExtras>()) {
        if (extras.makeRow)
            layout->addWidget(extras.makeRow(session, m_transport->playback()));
        controls << extras.makeTools(session);
    }
    layout->addWidget(box(QBoxLayout::LeftToRight, controls, m_transport));

    QList<ChartBox *> all;
    for (const Gauge &gauge : allGauges()) {
        auto *chart = new GaugeChart(gauge, this);
        connect(&session, &FightSession::fightChanged, chart,
                [this, chart] { chart->show(m_session.fight()); });
        all << chart;
    }
    for (ChartBox *chart : all << m_chances) {
        connect(&session, &FightSession::positionChanged, chart,
                [this, chart] { chart->setMarker(m_session.position()); });
        charts->addWidget(chart, 1);
        connect(chart, &ChartBox::pointed, this,
                [this](double event) { m_session.moveTo(qRound(event)); });
    }
    connect(&session, &FightSession::chancesChanged, this, [this] {
        if (m_session.chances().empty())
            m_chances->clear(m_session.isFindingChances() ? tr("Working out the chances\u2026")
                                                          : QString());
        else
            m_chances->show(m_session.chances(), m_session.fight()->encounter);
    });
}

} // namespace skillwright
