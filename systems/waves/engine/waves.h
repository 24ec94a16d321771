#pragma once

#include "engine/content/scenario.h"
#include "engine/core/translation.h"
#include "systems/battlefield/engine/battlefield.h"
#include "systems/upgrades/engine/upgrades.h"

#include <array>

/// Defence battles. The first side defends, and each fighter of the second is a wave of enemies.
namespace skillwright {

namespace limits {
constexpr int boosts = 8;
constexpr int enemies = 2'000; ///< in a defence battle; part of what a seed means
constexpr int paths = 16;
constexpr int pathLength = 1'000;
} // namespace limits

/// A round is a second, and this is the finest part of one.
constexpr int ticksASecond = 10;

constexpr int ticksIn(Hundredths seconds)
{
    return (seconds.raw() * ticksASecond + 99) / 100;
}

/// The stats that a defence battle reads, each with its usual base.
inline constexpr std::array<std::pair<std::string_view, int>, 7> waveStats{{{"attack", 5},
                                                                            {"defence", 0},
                                                                            {"range", 1},
                                                                            {"pace", 10},
                                                                            {"evasion", 0},
                                                                            {"cost", 10},
                                                                            {"bounty", 5}}};

inline constexpr SystemSwitch wavesSystem{"waves", trNoop("Defence battles"), &upgradesSystem,
                                          byMap, [] {
                                              Stats stats;
                                              for (const auto &[stat, base] : waveStats)
                                                  stats[stat] = base;
                                              return stats;
                                          }};

/// The rules do not take it by themselves, since the scenarios that there are have no paths.
inline constexpr ModeSpec wavesMode{"waves", &wavesSystem, false, true};

inline bool isInWaves(const Scenario &scenario, const Rules &rules)
{
    return rules.has(wavesSystem) && modeOf(scenario, rules) == wavesMode;
}

enum class WaveEffect { Damage, Haste, Push };

/// A spell that is paid for with energy.
struct WaveSpell
{
    std::string name;
    WaveEffect effect = WaveEffect::Damage;
    int cost = 20;
    int amount = 20; ///< damage, percent or squares
    int area = 1;
    int seconds = 5; ///< of haste

    bool isAimed() const { return effect != WaveEffect::Haste; }
    bool operator==(const WaveSpell &) const = default;
};

struct WaveRules
{
    std::vector<Points> boostCosts{2, 4, 8, 12}; ///< times the cost of summoning
    int boostPercent = 25;                       ///< of attack, for each boost
    int recallPercent = 50;                      ///< of the energy spent on a defender
    int bleedSeconds = 3;
    // Attack and health, for each level above the first.
    int heroPercent = 8;
    int monsterPercent = 25;
    std::vector<WaveSpell> spells;

    bool operator==(const WaveRules &) const = default;
};

struct Wave
{
    int count = 1;
    int path = 1; ///< from 1
    Hundredths start;
    Hundredths gap = Hundredths::fromWhole(1); ///< both in seconds

    bool operator==(const Wave &) const = default;
};

struct WaveFighter
{
    std::optional<Wave> wave;

    bool operator==(const WaveFighter &) const = default;
};

/// What a combatant brings to a defence battle.
struct WaveCombatant
{
    std::vector<Node> nodes; ///< its class's

    bool operator==(const WaveCombatant &) const = default;
};

enum class DirectiveKind { Summon, Boost, Recall, Cast };

/// One thing to spend energy on.
struct Directive
{
    Hundredths time; ///< in seconds
    DirectiveKind kind = DirectiveKind::Summon;
    std::string defender;
    std::string spell;
    std::optional<Square> at; ///< absent: the defender's post, or the foremost enemy
    bool waits = true;        ///< for the energy, or else it is then or never

    bool operator==(const Directive &) const = default;
};

/// What becomes of energy that the plan is not waiting for.
enum class Spending { Kept, Many, Few };

/// A path is given by its corners.
using Trail = std::vector<Square>;

struct Siege
{
    int energy = 50;
    int lives = 5;
    Spending spending = Spending::Many;
    std::vector<Trail> paths;
    std::vector<Directive> plan;
    Reward reward;

    bool operator==(const Siege &) const = default;
};

} // namespace skillwright
