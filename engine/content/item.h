#pragma once

#include "engine/content/grid_rules.h"
#include "engine/content/speed_rules.h"
#include "engine/content/upgrades.h"
#include "engine/core/hundredths.h"
#include "engine/core/ordered_map.h"

#include <optional>
#include <string>

namespace skillwright {

/// A game's own data on a record. The engine carries it along as text and never reads it.
using Extra = std::string;

struct Weapon
{
    std::string skill;
    std::string damage = "1d6";
    std::string type = "blunt";
    bool ranged = false;
    int toHit = 0;
    std::string blow; ///< the noun in narration; empty for the damage type's own
    AttackTraits traits;
    Extra extra;

    bool operator==(const Weapon &) const = default;
};

struct Shield
{
    Extra extra;

    bool operator==(const Shield &) const = default;
};

/// The skill that a tool lends or a scroll teaches, with its values for one whose tree lacks it.
struct Lesson
{
    std::string skill;
    Hundredths st = Hundredths::fromWhole(4);
    Hundredths max = Hundredths::fromWhole(15);

    bool operator==(const Lesson &) const = default;
};

struct Item
{
    std::string id;
    std::string name;
    std::string description;
    std::optional<Weapon> weapon;
    OrderedMap<int> armour; ///< by damage type
    std::optional<Shield> shield;
    std::optional<Lesson> tool;
    std::optional<Lesson> scroll;
    int weight = 0;
    std::optional<Potion> potion;
    Bonus bonus;
    Gear gear;
    Extra extra;

    bool operator==(const Item &) const = default;
};

} // namespace skillwright
