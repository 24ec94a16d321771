#pragma once

#include "engine/batches/search.h"
#include "engine/odds/win_chances.h"
#include "models/editing/background_job.h"

namespace skillwright {

using SharedFight = std::shared_ptr<const LoggedFight>;

/// The fight that is being looked at, and the place in it. It needs no project. Whatever changes
/// the fight runs it again, off the GUI thread.
class FightSession : public QObject
{
    Q_OBJECT

public:
    explicit FightSession(QObject *parent = nullptr);

    /// Null until there is one, and while it cannot be run.
    const SharedFight &fight() const { return m_fight; }
    const FightScript &script() const { return m_script; }
    /// They follow the fight a little later. A recording that the engine no longer matches has
    /// none.
    const std::vector<WinChances> &chances() const { return m_chances; }
    /// Those at the position, or the last before it; null if there are none.
    const WinChances *chancesHere() const;

    /// They are worked out only while someone is looking.
    void setWantsChances(bool wanted);
    bool isFindingChances() const { return m_solver.isRunning(); }

    /// Null leaves it with nothing to show. If fighters have changed places, forced rolls go.
    void setEncounter(std::shared_ptr<const Encounter> encounter);
    /// Shows another fight of the same encounter, at its end unless a position is given.
    void open(FightScript script, std::optional<int> position = {});
    /// Opens the first fight of a seed that is taken at random.
    void reroll(std::optional<int> position = {});
    /// Shows a fight as it is given, without running it.
    void show(SharedFight fight);

    /// How many events have happened.
    int position() const;
    int length() const;
    void moveTo(int position);

    /// Each keeps the position, so that what follows can be stepped through.
    void force(const RollKey &key, int face);
    void release(const RollKey &key);
    void releaseAll();
    /// Goes to the position, which is that of the event that tells of it.
    void intervene(const Intervention &intervention, int position);
    void withdraw(int step);

    /// Opens the seed's first fight that is like this, looking at `atLeast` of them.
    void find(const FightCondition &condition, std::uint64_t atLeast = 0);
    void findNext();
    /// What was last looked for, which the fight in hand may no longer be like.
    const std::optional<FightCondition> &sought() const { return m_sought; }
    void setSought(std::optional<FightCondition> condition) { m_sought = std::move(condition); }
    BackgroundJob &searchJob() { return m_search; }

Q_SIGNALS:
    void scriptChanged();
    void fightChanged();
    void chancesChanged();
    void positionChanged();
    void failed(const QString &reason);
    /// With how often such a fight comes.
    void searchEnded(bool isFound, const QString &news);

private:
    void run(const std::optional<FightCondition> &goal = {});
    void amend(const std::function<void(FightScript &)> &change);
    void take(SharedFight fight);
    void findChances();
    void search(SearchRequest request);

    std::shared_ptr<const Encounter> m_encounter;
    FightScript m_script{.seed = 1};
    SharedFight m_fight;
    std::vector<WinChances> m_chances;
    std::optional<int> m_position; ///< none keeps to the end
    std::optional<FightCondition> m_sought;
    std::vector<std::string> m_lineUp; ///< the fighters that the forced rolls are for
    /// And not one of the project's scenarios, whose odds count on who will flee and join.
    bool m_isRecording = false;
    bool m_wantsChances = false;
    BackgroundJob m_runner;
    BackgroundJob m_solver;
    BackgroundJob m_search;
};

} // namespace skillwright
