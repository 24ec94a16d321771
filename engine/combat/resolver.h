#pragma once

#include "engine/combat/rolls.h"
#include "engine/core/range.h"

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
    int armour = 0; ///< that is in the offset
    Parts parts;    ///< for the hooks of a rule system

    /// What a blow that lands can do, before any rule system's hooks.
    Range damages() const
    {
        return {std::max(dice.least() + offset, 0), std::max(dice.most() + offset, 0)};
    }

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

/// The steps of an attack under the plain rules. Rule systems put their own in their place.
struct PlainAttackHooks
{
    template<class Dice>
    static CheckRoll hit(Dice &dice, ActionKey action, int die, int target)
    {
        return rollCheck(dice, action, Purpose::Hit, die, target);
    }
    static bool allowsDefence() { return true; }
    template<class Dice>
    static CheckRoll defence(Dice &dice, ActionKey action, int die, int target)
    {
        return rollCheck(dice, action, Purpose::Defence, die, target);
    }
    template<class Dice>
    static int amount(Dice &dice, ActionKey action, const Strike &strike, StrikeState)
    {
        return std::max(rollSum(dice, action, Purpose::Damage, strike.dice) + strike.offset, 0);
    }
};

/// The one attack resolver: a function of the strike, the state, the dice and the hooks alone.
template<class Dice, class Steps = PlainAttackHooks>
StrikeResult resolveStrike(const Strike &strike, StrikeState state, Dice &dice, ActionKey action,
                           Steps &&hooks = {})
{
    StrikeResult result;
    result.hit = hooks.hit(dice, action, strike.die, strike.toHit + state.attackerInjury);
    result.landed = result.hit.succeeded();
    if (strike.defence && (Dice::rollsAhead || result.landed) && hooks.allowsDefence()) {
        result.defence =
            hooks.defence(dice, action, strike.die, *strike.defence + state.defenderInjury);
        result.contested = result.landed;
        result.landed &= !result.defence.succeeded();
    }
    if (Dice::rollsAhead || result.landed)
        result.amount = hooks.amount(dice, action, strike, state) * static_cast<int>(result.landed);
    return result;
}

} // namespace skillwright
