#pragma once

#include "engine/combat/rolls.h"

#include <algorithm>
#include <optional>

namespace skillwright {

/// One fighter's attack on another, with every name and formula already turned into a number.
struct Strike
{
    int die = 0;
    int toHit = 0;              ///< before the attacker's injuries
    std::optional<int> defence; ///< before the defender's; none if no defence applies
    DiceSum dice;
    int offset = 0; ///< bonuses, less armour

    bool operator==(const Strike &) const = default;
};

/// The injury modifiers at the moment of an attack.
struct StrikeState
{
    int attackerInjury = 0;
    int defenderInjury = 0;
};

struct StrikeResult
{
    CheckRoll hit;
    bool contested = false; ///< the defender tried a defence
    CheckRoll defence;      ///< counts only if contested
    bool landed = false;
    int amount = 0;
};

/// The one attack resolver: a pure function of the strike, the state and the dice.
template<class Dice>
StrikeResult resolveStrike(const Strike &strike, StrikeState state, Dice &dice, ActionKey action)
{
    StrikeResult result;
    result.hit =
        rollCheck(dice, action, Purpose::Hit, strike.die, strike.toHit + state.attackerInjury);
    result.landed = result.hit.succeeded();
    if (strike.defence && (Dice::rollsAhead || result.landed)) {
        result.defence = rollCheck(dice, action, Purpose::Defence, strike.die,
                                   *strike.defence + state.defenderInjury);
        result.contested = result.landed;
        result.landed &= !result.defence.succeeded();
    }
    if (Dice::rollsAhead || result.landed) {
        const int rolled = rollSum(dice, action, Purpose::Damage, strike.dice);
        result.amount = std::max(rolled + strike.offset, 0) * static_cast<int>(result.landed);
    }
    return result;
}

} // namespace skillwright
