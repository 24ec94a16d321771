#pragma once

#include "engine/combat/encounter.h"
#include "systems/speed/engine/vitals.h"

namespace skillwright {

/// "heal fully".
std::string_view describe(FateUse use);

/// Why a fighter cannot spend a point so, as in "Ira is not poisoned"; empty if it can.
std::string_view fateRefusal(FateUse use, const Encounter &encounter, int fighter,
                             const Vitals &vitals, int maxHealth, int maxFatigue);

} // namespace skillwright
