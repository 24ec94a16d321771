#pragma once

#include "engine/core/ordered_map.h"
#include "engine/core/parts.h"

#include <optional>
#include <string>

namespace skillwright {

/// A game's own data on a record. The engine carries it along as text and never reads it.
using Extra = std::string;

/// How far an attack that is not for melee reaches, in a mode that has distances.
constexpr int usualAttackRange = 20;

struct Weapon
{
    std::string skill;
    std::string damage = "1d6";
    std::string type = "blunt";
    bool ranged = false;
    int toHit = 0;
    std::string blow; ///< the noun in narration; empty for the damage type's own
    int range = usualAttackRange;
    Extra extra;
    Parts parts;

    bool operator==(const Weapon &) const = default;
};

struct Shield
{
    Extra extra;

    bool operator==(const Shield &) const = default;
};

/// What an item adds for as long as it is carried. Two of one item count once.
struct Bonus
{
    Parts parts;

    bool operator==(const Bonus &) const = default;
};

struct Item
{
    std::string id;
    std::string name;
    std::string description;
    std::optional<Weapon> weapon;
    OrderedMap<int> armour; ///< by damage type
    std::string slot;       ///< of the items in one slot, only the first is worn
    std::optional<Shield> shield;
    Bonus bonus;
    Extra extra;
    Parts parts;

    bool operator==(const Item &) const = default;
};

} // namespace skillwright
