#pragma once

#include "engine/content/character.h"
#include "engine/content/expectations.h"
#include "engine/core/instant.h"
#include "engine/core/limits.h"

namespace skillwright {

/// How a formula came to an amount: "Archery 14 + Offense 8 / 4". It is no part of what happened,
/// so a replay that was recorded without it is still the same fight.
struct Working
{
    std::string text;

    bool operator==(const Working &) const { return true; }
};

/// An amount added to a target number or to damage, with the reason to show for it.
struct Modifier
{
    std::string reason;
    int amount = 0;
    Extra extra;
    Working working;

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

/// When a fighter leaves: on its first turn at which both hold.
struct Flight
{
    int fromRound = 1;
    std::optional<int> belowPercent; ///< of its health

    bool operator==(const Flight &) const = default;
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
    std::optional<int> health;
    std::optional<std::vector<std::string>> equipment; ///< absent: the character's own
    std::vector<Modifier> modifiers;
    std::vector<PlanStep> plan;
    std::string target;              ///< the foe to fight for as long as it stands
    std::optional<Character> frozen; ///< the stored character as it once was, used in its place
    Stats stats;                     ///< in place of the character's own
    std::optional<int> startHealth;  ///< if it begins wounded
    int joinsIn = 1;                 ///< a round
    std::optional<Flight> flees;
    OrderedMap<int> startPools;       ///< what it has left of mana and the like, if not all
    std::vector<std::string> knownAs; ///< what players' logs call it: "the tall, scarred man"
    Extra extra;
    Parts parts;

    bool operator==(const Fighter &) const = default;
};

struct Side
{
    std::string name;
    std::vector<Fighter> fighters;
    Extra extra;
    Parts parts;

    bool operator==(const Side &) const = default;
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
    Extra extra;
    Parts parts;

    bool operator==(const Scenario &) const = default;
};

/// The mode that it starts in. Its own counts only while the rules have that mode.
inline CombatMode modeOf(const Scenario &scenario, const Rules &rules)
{
    return scenario.mode && rules.allows(*scenario.mode) ? *scenario.mode : rules.combat.mode;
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
