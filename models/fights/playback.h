#pragma once

#include "models/fights/fight_session.h"

#include <QElapsedTimer>
#include <QTimer>

namespace skillwright {

/// Moves a session through its fight as the fight's own time passes or, on the grid, an action at a
/// time. Any other move stops it.
class Playback : public QObject
{
    Q_OBJECT

public:
    explicit Playback(FightSession &session, QObject *parent = nullptr);

    bool isPlaying() const { return m_timer.isActive(); }
    /// From the end, it starts again.
    void setPlaying(bool plays);
    /// On the grid, plays until the next round has been planned.
    void playRound();
    /// 1 is as fast as the fight itself.
    void setRate(double rate) { m_rate = rate; }
    /// In turns. While it plays, that lies between two events.
    double time() const { return m_time; }
    void seek(double time);
    void advance(std::chrono::milliseconds elapsed);

Q_SIGNALS:
    void playingChanged(bool plays);
    void timeChanged();

private:
    void followSession();
    int positionOnGrid(const LoggedFight &fight, std::chrono::milliseconds elapsed);

    FightSession &m_session;
    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_time = 0;
    double m_rate = 1;
    double m_actionsDue = 0;
    int m_goal = INT_MAX;
    bool m_isMoving = false;
};

} // namespace skillwright
