#pragma once

#include <cstdint>

namespace skillwright {

/// What a die is thrown for. The numbers are part of every seed's meaning: only ever add to them.
enum class Purpose : std::uint8_t {
    Hit = 1,
    Defence = 2,
    Damage = 3,
    OffHand = 4,
    BodyPart = 5,
    Initiative = 6
};

/// One action of one fighter.
struct ActionKey
{
    int actor = 0;
    int round = 0;
    int step = 0; ///< 0 for the main action, 1 for the off hand
};

/// Dice whose every face follows from what it is thrown for, not from what was thrown before.
/// So any fight of a batch can be run alone, and two variants of a fight share their luck.
class KeyedDice
{
public:
    KeyedDice(std::uint64_t seed, std::uint64_t fight)
        : m_key(mix(mix(seed) + golden * (fight + 1)))
    {}

    /// From 1 to `sides`. `nth` tells the dice of one roll apart.
    int roll(ActionKey action, Purpose purpose, int sides, int nth = 0) const
    {
        const auto bits = [](auto value, int shift) {
            return static_cast<std::uint64_t>(value) << shift;
        };
        const std::uint64_t slot = bits(action.round, 40) | bits(action.actor, 28)
                                   | bits(action.step, 22) | bits(purpose, 16) | bits(nth, 0);
        return 1 + static_cast<int>(((mix(m_key + golden * slot) >> 32) * bits(sides, 0)) >> 32);
    }

private:
    static constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;

    /// SplitMix64's finaliser.
    static constexpr std::uint64_t mix(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    std::uint64_t m_key;
};

} // namespace skillwright
