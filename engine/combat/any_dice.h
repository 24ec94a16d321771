#pragma once

#include "engine/combat/rolls.h"

#include <optional>

namespace skillwright {

/// Dice of any kind, so that the rules of speed combat and of the grid need not be templates. Those
/// of a batch are thrown in line, and all others through a virtual call.
class AnyDice
{
public:
    static constexpr bool rollsAhead = false;

    virtual ~AnyDice() = default;

    int roll(const RollKey &key, int sides)
    {
        return m_keyed ? m_keyed->roll(key, sides) : rollOther(key, sides);
    }
    int sum(ActionKey action, Purpose purpose, const DiceSum &dice, std::uint64_t label = 0)
    {
        return m_keyed ? rollSum(*m_keyed, action, purpose, dice, label)
                       : sumOther(action, purpose, dice, label);
    }

protected:
    std::optional<KeyedDice> m_keyed;

private:
    virtual int rollOther(RollKey key, int sides) = 0;
    virtual int sumOther(ActionKey action, Purpose purpose, const DiceSum &dice,
                         std::uint64_t label) = 0;
};

template<class Dice>
class DiceOf final : public AnyDice
{
public:
    explicit DiceOf(Dice &dice)
        : m_dice(dice)
    {
        if constexpr (std::is_same_v<Dice, KeyedDice>)
            m_keyed = dice;
    }

private:
    int rollOther(RollKey key, int sides) override { return m_dice.roll(key, sides); }
    int sumOther(ActionKey action, Purpose purpose, const DiceSum &dice,
                 std::uint64_t label) override
    {
        return rollSum(m_dice, action, purpose, dice, label);
    }

    Dice &m_dice;
};

} // namespace skillwright
