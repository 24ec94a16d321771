#pragma once

#include "models/fights/fight_session.h"
#include "models/system_models.h"

#include <QElapsedTimer>
#include <QTimer>

namespace skillwright {

/// How time passes in the fights of a rule system, which can then be played back.
struct FightClock
{
    RulesTest isOffered;
    bool (*runsIn)(const Encounter &);
    /// When an event happens, in turns from the start, and how long a turn is.
    double (*timeOf)(const Event &, const Rules &) = nullptr;
    int (*secondsATurn)(const Rules &) = [](const Rules &rules) {
        return std::max(rules.combat.roundSeconds, 1);
    };
    /// Instead of those, for a fight that is played an action at a time: where the next one ends.
    int (*nextStop)(const LoggedFight &, int position) = nullptr;
    /// For one that is not counted in rounds: "0:12.5".
    QString (*nameTimeOf)(const Event &) = nullptr;

    /// Null for one that just goes round by round.
    static const FightClock *of(const Encounter &encounter);
};

/// Moves a session through its fight by the fight's clock. Any other move stops it.
class Playback : public QObject
{
    Q_OBJECT

public:
    explicit Playback(FightSession &session, QObject *parent = nullptr);

    static bool isOffered(const Rules &rules);

    bool isPlaying() const { return m_timer.isActive(); }
    /// From the end, it starts again.
    void setPlaying(bool plays);
    /// Until it is next started.
    void stopAt(int position) { m_goal = position; }
    /// 1 is as fast as the fight itself.
    void setRate(double rate) { m_rate = rate; }
    /// In turns. While it plays, that lies between two events.
    double time() const { return m_time; }
    void seek(double time);
    /// How many events have happened by then.
    int positionAt(double time) const;
    void advance(std::chrono::milliseconds elapsed);

Q_SIGNALS:
    void playingChanged(bool plays);
    void timeChanged();

private:
    void followSession();
    const FightClock *clock() const;
    double timeAt(int position) const;
    int positionAfter(std::chrono::milliseconds elapsed);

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
