#pragma once

#include "engine/combat/rolls.h"

namespace skillwright {

/// Dice of any kind. Speed combat does so much between two rolls that a virtual call costs it
/// little, and its rules need not be templates.
class AnyDice
{
public:
    static constexpr bool rollsAhead = false;

    virtual ~AnyDice() = default;
    virtual int roll(const RollKey &key, int sides) = 0;
    virtual int sum(ActionKey action, Purpose purpose, const DiceSum &dice) = 0;
};

template<class Dice>
class DiceOf final : public AnyDice
{
public:
    explicit DiceOf(Dice &dice)
        : m_dice(dice)
    {}

    int roll(const RollKey &key, int sides) override { return m_dice.roll(key, sides); }
    int sum(ActionKey action, Purpose purpose, const DiceSum &dice) override
    {
        return rollSum(m_dice, action, purpose, dice);
    }

private:
    Dice &m_dice;
};

} // namespace skillwright
