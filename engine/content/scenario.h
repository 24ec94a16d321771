#pragma once

#include "engine/content/battlefield.h"
#include "engine/content/character.h"
#include "engine/content/expectations.h"
#include "engine/core/instant.h"
#include "engine/core/limits.h"

namespace skillwright {

/// An amount added to a target number or to damage, with the reason to show for it.
struct Modifier
{
    std::string reason;
    int amount = 0;
    Extra extra;

    bool operator==(const Modifier &) const = default;
};

/// A skill attack or spell to use in place of a weapon. The first step that is ready is taken.
struct PlanStep
{
    std::string skill;
    std::optional<int> power; ///< the fighter's highest if absent
    int fromRound = 1;
    /// Only while health is below this: the patient's for a healing spell, else the fighter's own.
    std::optional<int> belowPercent;

    bool operator==(const PlanStep &) const = default;
};

/// A fate point to spend before an action, once, as soon as it can be and the conditions hold.
struct FateOrder
{
    FateUse use = FateUse::CriticalHit;
    int fromRound = 1;
    std::optional<int> belowPercent; ///< of the fighter's own health

    bool operator==(const FateOrder &) const = default;
};

struct Fighter
{
    std::string name;
    std::string character; ///< a stored character's name or id; else made from the lineage
    Lineage lineage;
    /// How far each skill has come from its St to its Max, in percent, if it is made from
    /// templates.
    std::optional<int> growth;
    OrderedMap<Hundredths> skills; ///< sets Curr, in this order
    OrderedMap<int> levels;        ///< by category; each sets the experience to that level's start
    std::optional<int> health;
    std::optional<std::vector<std::string>> equipment; ///< absent: the character's own
    std::vector<Modifier> modifiers;
    std::vector<PlanStep> plan;
    std::string target;              ///< the foe to fight for as long as it stands
    std::optional<Character> frozen; ///< the stored character as it once was, used in its place
    Stats stats;                     ///< in place of the character's own
    // These count only with point-buy trees.
    std::optional<int> level;
    OrderedMap<int>
        points; ///< by node; without any, one that is made from templates spends its own evenly
    std::optional<Wave> wave;

    // These count only on a map.
    std::optional<Square> square; ///< absent: by its side's edge
    std::vector<RoundOrders> byHand;
    // And these only in speed combat.
    std::optional<int> position;   ///< absent: its side's
    bool runs = false;             ///< to close in, or else it walks
    std::optional<int> fatePoints; ///< absent: the character's own
    std::vector<FateOrder> fate;
    std::string deed; ///< what it is to kill this fighter; empty for nothing of note
    Extra extra;

    bool operator==(const Fighter &) const = default;
};

struct Side
{
    std::string name;
    std::vector<Fighter> fighters;
    int position = 0;              ///< in paces, along the one line on which a fight takes place
    bool heroes = false;           ///< only they have luck
    std::optional<int> powerLevel; ///< absent: each character's party's
    Extra extra;

    bool operator==(const Side &) const = default;
};

/// It is sprung once, by the first who steps on it.
struct Trap
{
    std::string name;
    int position = 0;
    std::string damage = "1d6";
    std::string type = "piercing";
    int poison = 0;
    int stun = 0;
    std::string setBy; ///< the side that knows to step round it; empty for none

    bool operator==(const Trap &) const = default;
};

struct ModeSwitch
{
    int round = 2; ///< the first in the new mode
    CombatMode mode = CombatMode::RealTime;

    bool operator==(const ModeSwitch &) const = default;
};

struct Scenario
{
    std::string id;
    std::string name;
    std::string description;
    std::vector<Modifier> modifiers;
    bool learning = false;
    std::optional<Instant> startTime; ///< absent: every timer starts run out
    int maxRounds = 10'000;
    std::vector<Side> sides;
    Expectations expect;
    std::optional<CombatMode> mode; ///< absent: the project's
    Battlefield map;
    Siege siege;
    // These count only in speed combat.
    std::vector<ModeSwitch> switches;
    int aptitude = 0; ///< the place's
    std::vector<Trap> traps;
    Extra extra;

    bool operator==(const Scenario &) const = default;
};

/// The mode that it starts in. Its own counts only while the rules have that mode.
inline CombatMode modeOf(const Scenario &scenario, const Rules &rules)
{
    return scenario.mode && rules.allows(*scenario.mode) ? *scenario.mode : rules.combat.mode;
}

inline bool isOnGrid(const Scenario &scenario, const Rules &rules)
{
    return rules.has(System::Grid) && modeOf(scenario, rules) == CombatMode::Simultaneous;
}

inline bool isInWaves(const Scenario &scenario, const Rules &rules)
{
    return rules.has(System::Waves) && modeOf(scenario, rules) == CombatMode::Waves;
}

inline int sumOf(const std::vector<Modifier> &terms)
{
    constexpr long long bound = 100LL * limits::number;
    long long sum = 0;
    for (const Modifier &term : terms)
        sum += term.amount;
    return static_cast<int>(std::clamp(sum, -bound, bound));
}

} // namespace skillwright
