#pragma once

#include "engine/analysis/matchups.h"
#include "engine/combat/fight.h"
#include "engine/odds/odds.h"
#include "models/editing/project.h"

namespace skillwright {

/// Changes to scenarios that no form makes. Each is one undo step, or throws an Error.
class ScenarioEdits
{
    Q_DECLARE_TR_FUNCTIONS(ScenarioEdits)

public:
    static void change(Project &project, const std::string &id, const QString &label,
                       const std::function<void(Scenario &)> &edit);
    /// Copies a stored character, as it stands, into its fighter; or drops that copy.
    static void setFrozen(Project &project, const std::string &id, int side, int place,
                          bool frozen);
    /// Freezes every stored character that is not yet frozen.
    static void freezeAll(Project &project, const std::string &id);
    /// The stored characters on which the scenario still depends.
    static QStringList unfrozen(const Scenario &scenario);

    /// Expects this fight to end as it did. Returns the expectation's JSON pointer.
    static std::string keepAsCheck(Project &project, const LoggedFight &fight);
    /// Expects each side's chance to stay within five points of these.
    static void keepOdds(Project &project, const std::string &id, const Odds &odds);

    static RecordKey createFromMatchup(Project &project, const std::string &first,
                                       const std::string &second, const MatchupTerms &terms);
};

} // namespace skillwright
