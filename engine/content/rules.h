#pragma once

#include "engine/content/item.h"
#include "engine/content/systems.h"
#include "engine/content/wording.h"
#include "engine/core/hundredths.h"
#include "engine/core/parts.h"

#include <string>
#include <vector>

namespace skillwright {

struct Rank
{
    std::string name;
    Hundredths percent; ///< of the skill's ceiling
    Extra extra;

    bool operator==(const Rank &) const = default;
};

/// The ways in which a skill is exercised.
enum class Outcome { Success, Failure, Teach };

template<class Rule>
struct PerOutcome
{
    Rule success;
    Rule failure;
    Rule teach;

    const Rule &operator[](Outcome outcome) const
    {
        if (outcome == Outcome::Teach)
            return teach;
        return outcome == Outcome::Success ? success : failure;
    }
    bool operator==(const PerOutcome &) const = default;
};

struct GainRule
{
    Hundredths amount;
    double hours = 0; ///< until the next gain

    bool operator==(const GainRule &) const = default;
};

/// What a group or a skill changes in a gain rule; the rest stays as it was.
struct GainOverride
{
    std::optional<Hundredths> amount;
    std::optional<double> hours;

    GainRule over(const GainRule &rule) const
    {
        return {amount.value_or(rule.amount), hours.value_or(rule.hours)};
    }

    bool operator==(const GainOverride &) const = default;
};

struct SkillGroup
{
    std::string name;
    PerOutcome<GainOverride> gain;

    bool operator==(const SkillGroup &) const = default;
};

enum class OwnFieldType { Number, Text, YesNo };
enum class OwnFieldOwner { Skills, Templates, Items };

/// A field that the designers have declared. A record keeps its value in `extra`, under its name.
struct OwnField
{
    std::string name;
    OwnFieldType type = OwnFieldType::Number;
    std::vector<OwnFieldOwner> on{OwnFieldOwner::Skills};

    bool operator==(const OwnField &) const = default;
};

enum class GoOnChoice { Higher, Lower };

struct MergeRules
{
    GoOnChoice goOn = GoOnChoice::Higher;

    bool operator==(const MergeRules &) const = default;
};

struct Formulas
{
    std::string health = "50";
    std::string toHit = "skill";
    std::string defence = "skill";
    std::string damageBonus = "0";
    std::string gainDelay = "hours";
    std::string mana = "30";
    std::string spellCost = "5 * power";
    std::string initiative = "0";
    Parts parts;

    bool operator==(const Formulas &) const = default;
};

enum class AttackKind { Melee, Ranged, Spell, Trap };
enum class DefenceNeed { MeleeWeapon, Shield };

struct Defence
{
    std::string skill;
    std::vector<AttackKind> against{AttackKind::Melee};
    std::optional<DefenceNeed> needs;
    Extra extra;

    bool operator==(const Defence &) const = default;
};

struct Injury
{
    int belowPercent = 50;
    int modifier = -1;
    Extra extra;

    bool operator==(const Injury &) const = default;
};

enum class TurnOrder { Listed, Initiative };

/// The pool that every project has; the formula of the same name sizes it.
constexpr std::string_view manaPool = "mana";

struct FormulaSpec;

/// A pool that a formula of the rules sizes, while its system is on.
struct PoolSpec
{
    std::string_view name;
    const FormulaSpec *size;
    const SystemSwitch *system;
};

struct CombatRules
{
    CombatMode mode = roundsMode;
    TurnOrder turnOrder = TurnOrder::Listed;
    int roundSeconds = 4;
    std::vector<Defence> defences;
    std::vector<Injury> injuries;
    std::string dualWieldSkill = "dual_wield";
    Weapon unarmed{.skill = "unarmed", .damage = "1d2"};
    OrderedMap<std::string> pools; ///< further pools beside mana, each with its size's formula

    bool operator==(const CombatRules &) const = default;
};

/// Every number that a designer can change. The initial values are the defaults.
struct Rules
{
    /// Declared, so that this is no aggregate. GCC 12 would destroy parts of one twice if it were
    /// left to its defaults inside a larger initialiser that then threw.
    Rules() = default;

    std::vector<std::string> systems; ///< optional rule systems that are switched on
    int die = 20;
    std::vector<Rank> ranks{{"Novice", Hundredths::fromWhole(0)},
                            {"Apprentice", Hundredths::fromWhole(30)},
                            {"Journeyman", Hundredths::fromWhole(40)},
                            {"Advanced", Hundredths::fromWhole(65)},
                            {"Master", Hundredths::fromWhole(85)}};
    PerOutcome<GainRule> gain{.success = {Hundredths::fromRaw(10), 4},
                              .failure = {Hundredths::fromRaw(20), 4},
                              .teach = {Hundredths::fromRaw(40), 6}};
    std::vector<SkillGroup> groups;
    MergeRules merge;
    Stats stats;
    Formulas formulas;
    std::vector<std::string> damageTypes{"blunt", "piercing", "slashing", "magic"};
    std::vector<std::string> armourSlots{"head", "body", "arms", "hands", "legs", "feet"};
    std::vector<OwnField> fields;
    CombatRules combat;
    Wording wording;
    Extra extra;
    Parts parts;

    bool has(const SystemSwitch &system) const
    {
        return std::ranges::find(systems, system.key) != systems.end();
    }
    /// Null stands for the core, which is always on.
    bool has(const SystemSwitch *system) const { return !system || has(*system); }
    bool allows(CombatMode mode) const { return has(mode->system); }

    /// Null if there is none of that name.
    const SkillGroup *group(const std::string &name) const
    {
        const auto found = std::ranges::find(groups, name, &SkillGroup::name);
        return found == groups.end() ? nullptr : &*found;
    }
    /// Mana, then any pools that the systems add, then the project's own.
    std::vector<std::string> poolNames() const;
    bool operator==(const Rules &) const = default;
};

} // namespace skillwright
