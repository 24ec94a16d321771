#pragma once

#include "systems/sequences/engine/program/routine.h"
#include <map>

namespace skillwright::sequences {

/// What one step does in a fight, on average.
struct StepFigures
{
    double times = 0; ///< that it is reached
    /// How often it gave each value. A condition gives 1 or 0, and so does a `do`, for done or
    /// passed over.
    std::map<int, double> values;

    bool isOfChange =
        false; ///< they are what a state changed by, for a step that works from its old value

    double shareOf(int value) const
    {
        return times > 0 && values.contains(value) ? values.at(value) / times : 0;
    }
};

/// The figures of one sequence, while one fighter runs it on another.
struct Profile
{
    std::string sequence;
    std::optional<int> attacker; ///< none for anyone
    std::optional<int> defender;
    std::map<int, StepFigures> steps; ///< by number; those that are never reached are absent

    void countStart(const Routine &routine, const Instruction &instruction, double times)
    {
        if (covers(routine.roles))
            steps[instruction.number].times += times;
    }

    void countResults(const Routine &routine, const Instruction &instruction,
                      const std::vector<int> &values, const auto &weightAt)
    {
        if (!covers(routine.roles))
            return;
        steps[instruction.number].isOfChange = instruction.readsOwnState;
        std::map<int, double> &counts = steps[instruction.number].values;
        for (size_t place = 0; place < values.size(); ++place)
            counts[instruction.kind == StepKind::If ? values[place] != 0 : values[place]] +=
                weightAt(place);
    }

    bool covers(const Roles &roles) const
    {
        return roles.record && roles.record->id == sequence
               && attacker.value_or(roles.self) == roles.self
               && defender.value_or(roles.foe) == roles.foe;
    }
};

} // namespace skillwright::sequences
