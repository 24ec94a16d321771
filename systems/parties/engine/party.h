#pragma once

#include "engine/content/systems.h"
#include "engine/core/translation.h"
#include <array>
#include <optional>
#include <string>
#include <vector>

namespace skillwright {

/// The stats that hold a class's fixed value against locks and traps.
inline constexpr std::array<std::string_view, 2> obstacleStats{"locks", "disarm"};

inline constexpr SystemSwitch milestonesSystem{"milestones", trNoop("Parties and milestones")};
inline constexpr SystemSwitch locksSystem{.key = "locks",
                                          .title = trNoop("Locks and disarming"),
                                          .statsRead = [] { return ratings(obstacleStats); },
                                          .hasUseForItems = true};

/// Before a fountain's name, it tells that from a stat.
constexpr std::string_view fountainPrefix = "fountain.";

struct Milestone
{
    std::string name;
    int rank = 1;

    bool operator==(const Milestone &) const = default;
};

/// It changes the maxima of whoever drinks from it, once and for good.
struct Fountain
{
    std::string name;
    int health = 0;
    int mana = 0;

    bool operator==(const Fountain &) const = default;
};

struct PartyRules
{
    int health = 8; ///< for each power level, as is the mana
    int mana = 4;
    std::vector<Milestone> milestones;
    std::vector<Fountain> fountains;

    bool operator==(const PartyRules &) const = default;
};

/// Each member carries a copy, so a character is whole wherever it goes, and its history tells all.
struct Party
{
    std::string name; ///< empty for none
    int powerLevel = 0;
    std::vector<std::string> milestones; ///< those that lifted it

    bool operator==(const Party &) const = default;
};

/// What one member carries of the party's purse, which is all of theirs together. So a purchase
/// changes few characters, and whoever comes or goes, nothing is counted twice.
struct Purse
{
    int money = 0;
    std::vector<std::string> pack; ///< items that nobody wears

    bool operator==(const Purse &) const = default;
};

struct PartyCharacter
{
    std::vector<Fountain> fountains; ///< as each was when it was drunk from

    bool operator==(const PartyCharacter &) const = default;
};

struct PartySide
{
    std::optional<int> powerLevel; ///< absent: each character's party's

    bool operator==(const PartySide &) const = default;
};

struct PartyBonus
{
    int health = 0; ///< to the maximum, as is the mana
    int mana = 0;
    int locks = 0;
    int disarm = 0;

    bool operator==(const PartyBonus &) const = default;
};

} // namespace skillwright
