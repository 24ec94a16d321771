#pragma once

#include "engine/content/fight_script.h"
#include "engine/formulas/dice_sum.h"

/// The rules draw on dice only through roll(), rollCheck() and rollSum(). A kind of dice needs the
/// first, and may overload the other two.
namespace skillwright {

struct CheckRoll
{
    int roll = 0;
    int target = 0;

    /// One for which no die is thrown. Its roll is 0.
    static constexpr CheckRoll fated(bool succeeds) { return {0, succeeds ? 0 : -1}; }
    bool succeeded() const { return roll <= target; }
};

/// Dice whose every face follows from what it is thrown for, not from what was thrown before.
/// So any fight of a batch can be run alone, and two variants of a fight share their luck.
class KeyedDice
{
public:
    /// Throwing a die that turns out not to count does no harm, and is quicker than a branch that
    /// the processor cannot predict.
    static constexpr bool rollsAhead = true;

    KeyedDice(std::uint64_t seed, std::uint64_t fight)
        : m_key(mix(mix(seed) + golden * (fight + 1)))
    {}

    /// From 1 to `sides`.
    int roll(const RollKey &key, int sides) const
    {
        const auto bits = [](auto value, int shift) {
            return std::uint64_t{static_cast<std::uint32_t>(value)} << shift;
        };
        const std::uint64_t action = bits(key.action.round, 0) + bits(key.action.actor, 20);
        const std::uint64_t die =
            bits(key.nth, 0) + bits(key.purpose, 16) + bits(key.action.step, 24);
        const std::uint64_t word =
            scramble(m_key + golden * action + secondStride * (die + key.label));
        return 1 + static_cast<int>(((word >> 32) * bits(sides, 0)) >> 32);
    }

private:
    static constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;
    static constexpr std::uint64_t secondStride = 0xd1b54a32d192ed03;

    /// SplitMix64's finaliser, but for its last step, which is only for the sake of the low bits.
    static constexpr std::uint64_t scramble(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        return (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    }

    static constexpr std::uint64_t mix(std::uint64_t bits)
    {
        bits = scramble(bits);
        return bits ^ (bits >> 31);
    }

    std::uint64_t m_key;
};

template<class Dice>
CheckRoll rollCheck(Dice &dice, ActionKey action, Purpose purpose, int die, int target)
{
    return {dice.roll({action, purpose}, die), target};
}

template<class Dice>
inline int rollSum(Dice &dice, ActionKey action, Purpose purpose, const DiceSum &sum,
                   std::uint64_t label = 0)
{
    int total = sum.constant;
    int nth = 0;
    for (const DiceSum::Die &die : sum.dice)
        total += die.sign * dice.roll({action, purpose, nth++, label}, die.sides);
    return total;
}

} // namespace skillwright
