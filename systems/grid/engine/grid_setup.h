#pragma once

#include "engine/combat/arena.h"
#include "systems/grid/engine/grid_rules.h"

#include <map>

namespace skillwright {

/// One thing that a unit does in a round.
struct Action
{
    static constexpr int unknown = -1;

    OrderKind kind = OrderKind::Move;
    int what = 0; ///< one of the unit's moves or potions, or `unknown`
    Square at;
    int unit = 0;
    int number = 0; ///< among the unit's, from 0
    int roll = 0;
    int time = 0;
};

/// A spell or a potion that lasts. Having it again only renews it.
struct Charm
{
    static constexpr int none = -1;

    std::string name;
    Lasting lasting;

    bool operator==(const Charm &) const = default;
};

/// What a unit's class, items and orders come to on the grid. None of it changes in a battle.
struct PreparedGuard
{
    int target = 0;
    Terms terms;

    bool operator==(const PreparedGuard &) const = default;
};

/// What the grid adds to a PreparedAttack.
struct GridAttack
{
    bool isImmune = false;
    std::vector<PreparedGuard> guards; ///< by Guard, if defences are checks

    bool operator==(const GridAttack &) const = default;
};

struct UnitSetup
{
    struct Speed
    {
        Terms terms;
        int total = 0;
    };
    struct Flask
    {
        const Item *item = nullptr;
        int count = 0;
        int charm = Charm::none;
    };

    int actions = 0;
    bool hasLuck = false;
    int luck = 0; ///< from trinkets
    Speed walking;
    std::vector<Speed> speeds; ///< by move
    std::vector<int> charms;   ///< by move
    std::vector<Flask> potions;
    int firstPotion = 0; ///< how many kinds the units before it have
    bool hasMeleeWeapon = false;
    bool hasShield = false;
    bool parriesSpells = false;
    std::array<bool, allGuards.size()> freeGuards{};
    std::map<int, std::vector<Action>> orders; ///< by round

    const Speed &speedOf(const Action &action) const;
    /// Whether it has what that takes, leaving aside the room for a dodge.
    bool canGuard(Guard guard, const Move &against) const;
};

/// Everyone's, and the charms that they refer to.
struct GridSetup
{
    explicit GridSetup(const Arena &arena);

    std::vector<UnitSetup> units;
    std::vector<Charm> charms;
};

} // namespace skillwright
