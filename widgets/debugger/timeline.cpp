#include "widgets/debugger/timeline.h"

#include "widgets/charts/fight_charts.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"

#include <QSlider>

namespace skillwright {

Timeline::Timeline(FightSession &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_health(new HealthChart)
    , m_chances(new ChanceChart(tr("Chance of winning by event")))
    , m_slider(new QSlider(Qt::Horizontal))
    , m_place(plainLabel({}, Tone::Muted))
{
    m_slider->setAccessibleName(tr("Timeline"));
    m_place->setAccessibleName(tr("Place in the fight"));
    m_place->setWordWrap(false);
    m_place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_place->setMinimumWidth(
        fontMetrics().horizontalAdvance(tr("Round %1, event %2 of %3").arg("00", "00", "000")));
    QToolButton *back = iconButton(iconFor(Glyph::Back), tr("Step back (F9)"));
    QToolButton *forward = iconButton(iconFor(Glyph::Step), tr("Step (F10)"));
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(m_health, 0, 0);
    grid->addWidget(m_chances, 0, 1);
    grid->addWidget(box(QBoxLayout::LeftToRight, {back, forward, m_slider, m_place}, m_slider), 1,
                    0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);

    connect(back, &QToolButton::clicked, this, [this] { Q_EMIT stepRequested(-1); });
    connect(forward, &QToolButton::clicked, this, [this] { Q_EMIT stepRequested(1); });
    connect(m_slider, &QSlider::valueChanged, &session, &FightSession::moveTo);
    for (const ChartBox *chart : std::initializer_list<ChartBox *>{m_health, m_chances})
        connect(chart, &ChartBox::pointed, this,
                [this](double event) { m_session.moveTo(qRound(event)); });
    connect(&session, &FightSession::positionChanged, this, &Timeline::showPosition);
    connect(&session, &FightSession::fightChanged, this, [this] {
        if (m_session.fight())
            m_health->show(m_session.fight());
        else
            m_health->clear();
    });
    connect(&session, &FightSession::chancesChanged, this, [this] {
        if (m_session.chances().empty())
            m_chances->clear(m_session.isFindingChances() ? tr("Working out the chances\u2026")
                                                          : QString());
        else
            m_chances->show(m_session.chances(), m_session.fight()->encounter);
    });
}

void Timeline::showPosition()
{
    const int position = m_session.position();
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, m_session.length());
    m_slider->setValue(position);
    m_health->setMarker(position);
    m_chances->setMarker(position);
    m_place->setText(position == 0 ? tr("Before the fight")
                                   : tr("Round %1, event %2 of %3")
                                         .arg(m_session.fight()->log.events[position - 1].round)
                                         .arg(position)
                                         .arg(m_session.length()));
}

} // namespace skillwright
