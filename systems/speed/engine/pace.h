#pragma once

#include "systems/speed/engine/speed_rules.h"

#include <algorithm>

/// What one Speed comes to in each mode.
namespace skillwright {

constexpr int pointsInTurn(int speed, const SpeedRules &rules)
{
    return std::max(speed, rules.leastPoints);
}

/// An action that costs more than a whole turn's points takes them all.
constexpr int pointsFor(int cost, int pointsInTurn)
{
    return std::min(cost, pointsInTurn);
}

/// Cost / Speed turns, rounded up to a tick.
constexpr int ticksFor(int cost, int speed, const SpeedRules &rules)
{
    return (cost * rules.ticks + speed - 1) / speed;
}

} // namespace skillwright
