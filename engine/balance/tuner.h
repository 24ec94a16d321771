#pragma once

#include "engine/balance/class_values.h"
#include "engine/balance/goals.h"

namespace skillwright {

struct TunedEdit
{
    ClassValue value;
    Hundredths from;
    Hundredths to;
    /// What it buys: the figure that it helps most, with all the other edits, and then with it too.
    GoalFigure without;
    GoalFigure with;
    std::string newArms; ///< what the class then fights with in that figure, if the edit changes it
};

/// One way to the goals, or the nearest to them that was found.
struct Suggestion
{
    std::vector<TunedEdit> edits;
    GoalFigures figures; ///< exact, or from dice that the search did not see

    bool meetsGoals() const { return worstOf(figures).isMet(); }
    void applyTo(Content &content) const;
};

struct Tuning
{
    GoalFigures before;
    /// Up to three, with the fewest edits first. There is one without edits if the goals are met
    /// already, and one that misses them if nothing better was found.
    std::vector<Suggestion> suggestions;
    std::vector<std::string> obstacles; ///< why they are missed, a sentence each
};

/// Looks for the fewest and smallest edits to classes that meet the goals. The answer is the same
/// on any number of threads. Throws an Error if a goal
/// cannot be measured.
Tuning tune(const Content &content, const Balance &balance, const CharacterLookup &lookUp,
            int threads = 0, const Progress &progress = {});

} // namespace skillwright
