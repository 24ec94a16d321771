#include "models/fights/playback.h"

#include <QScopedValueRollback>

namespace skillwright {

const FightClock *FightClock::of(const Encounter &encounter)
{
    const std::vector<FightClock> &clocks = systemModels().all<FightClock>();
    const auto found = std::ranges::find_if(
        clocks, [&](const FightClock &clock) { return clock.runsIn(encounter); });
    return found == clocks.end() ? nullptr : &*found;
}

bool Playback::isOffered(const Rules &rules)
{
    return std::ranges::any_of(systemModels().all<FightClock>(),
                               [&](const FightClock &clock) { return clock.isOffered(rules); });
}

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
    m_time = timeAt(m_session.position());
    Q_EMIT timeChanged();
}

void Playback::setPlaying(bool plays)
{
    if (plays == isPlaying() || (plays && !clock()))
        return;
    if (plays && m_session.position() == m_session.length())
        m_session.moveTo(0);
    m_goal = INT_MAX;
    m_actionsDue = 1;
    m_clock.start();
    plays ? m_timer.start() : m_timer.stop();
    Q_EMIT playingChanged(plays);
}

const FightClock *Playback::clock() const
{
    static const FightClock byRounds{
        .timeOf = [](const Event &event, const Rules &) { return event.round - 1.0; }};
    if (!m_session.fight())
        return nullptr;
    const FightClock *own = FightClock::of(m_session.fight()->encounter);
    return own ? own : &byRounds;
}

double Playback::timeAt(int position) const
{
    const SharedFight &fight = m_session.fight();
    return position > 0 && clock() && clock()->timeOf
               ? clock()->timeOf(fight->log.events[position - 1], fight->encounter.rules)
               : 0;
}

int Playback::positionAt(double time) const
{
    const auto positions = std::views::iota(1, m_session.length() + 1);
    return static_cast<int>(std::ranges::partition_point(
                                positions, [&](int position) { return timeAt(position) <= time; })
                            - positions.begin());
}

int Playback::positionAfter(std::chrono::milliseconds elapsed)
{
    constexpr std::chrono::duration<double> action(0.5);
    int position = m_session.position();
    m_actionsDue += m_rate * (elapsed / action);
    while (m_actionsDue >= 1 && position < m_goal) {
        position = clock()->nextStop(*m_session.fight(), position);
        m_actionsDue -= 1;
    }
    return position;
}

void Playback::seek(double time)
{
    m_time = std::clamp(time, 0.0, timeAt(m_session.length()));
    const QScopedValueRollback moving(m_isMoving, true);
    m_session.moveTo(positionAt(m_time));
    Q_EMIT timeChanged();
}

void Playback::advance(std::chrono::milliseconds elapsed)
{
    if (!clock())
        return;
    const QScopedValueRollback moving(m_isMoving, true);
    if (clock()->nextStop) {
        m_session.moveTo(positionAfter(elapsed));
    } else {
        const std::chrono::duration<double> turn(
            clock()->secondsATurn(m_session.fight()->encounter.rules));
        seek(m_time + m_rate * (elapsed / turn));
    }
    if (m_session.position() >= std::min(m_goal, m_session.length()))
        setPlaying(false);
}

} // namespace skillwright
