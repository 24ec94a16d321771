#include "widgets/debugger/transport.h"

#include "widgets/common/icons.h"
#include "widgets/common/parts.h"

#include <QComboBox>
#include <QSlider>
#include <QToolButton>

namespace skillwright {

Transport::Transport(FightSession &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_playback(session)
    , m_slider(new QSlider(Qt::Horizontal))
    , m_place(plainLabel({}, Tone::Muted))
    , m_player(makePlayer())
{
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
    layout->addWidget(
        box(QBoxLayout::LeftToRight, {back, forward, m_player, m_slider, m_place}, m_slider));

    connect(back, &QToolButton::clicked, this, [this] { Q_EMIT stepRequested(-1); });
    connect(forward, &QToolButton::clicked, this, [this] { Q_EMIT stepRequested(1); });
    connect(m_slider, &QSlider::valueChanged, &session, &FightSession::moveTo);
    connect(&session, &FightSession::positionChanged, this, &Transport::showPosition);
    connect(&session, &FightSession::fightChanged, this, [this] {
        if (const SharedFight &fight = m_session.fight())
            m_player->setVisible(FightClock::of(fight->encounter) != nullptr);
    });
}

QWidget *Transport::makePlayer()
{
    QToolButton *play = iconButton(iconFor(Glyph::Play), tr("Play or pause (F4)"));
    auto *rate = new QComboBox;
    rate->setAccessibleName(tr("Rate of playing"));
    for (const int times : {1, 2, 4, 8})
        rate->addItem(tr("%1\u00d7").arg(times), times);
    connect(play, &QToolButton::clicked, this, &Transport::togglePlaying);
    connect(&m_playback, &Playback::playingChanged, play,
            [play](bool plays) { play->setIcon(iconFor(plays ? Glyph::Pause : Glyph::Play)); });
    connect(rate, &QComboBox::currentIndexChanged, this,
            [=, this] { m_playback.setRate(rate->currentData().toInt()); });
    QWidget *player = box(QBoxLayout::LeftToRight, {play, rate});
    player->hide();
    return player;
}

void Transport::showPosition()
{
    const int position = m_session.position();
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, m_session.length());
    m_slider->setValue(position);
    if (position == 0) {
        m_place->setText(tr("Before the fight"));
        return;
    }
    const Event &event = m_session.fight()->log.events[position - 1];
    const FightClock *clock = FightClock::of(m_session.fight()->encounter);
    m_place->setText(tr("%1, event %2 of %3")
                         .arg(clock && clock->nameTimeOf ? clock->nameTimeOf(event)
                                                         : tr("Round %1").arg(event.round))
                         .arg(position)
                         .arg(m_session.length()));
}

} // namespace skillwright
