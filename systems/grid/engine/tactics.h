#pragma once

#include "engine/analysis/comparison.h"
#include "systems/grid/engine/grid_rules.h"

/// Where grid tactics stand between chance and certainty.
namespace skillwright {

/// One action of a unit, all of whose actions have that speed.
struct Pace
{
    int action = 0; ///< from 0
    int actions = 2;
    int speed = 0;
};

/// The exact chance that one lands before the other. A tie counts half, as ties go each way in
/// turn.
double chanceOfBeingFirst(const Pace &one, const Pace &other, const GridRules &rules);

/// The first action of a unit that makes its usual attack.
struct UnitPace
{
    std::string attack;
    Pace pace;
};
std::vector<UnitPace> pacesOf(const Encounter &encounter);

/// Harmful blows that landed.
struct FriendlyFire
{
    struct Counts
    {
        std::uint64_t blows = 0;
        std::uint64_t onFriends = 0; ///< of those
        std::uint64_t damage = 0;    ///< to friends
        std::uint64_t kills = 0;     ///< of friends
    };

    std::uint64_t battles = 0;
    std::uint64_t battlesWithAny = 0;
    std::optional<std::uint64_t> firstWithAny;
    std::vector<Counts> byUnit;
};
FriendlyFire countFriendlyFire(const Encounter &encounter, const BatchRequest &request,
                               const Progress &progress = {});

Encounter withoutLuck(Encounter encounter);

struct TacticsStudy
{
    std::vector<UnitPace> paces;
    FriendlyFire friendlyFire;
    std::optional<Comparison> luck; ///< from off to on; none if nobody has any
};
/// Throws an Error unless the scenario is fought on the grid.
TacticsStudy studyTactics(const Encounter &encounter, std::uint64_t seed, Effort effort,
                          const Progress &progress = {});

} // namespace skillwright
