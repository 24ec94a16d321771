#pragma once

#include "systems/sequences/engine/content/sequences.h"
#include <functional>

namespace skillwright::sequences {

/// Where a step lies. Steps are numbered from 1, in the order in which they are read.
struct StepPlace
{
    int number = 0;
    int nesting = 0;
    std::string pointer; ///< into its record, such as /steps/2/then/0
};

/// Calls back with each step and its place, a condition before what hangs on it.
template<class SomeSteps, class Visit>
void forEachStep(SomeSteps &steps, Visit visit)
{
    int count = 0;
    const auto walk = [&](const auto &again, SomeSteps &list, const std::string &pointer,
                          int nesting) -> void {
        for (int index = 0; auto &step : list) {
            const StepPlace place{++count, nesting, pointer + '/' + std::to_string(index++)};
            visit(step, place);
            if (step.kind == StepKind::If)
                again(again, step.then, place.pointer + "/then", nesting + 1);
            if (step.otherwise)
                again(again, *step.otherwise, place.pointer + "/else", nesting + 1);
        }
    };
    walk(walk, steps, "/steps", 0);
}

/// With all that hang on their conditions.
int countSteps(const Steps &steps);
/// Of the step alone: 1, or how many dice it may throw.
int costOf(const Step &step);
/// Empty if there is no such step.
std::string pointerToStep(const Steps &steps, int number);

/// The skill that a step which counts as averted is put down to: the last that the foe tries before
/// it. It may be the word for the weapon's, or empty.
std::string defenceBefore(const Steps &steps, int number);

bool givesName(StepKind kind);
/// What its rolls, checks and lets give, with NAME.roll for each check.
std::vector<std::string> namesGivenBy(const Steps &steps);
/// The members that hold its formulas.
std::vector<std::string Step::*> formulasOf(const Step &step);

/// The state that a Set names, and whose it is.
std::pair<Who, std::string> withoutRole(const std::string &word);

using Library = Records<SystemRecord>;

/// Those sequences, and all that they may do. One that is missing is listed too.
std::vector<std::string> reachedFrom(std::vector<std::string> ids, const Library &library);
/// Null if none stands for it.
const SystemRecord *sequenceForSkill(const std::string &skill, const Library &library);
/// The turn's, and those that the fighter's orders and plan name.
std::vector<std::string> sequencesOrderedBy(const Fighter &fighter, const Rules &rules,
                                            const Library &library);

} // namespace skillwright::sequences
