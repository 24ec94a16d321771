#include "models/fights/playback.h"

#include "models/fights/lanes.h"

#include <QScopedValueRollback>

namespace skillwright {

Playback::Playback(FightSession &session, QObject *parent)
    : QObject(parent)
    , m_session(session)
{
    m_timer.setInterval(std::chrono::milliseconds(25));
    connect(&m_timer, &QTimer::timeout, this,
            [this] { advance(std::chrono::milliseconds(m_clock.restart())); });
    connect(&session, &FightSession::positionChanged, this, &Playback::followSession);
}

void Playback::followSession()
{
    if (m_isMoving)
        return;
    setPlaying(false);
    m_time = m_session.fight() ? Lanes::timeAt(*m_session.fight(), m_session.position()) : 0;
    Q_EMIT timeChanged();
}

void Playback::setPlaying(bool plays)
{
    if (plays == isPlaying() || (plays && !m_session.fight()))
        return;
    if (plays && m_session.position() == m_session.length())
        m_session.moveTo(0);
    m_clock.start();
    plays ? m_timer.start() : m_timer.stop();
    Q_EMIT playingChanged(plays);
}

void Playback::advance(std::chrono::milliseconds elapsed)
{
    const SharedFight fight = m_session.fight();
    if (!fight)
        return;
    const std::chrono::duration<double> turn(
        std::max(fight->encounter.rules.combat.roundSeconds, 1));
    m_time =
        std::min(m_time + m_rate * (elapsed / turn), Lanes::timeAt(*fight, m_session.length()));
    const QScopedValueRollback moving(m_isMoving, true);
    m_session.moveTo(Lanes::positionAt(*fight, m_time));
    Q_EMIT timeChanged();
    if (m_session.position() == m_session.length())
        setPlaying(false);
}

} // namespace skillwright
