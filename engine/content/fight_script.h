#pragma once

#include <compare>
#include <cstdint>
#include <vector>

namespace skillwright {

/// What a die is thrown for. The numbers are part of every seed's meaning: only ever add to them.
enum class Purpose : std::uint8_t { Hit, Defence, Damage, OffHand, BodyPart, Initiative };

/// One action of one fighter.
struct ActionKey
{
    int actor = 0;
    int round = 0;
    int step = 0; ///< 0 for the main action, 1 for the off hand

    auto operator<=>(const ActionKey &) const = default;
};

/// One die of a fight.
struct RollKey
{
    ActionKey action;
    Purpose purpose = Purpose::Hit;
    int nth = 0; ///< tells the dice of one roll apart

    auto operator<=>(const RollKey &) const = default;
};

struct ForcedRoll
{
    RollKey key;
    int face = 1;

    bool operator==(const ForcedRoll &) const = default;
};

/// All the luck of one fight: a seed's dice, some of which may be set by hand.
struct FightScript
{
    std::uint64_t seed = 0;
    std::uint64_t index = 0; ///< which fight of that seed
    std::vector<ForcedRoll> forced;

    void release(const RollKey &key)
    {
        std::erase_if(forced, [&](const ForcedRoll &roll) { return roll.key == key; });
    }
    void force(const RollKey &key, int face)
    {
        release(key);
        forced.push_back({key, face});
    }
    bool operator==(const FightScript &) const = default;
};

} // namespace skillwright
