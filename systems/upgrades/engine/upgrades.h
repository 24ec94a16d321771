#pragma once

#include "engine/content/level_table.h"
#include "engine/content/rules.h"
#include "engine/core/hundredths.h"
#include "engine/core/ordered_map.h"
#include "engine/core/translation.h"

#include <optional>

/// Point-buy trees, and what is bought in towns.
namespace skillwright {

namespace limits {
constexpr int nodes = 200;
constexpr int steps = 100; ///< of a node
} // namespace limits

inline constexpr SystemSwitch upgradesSystem{"upgrades", trNoop("Point-buy trees")};
inline constexpr SystemSwitch shopsSystem{"shops", trNoop("Gear, towns and hiring")};

inline bool hasPartyScreen(const Rules &rules)
{
    return rules.has(upgradesSystem) || rules.has(shopsSystem);
}

/// A skill of the catalogue, as a step in a class's point-buy tree.
struct Node
{
    std::string skill;
    std::string parent;       ///< empty at the top
    int level = 1;            ///< the least at which it can be bought
    int steps = 5;            ///< the most points that it takes
    std::optional<int> needs; ///< points in its parent; absent for the rules'

    bool operator==(const Node &) const = default;
};

/// It is always on. Each figure is for each point.
struct Trait
{
    int attack = 0;
    int defence = 0;
    int health = 0;
    Hundredths range; ///< in squares
    int haste = 0;    ///< percent
    int bleed = 0;    ///< damage a second

    bool operator==(const Trait &) const = default;
};

/// A defender's move. It does its dice, and a share of the defender's attack.
struct Technique
{
    std::string dice = "1d4";
    int percent = 100;
    int percentAPoint = 10;
    int range = 0; ///< added to the defender's
    int area = 0;
    Hundredths wait = Hundredths::fromWhole(1); ///< seconds

    bool operator==(const Technique &) const = default;
};

struct UpgradeSkill
{
    std::optional<Trait> trait;
    std::optional<Technique> technique;

    bool operator==(const UpgradeSkill &) const = default;
};

struct UpgradeTemplate
{
    std::vector<Node> nodes; ///< a class's point-buy tree, parents first

    bool operator==(const UpgradeTemplate &) const = default;
};

struct UpgradeFighter
{
    std::optional<int> level;
    /// By node. Without any, one that is made from templates spends its own evenly.
    OrderedMap<int> points;

    bool operator==(const UpgradeFighter &) const = default;
};

struct UpgradeRules
{
    LevelTable levels{0, 100, 250, 450, 700, 1000, 1400, 1900, 2500, 3200, 4000, 5000};
    int parentPoints = 3;
    bool allowsRespec = false;

    bool operator==(const UpgradeRules &) const = default;
};

struct Career
{
    Points experience = 0;
    OrderedMap<int> points; ///< by node
    bool isHire = false;    ///< or else a hero
    int energy = 0;         ///< that it brings to its next battle

    bool operator==(const Career &) const = default;
};

/// An item as it is traded and worn.
struct Gear
{
    std::string slot; ///< empty for what is not worn
    int price = 0;
    std::vector<std::string> classes; ///< empty for all
    int level = 1;
    int attack = 0;
    int defence = 0;
    int energy = 0; ///< for the next battle; using it uses it up
    std::string icon;

    bool operator==(const Gear &) const = default;
};

/// An inn, say. Each member gets the experience.
struct Service
{
    std::string name;
    int price = 0;
    int energy = 0;
    int experience = 0;

    bool operator==(const Service &) const = default;
};

struct Town
{
    std::string name;
    std::vector<std::string> stock;
    std::vector<Service> services;

    bool operator==(const Town &) const = default;
};

struct ShopRules
{
    std::vector<std::string> slots{"weapon", "armour"};
    int sellPercent = 50;
    std::vector<std::string> classes; ///< that can be recruited
    int hiresAClass = 5;
    int hirePrice = 100;
    int hireRisePercent = 25;
    std::vector<Town> towns;

    bool operator==(const ShopRules &) const = default;
};

struct Reward
{
    int money = 0;
    int experience = 0; ///< for each member
    std::vector<std::string> items;

    bool operator==(const Reward &) const = default;
};

} // namespace skillwright
