#include "models/fights/playback.h"

#include "models/battles/action_strip.h"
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
    m_goal = INT_MAX;
    m_actionsDue = 1;
    m_clock.start();
    plays ? m_timer.start() : m_timer.stop();
    Q_EMIT playingChanged(plays);
}

void Playback::playRound()
{
    setPlaying(true);
    if (const SharedFight &fight = m_session.fight()) {
        const ActionStrip strip(*fight, m_session.position());
        m_goal = m_session.position() < strip.planned() ? strip.planned() : strip.nextPlanned();
    }
}

int Playback::positionOnGrid(const LoggedFight &fight, std::chrono::milliseconds elapsed)
{
    constexpr std::chrono::duration<double> action(0.5);
    int position = m_session.position();
    m_actionsDue += m_rate * (elapsed / action);
    while (m_actionsDue >= 1 && position < m_goal) {
        position = ActionStrip::stopFrom(fight, position, 1);
        m_actionsDue -= 1;
    }
    return position;
}

void Playback::seek(double time)
{
    const SharedFight fight = m_session.fight();
    if (!fight)
        return;
    m_time = std::clamp(time, 0.0, Lanes::timeAt(*fight, m_session.length()));
    const QScopedValueRollback moving(m_isMoving, true);
    m_session.moveTo(Lanes::positionAt(*fight, m_time));
    Q_EMIT timeChanged();
}

void Playback::advance(std::chrono::milliseconds elapsed)
{
    const SharedFight fight = m_session.fight();
    if (!fight)
        return;
    const std::chrono::duration<double> turn(
        fight->encounter.isInWaves() ? 1 : std::max(fight->encounter.rules.combat.roundSeconds, 1));
    const QScopedValueRollback moving(m_isMoving, true);
    if (fight->encounter.isOnGrid())
        m_session.moveTo(positionOnGrid(*fight, elapsed));
    else
        seek(m_time + m_rate * (elapsed / turn));
    if (m_session.position() >= std::min(m_goal, m_session.length()))
        setPlaying(false);
}

} // namespace skillwright
