#pragma once

#include "engine/combat/encounter.h"
#include "systems/sequences/engine/content/steps.h"
#include "systems/sequences/engine/program/routine.h"

#include <functional>

namespace skillwright::sequences {

struct Reach
{
    bool isReached = false; ///< as far as can be told before the fight
    std::string why;        ///< it is not; empty too if there is no such step
};

/// Whether any fighter's turn may come to a step that is sought, and else what stands in the way.
Reach reachOf(
    const Encounter &encounter,
    const std::function<bool(const Step &, const StepPlace &, const Routine &)> &isSought);

} // namespace skillwright::sequences
