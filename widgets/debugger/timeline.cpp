#include "widgets/debugger/timeline.h"

#include "widgets/charts/fight_charts.h"
#include "widgets/common/parts.h"
#include "widgets/debugger/intervention_bar.h"
#include "widgets/debugger/lane_view.h"

namespace skillwright {

Timeline::Timeline(FightSession &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)

    , m_health(new HealthChart(HealthChart::Measure::Health))
    , m_fatigue(new HealthChart(HealthChart::Measure::Fatigue))
    , m_chances(new ChanceChart(tr("Chance of winning by event")))
    , m_transport(new Transport(session))
{
    m_fatigue->hide();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    auto *charts = new QHBoxLayout;
    layout->addLayout(charts, 1);
    layout->addWidget(new LaneView(session, m_transport->playback()));
    layout->addWidget(
        box(QBoxLayout::LeftToRight, {m_transport, new InterventionBar(session)}, m_transport));
    for (ChartBox *chart : std::initializer_list<ChartBox *>{m_health, m_fatigue, m_chances}) {
        charts->addWidget(chart, 1);
        connect(chart, &ChartBox::pointed, this,
                [this](double event) { m_session.moveTo(qRound(event)); });
    }
    connect(&session, &FightSession::positionChanged, this, &Timeline::showPosition);
    connect(&session, &FightSession::fightChanged, this, &Timeline::showFight);
    connect(&session, &FightSession::chancesChanged, this, [this] {
        if (m_session.chances().empty())
            m_chances->clear(m_session.isFindingChances() ? tr("Working out the chances\u2026")
                                                          : QString());
        else
            m_chances->show(m_session.chances(), m_session.fight()->encounter);
    });
}

void Timeline::showFight()
{
    const SharedFight &fight = m_session.fight();
    m_fatigue->clear();
    if (!fight) {
        m_health->clear();
        return;
    }
    m_health->show(fight);

    m_fatigue->setVisible(fight->encounter.rules.has(System::Fatigue));
    if (!m_fatigue->isHidden())
        m_fatigue->show(fight);
}

void Timeline::showPosition()
{
    const int position = m_session.position();

    m_health->setMarker(position);
    m_fatigue->setMarker(position);
    m_chances->setMarker(position);
}

} // namespace skillwright
