#pragma once

#include "engine/content/rules.h"
#include "engine/core/parts.h"

#include <algorithm>
#include <compare>
#include <cstdint>
#include <vector>

namespace skillwright {

/// What a die is thrown for. The numbers are part of every seed's meaning: only ever add to them.
/// The rule systems have 6 to 16.
enum class Purpose : std::uint8_t { Hit, Defence, Damage, OffHand, BodyPart, Initiative };

/// What is known of a purpose. A rule system registers those that it adds.
struct PurposeSpec
{
    Purpose id;
    std::string_view key;
    std::string_view noun;
    bool isAgainstActor = false; ///< it is the roll of the one who is attacked
    bool isToldEarly = false;    ///< a log tells it before the damage, though it is thrown after
    bool isDamage = false;

    static const std::vector<PurposeSpec> &all();
    static const PurposeSpec &of(Purpose purpose);
};

/// One action of one fighter.
struct ActionKey
{
    int actor = 0;
    int round = 0;
    /// 2 for each action that it took before in the round, and 1 for the off hand. On the grid it
    /// is 1 for each, and in an area limits::actions for each fighter that is listed before the
    /// victim.
    int step = 0;

    auto operator<=>(const ActionKey &) const = default;
};

/// One die of a fight.
struct RollKey
{
    ActionKey action;
    Purpose purpose = Purpose::Hit;
    int nth = 0;             ///< tells the dice of one roll apart
    std::uint64_t label = 0; ///< tells rolls apart, in a mode whose rules give them names

    auto operator<=>(const RollKey &) const = default;
};

struct ForcedRoll
{
    RollKey key;
    int face = 1;
    bool isInferred = false; ///< from a player's log, which other faces may fit as well

    bool operator==(const ForcedRoll &) const = default;
};

/// What QA does in mid-fight, in a mode that lets it. What that is lies among its parts.
struct Intervention
{
    int step = 0; ///< how many of the fight's steps come before it; it is one itself
    int fighter = 0;
    Parts parts;

    bool operator==(const Intervention &) const = default;
};

/// All the luck of one fight: a seed's dice, some of which may be set by hand, and any
/// interventions.
struct FightScript
{
    std::uint64_t seed = 0;
    std::uint64_t index = 0; ///< which fight of that seed
    std::vector<ForcedRoll> forced;
    std::vector<Intervention> interventions;
    /// By fighter, whose seeded dice it throws; empty if each throws its own. With these, one who
    /// joins a live fight can be listed with its side without changing what has been thrown.
    std::vector<int> seats;

    void release(const RollKey &key)
    {
        std::erase_if(forced, [&](const ForcedRoll &roll) { return roll.key == key; });
    }
    void force(const RollKey &key, int face)
    {
        release(key);
        forced.push_back({key, face});
    }
    /// Those that come later keep their places among the other steps.
    void intervene(const Intervention &added)
    {
        for (Intervention &each : interventions)
            each.step += each.step >= added.step ? 1 : 0;
        interventions.push_back(added);
        std::ranges::sort(interventions, {}, &Intervention::step);
    }
    void withdraw(int step)
    {
        if (std::erase_if(interventions, [&](const auto &each) { return each.step == step; }) == 0)
            return;
        for (Intervention &each : interventions)
            each.step -= each.step > step ? 1 : 0;
    }
    bool operator==(const FightScript &) const = default;
};

} // namespace skillwright
