#pragma once

#include "engine/content/experience_rules.h"
#include "engine/content/grid_rules.h"
#include "engine/content/item.h"
#include "engine/content/party.h"
#include "engine/content/waves.h"
#include "engine/content/wording.h"
#include "engine/core/hundredths.h"

#include <string>
#include <vector>

namespace skillwright {

using Stats = OrderedMap<int>;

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
    // These count only with the experience system.
    std::string experience = "amount";
    std::string foeWorth = "50 * foe.total_level";
    std::string weaponClass = "level - 1";
    std::string levelDamage = "(level - 1) / 2";
    std::string levelHealth = "5 * (total_level - 1)";
    std::string grace = "3 * pow";
    std::string learnSpell = "5 * int";
    std::string learnPrayer = "5 * wis";
    // And each of these only with a system of its own.
    std::string speed = "dex";
    std::string actionCost = "8 - weapon.speed / 3";
    std::string fatigue = "3 * con";
    std::string recovery = "con / 3";
    std::string carrying = "5 * str";
    std::string statHelp = "(stat - 10) / 2";
    std::string save = "wil / 2";
    std::string damagePercent =
        "100 + weapon.aptitude * (aptitude + place.aptitude + foe.aptitude) / 300";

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

struct CombatRules
{
    CombatMode mode = CombatMode::Rounds;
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
    MergeRules merge;
    Stats stats;
    Formulas formulas;
    std::vector<std::string> damageTypes{"blunt", "piercing", "slashing", "magic"};
    CombatRules combat;
    ExperienceRules experience;
    SpeedRules speed;
    FatigueRules fatigue;
    AilmentRules ailments;
    SaveRules saves;
    CriticalRules criticals;
    FateRules fate;
    GridRules grid;
    LuckRules luck;
    PartyRules parties;
    UpgradeRules upgrades;
    ShopRules shops;
    WaveRules waves;
    Wording wording;
    Extra extra;

    bool has(System system) const
    {
        return std::ranges::find(systems, specOf(system).key) != systems.end();
    }
    bool hasExperience() const { return has(System::Experience); }
    /// Whether any system of speed combat is on.
    bool hasSpeedCombat() const
    {
        return std::ranges::any_of(systemSpecs, [this](const SystemSpec &spec) {
            return isOfSpeedCombat(spec.id) && has(spec.id);
        });
    }
    bool allows(CombatMode mode) const { return !systemOf(mode) || has(*systemOf(mode)); }
    bool hasPartyScreen() const { return has(System::Upgrades) || has(System::Shops); }
    /// Mana, grace and Fatigue if there are such things, then the project's own pools.
    std::vector<std::string> poolNames() const
    {
        std::vector<std::string> names = combat.pools.keys();
        if (has(System::Fatigue))
            names.emplace(names.begin(), fatiguePool);
        if (hasExperience())
            names.emplace(names.begin(), gracePool);
        names.emplace(names.begin(), manaPool);
        return names;
    }
    bool operator==(const Rules &) const = default;
};

} // namespace skillwright
