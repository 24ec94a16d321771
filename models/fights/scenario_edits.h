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

    /// Lets players' logs call the fighter so.
    static void addDescription(Project &project, const Encounter &encounter, int fighter,
                               const QString &description);

    /// The project's scenario, if it is the one that a replay has; or else a new one that is.
    static Scenario homeOf(const Encounter &recorded, const Content &content);
    /// None unless the fight is like that.
    static std::optional<FightCondition> ifMet(const LoggedFight &fight,
                                               const std::optional<FightCondition> &sought);
    /// A check that this fight meets the condition. With none that it meets, that it ends as it
    /// did.
    static ExpectedFight checkOn(const LoggedFight &fight,
                                 const std::optional<FightCondition> &sought);
    /// With fighters and sides by the names that the scenario lists, which a stored character's
    /// own need not be.
    static AnyCheck asListed(AnyCheck check, const Encounter &encounter);
    static std::optional<AnyCheck> checkAt(const Scenario &scenario, const std::string &pointer);
    /// Adds the scenario too, if the project lacks it. Returns the check's JSON pointer.
    static std::string putCheck(Project &project, const Scenario &scenario, const AnyCheck &check,
                                const std::string &inPlaceOf = {});
    static void removeCheck(Project &project, const std::string &id, const std::string &pointer);
    /// Expects each side's chance to stay within five points of these.
    static void keepOdds(Project &project, const std::string &id, const Odds &odds);

    static RecordKey createFromMatchup(Project &project, const std::string &first,
                                       const std::string &second, const MatchupTerms &terms);
};

} // namespace skillwright
