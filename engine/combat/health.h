#pragma once

#include "engine/content/rules.h"

#include <algorithm>

namespace skillwright {

/// The least health that is not below a percentage of the maximum.
constexpr int healthAtPercent(int percent, int maximum)
{
    return static_cast<int>((1LL * percent * maximum + 99) / 100);
}

constexpr int healthAfter(int health, int change, int maximum)
{
    return std::clamp(health + change, 0, maximum);
}

/// That of the lowest band which the health is below, else 0.
inline int injuryModifier(const std::vector<Injury> &injuries, int health, int maximum)
{
    const Injury *worst = nullptr;
    for (const Injury &injury : injuries) {
        if (health < healthAtPercent(injury.belowPercent, maximum)
            && (!worst || injury.belowPercent < worst->belowPercent))
            worst = &injury;
    }
    return worst ? worst->modifier : 0;
}

} // namespace skillwright
