#pragma once

#include "engine/combat/rolls.h"
#include "engine/formulas/dice_sum.h"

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
};

/// The injury modifiers at the moment of an attack.
struct StrikeState
{
    int attackerInjury = 0;
    int defenderInjury = 0;
};

struct CheckRoll
{
    int roll = 0;
    int target = 0;

    bool succeeded() const { return roll <= target; }
    bool operator==(const CheckRoll &) const = default;
};

struct StrikeResult
{
    CheckRoll hit;
    std::optional<CheckRoll> defence;
    bool landed = false;
    int amount = 0;
};

template<class Dice>
CheckRoll rollCheck(const Dice &dice, ActionKey action, Purpose purpose, int die, int target)
{
    return {dice.roll(action, purpose, die), target};
}

/// The one attack resolver: a pure function of the strike, the state and the dice.
template<class Dice>
StrikeResult resolveStrike(const Strike &strike, StrikeState state, const Dice &dice,
                           ActionKey action)
{
    StrikeResult result;
    result.hit =
        rollCheck(dice, action, Purpose::Hit, strike.die, strike.toHit + state.attackerInjury);
    if (!result.hit.succeeded())
        return result;
    if (strike.defence) {
        result.defence = rollCheck(dice, action, Purpose::Defence, strike.die,
                                   *strike.defence + state.defenderInjury);
        if (result.defence->succeeded())
            return result;
    }
    int total = strike.dice.constant + strike.offset;
    int nth = 0;
    for (const DiceSum::Die &die : strike.dice.dice)
        total += die.sign * dice.roll(action, Purpose::Damage, die.sides, nth++);
    result.landed = true;
    result.amount = std::max(total, 0);
    return result;
}

} // namespace skillwright
