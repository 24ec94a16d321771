#pragma once

#include "systems/grid/engine/grid_rules.h"

#include <tuple>

/// When, within a round, an action happens.
namespace skillwright {

/// Before speed and the die come off. `action` counts from 0.
constexpr int baseTime(int action, int actions, const GridRules &rules)
{
    return rules.roundLength * (2 * action + 1) / (2 * actions);
}

/// `previous` is the time of the unit's action before it, which it may not overtake.
constexpr int actionTime(int base, int speed, int roll, int previous)
{
    return base - speed - roll > previous ? base - speed - roll : previous;
}

/// A key to sort a round's actions by. Ties go as the units are listed in odd rounds, and the other
/// way in even ones, so that no side is favoured.
constexpr auto placeInRound(int time, int round, int unit, int action)
{
    return std::tuple(time, round % 2 == 1 ? unit : -unit, action);
}

} // namespace skillwright
