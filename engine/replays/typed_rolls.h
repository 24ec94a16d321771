#pragma once

#include "engine/combat/encounter.h"

namespace skillwright {

/// One number from a report of a fight.
struct TypedRoll
{
    std::optional<int> value; ///< none leaves the die to the seed
    bool isTotal = false;     ///< what a whole roll of damage came to, in place of its dice
    /// A log tells these before the damage, though they are thrown after it.
    bool isToldEarly = false;
};

struct TypedFight
{
    FightScript script;
    std::optional<RollKey> next; ///< the first die after the numbers; none if the fight ends first
    int spare = 0;               ///< numbers that were left when the fight ended
};

/// Gives the numbers to the fight's dice in the order that they are thrown, passing over body
/// parts, which change nothing. Once the numbers run out, the script's seed takes over.
/// Throws an Error that says which number does not fit its die.
TypedFight useTypedRolls(const Encounter &encounter, FightScript script,
                         const std::vector<TypedRoll> &numbers);

} // namespace skillwright
