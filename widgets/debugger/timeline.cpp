#include "widgets/debugger/timeline.h"

#include "widgets/charts/fight_charts.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"
#include "widgets/debugger/intervention_bar.h"
#include "widgets/debugger/lane_view.h"

#include <QSlider>

namespace skillwright {

Timeline::Timeline(FightSession &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_playback(session)
    , m_health(new HealthChart(HealthChart::Measure::Health))
    , m_fatigue(new HealthChart(HealthChart::Measure::Fatigue))
    , m_chances(new ChanceChart(tr("Chance of winning by event")))
    , m_slider(new QSlider(Qt::Horizontal))
    , m_place(plainLabel({}, Tone::Muted))
    , m_player(makePlayer())
{
    m_fatigue->hide();
    m_slider->setAccessibleName(tr("Timeline"));
    m_place->setAccessibleName(tr("Place in the fight"));
    m_place->setWordWrap(false);
    m_place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_place->setMinimumWidth(
        fontMetrics().horizontalAdvance(tr("Round %1, event %2 of %3").arg("00", "00", "000")));
    QToolButton *back = iconButton(iconFor(Glyph::Back), tr("Step back (F9)"));
    QToolButton *forward = iconButton(iconFor(Glyph::Step), tr("Step (F10)"));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    auto *charts = new QHBoxLayout;
    layout->addLayout(charts, 1);
    layout->addWidget(new LaneView(session, m_playback));
    layout->addWidget(
        box(QBoxLayout::LeftToRight,
            {back, forward, m_player, m_slider, m_place, new InterventionBar(session)}, m_slider));

    connect(back, &QToolButton::clicked, this, [this] { Q_EMIT stepRequested(-1); });
    connect(forward, &QToolButton::clicked, this, [this] { Q_EMIT stepRequested(1); });
    connect(m_slider, &QSlider::valueChanged, &session, &FightSession::moveTo);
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

QWidget *Timeline::makePlayer()
{
    QToolButton *play = iconButton(iconFor(Glyph::Play), tr("Play or pause (F4)"));
    auto *rate = new QComboBox;
    rate->setAccessibleName(tr("Rate of playing"));
    for (const int times : {1, 2, 4, 8})
        rate->addItem(tr("%1\u00d7").arg(times), times);
    connect(play, &QToolButton::clicked, this, &Timeline::togglePlaying);
    connect(&m_playback, &Playback::playingChanged, play,
            [play](bool plays) { play->setIcon(iconFor(plays ? Glyph::Pause : Glyph::Play)); });
    connect(rate, &QComboBox::currentIndexChanged, this,
            [=, this] { m_playback.setRate(rate->currentData().toInt()); });
    QWidget *player = box(QBoxLayout::LeftToRight, {play, rate});
    player->hide();
    return player;
}

void Timeline::hideEvent(QHideEvent * /*event*/)
{
    m_session.setWantsChances(false);
    m_playback.setPlaying(false);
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
    m_player->setVisible(fight->encounter.rules.has(System::Speed));
    m_fatigue->setVisible(fight->encounter.rules.has(System::Fatigue));
    if (!m_fatigue->isHidden())
        m_fatigue->show(fight);
}

void Timeline::showPosition()
{
    const int position = m_session.position();
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, m_session.length());
    m_slider->setValue(position);
    m_health->setMarker(position);
    m_fatigue->setMarker(position);
    m_chances->setMarker(position);
    m_place->setText(position == 0 ? tr("Before the fight")
                                   : tr("Round %1, event %2 of %3")
                                         .arg(m_session.fight()->log.events[position - 1].round)
                                         .arg(position)
                                         .arg(m_session.length()));
}

} // namespace skillwright
