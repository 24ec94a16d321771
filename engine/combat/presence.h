#pragma once

#include "engine/content/scenario.h"
#include "engine/core/limits.h"
#include <algorithm>

namespace skillwright {

/// Fighters who begin wounded, join late or flee. One number tells where each is: `isThere`,
/// `hasFled`, or the round in which it will join.
constexpr int isThere = 0;
constexpr int hasFled = -1;
/// The round of joining for one who is listed but takes no part.
constexpr int neverJoins = limits::rounds;

inline int absenceAtStart(const Fighter &fighter)
{
    return fighter.joinsIn > 1 ? fighter.joinsIn : isThere;
}

inline bool joinsBy(int absence, int round)
{
    return absence > isThere && absence <= round;
}

inline bool comesOrGoes(const Fighter &fighter)
{
    return fighter.joinsIn > 1 || fighter.flees;
}

inline int healthAtStart(const Fighter &fighter, int maximum)
{
    return std::min(fighter.startHealth.value_or(maximum), maximum);
}

} // namespace skillwright
