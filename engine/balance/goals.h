#pragma once

#include "engine/analysis/matchmaker.h"
#include "engine/analysis/verdicts.h"

namespace skillwright {

/// One number that a goal asks for. A goal for several classes and stages has many.
struct GoalFigure
{
    int goal = 0; ///< its position
    int stage = 0;
    std::string classId;
    std::string opponentId;
    bool isMirror = false; ///< the figure before it is the same matchup, from the other side
    bool isDays = false;   ///< or else a chance
    double least = 0;
    double most = 0;
    Estimate found; ///< infinite for a branch that never opens

    bool isMet() const;
    /// On a scale on which an edit does about as much, wherever the figure stands.
    double scaled(double value) const;
    /// How far outside its band it is, on that scale.
    double miss() const;
};
using GoalFigures = std::vector<GoalFigure>;

/// Throws an Error if it names what the project lacks, or asks for what makes no sense.
void requireSound(const Goal &goal, const Content &content);
/// The same for stages of growth.
void requireSoundStages(const std::vector<int> &stages);

/// In the same order whatever the templates' values. Duels are fought with the bench's gear. Throws
/// an Error if a goal cannot be measured.
GoalFigures measureGoals(const std::vector<Goal> &goals, const Bench &bench,
                         const Matchmaker &matchmaker, const CharacterLookup &lookUp,
                         int threads = 0, const Progress &progress = {});

/// The one that misses its band by most, or else is nearest to an end of it.
const GoalFigure &worstOf(const GoalFigures &figures);

/// "Assassin beats Warrior 60 to 70% of the time, at 50% growth".
std::string describe(const Goal &goal, const Content &content);
/// "Ranger beats Warrior at 50% growth".
std::string subjectOf(const GoalFigure &figure, const Goal &goal, const Content &content);
/// "38.2%", "~38.2%" if it is sampled, "24.5 days" or "never".
std::string showFound(const GoalFigure &figure);

/// A verdict for each of the project's goals. They have no scenario's id.
Verdicts testGoals(const Matchmaker &matchmaker, const CharacterLookup &lookUp,
                   const Progress &progress = {});
Verdicts testGoals(const Content &content, const CharacterLookup &lookUp,
                   const Progress &progress = {});

/// The scenarios that the project's goals name.
std::vector<std::string> scenariosOfGoals(const Content &content);

} // namespace skillwright
