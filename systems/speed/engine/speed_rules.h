#pragma once

#include "engine/content/fight_script.h"
#include "engine/content/systems.h"
#include "engine/core/translation.h"

#include <string>
#include <vector>

/// The numbers of speed combat and of the systems that go with it.
namespace skillwright {

namespace limits {
constexpr int speed = 100;
constexpr int actionCost = 1'000;
constexpr int traps = 100;
} // namespace limits

constexpr std::string_view bySpeed = trNoop("speed combat");

/// The stat that runs from technology, at -mostAptitude, to magic.
constexpr std::string_view aptitudeStat = "aptitude";

constexpr int mostAptitude = 100;

inline constexpr SystemSwitch speedSystem{"speed", trNoop("Speed and distance"), nullptr, bySpeed};
inline constexpr SystemSwitch fatigueSystem{"fatigue", trNoop("Fatigue"), nullptr, bySpeed};
inline constexpr SystemSwitch skillStatsSystem{"skill_stats", trNoop("Stats help skills"), nullptr,
                                               bySpeed};
inline constexpr SystemSwitch trapsSystem{"traps", trNoop("Traps"), &speedSystem, bySpeed};
inline constexpr SystemSwitch ailmentsSystem{"ailments", trNoop("Poison and stun"), nullptr,
                                             bySpeed};
inline constexpr SystemSwitch savesSystem{"saves", trNoop("Saves against magic"), nullptr, bySpeed};
inline constexpr SystemSwitch aptitudeSystem{"aptitude", trNoop("Aptitudes"), nullptr, bySpeed,
                                             [] { return ratings(std::array{aptitudeStat}); }};
inline constexpr SystemSwitch criticalsSystem{"criticals", trNoop("Criticals"), nullptr, bySpeed};
inline constexpr SystemSwitch fateSystem{"fate", trNoop("Fate points"), &criticalsSystem, bySpeed};

/// With any of these on, a fight is speed combat, in whatever mode.
inline constexpr std::array speedCombatSystems{&speedSystem,    &fatigueSystem,   &skillStatsSystem,
                                               &trapsSystem,    &ailmentsSystem,  &savesSystem,
                                               &aptitudeSystem, &criticalsSystem, &fateSystem};

inline bool hasSpeedCombat(const Rules &rules)
{
    return std::ranges::any_of(speedCombatSystems,
                               [&](const SystemSwitch *system) { return rules.has(system); });
}

inline constexpr ModeSpec actionPointsMode{"action_points", &speedSystem, true};
inline constexpr ModeSpec realTimeMode{"real_time", &speedSystem};

constexpr Purpose criticalPurpose{6};
constexpr Purpose criticalEffectPurpose{7};
constexpr Purpose savePurpose{8};
constexpr Purpose selfDamagePurpose{9};

/// The pool that spells may be paid from while there is Fatigue.
constexpr std::string_view fatiguePool = "fatigue";

/// Its position among Rules::poolNames(); -1 if there is no Fatigue.
inline int fatiguePoolIn(const Rules &rules)
{
    const std::vector<std::string> pools = rules.poolNames();
    return rules.has(fatigueSystem)
               ? static_cast<int>(std::ranges::find(pools, fatiguePool) - pools.begin())
               : -1;
}

/// What these systems add to a weapon, an attack skill or a spell.
struct AttackTraits
{
    int speed = 10; ///< its speed factor: higher is quicker
    int aptitude = 0;
    int poison = 0;
    int stun = 0; ///< turns

    bool operator==(const AttackTraits &) const = default;
};

struct SpeedRules
{
    int leastPoints = 5;
    int ticks = 5040; ///< in a turn; most Speeds divide it
    int strideCost = 2;
    int walk = 2; ///< paces in a stride
    int run = 4;
    int reach = 1;    ///< of melee attacks
    int fairGap = 10; ///< percentage points by which the modes' odds may differ

    bool operator==(const SpeedRules &) const = default;
};

struct FatigueRules
{
    int attack = 2;
    int running = 2; ///< for each stride
    int laden = 2;
    int wakePercent = 25;

    bool operator==(const FatigueRules &) const = default;
};

struct AilmentRules
{
    int poisonFades = 1; ///< each turn

    bool operator==(const AilmentRules &) const = default;
};

struct SaveRules
{
    int damagePercent = 50;

    bool operator==(const SaveRules &) const = default;
};

/// Those of hits, then those of failures.
enum class CriticalEffect {
    IgnoreDodge,
    IgnoreArmour,
    MaximumDamage,
    BonusDamage,
    Stun,
    KnockOut,
    HurtAttacker,
    DamageWeapon
};

constexpr bool isFailure(CriticalEffect effect)
{
    return effect >= CriticalEffect::HurtAttacker;
}

struct CriticalRow
{
    CriticalEffect effect = CriticalEffect::IgnoreDodge;
    int weight = 1;

    bool operator==(const CriticalRow &) const = default;
};

struct CriticalRules
{
    int percent = 2; ///< for each twentieth of the die in the margin
    std::vector<CriticalRow> hits{
        {CriticalEffect::IgnoreDodge, 4},   {CriticalEffect::IgnoreArmour, 4},
        {CriticalEffect::MaximumDamage, 4}, {CriticalEffect::BonusDamage, 5},
        {CriticalEffect::Stun, 2},          {CriticalEffect::KnockOut, 1}};
    std::vector<CriticalRow> failures{{CriticalEffect::HurtAttacker, 3},
                                      {CriticalEffect::DamageWeapon, 2}};
    int bonusPercent = 50;
    int stunTurns = 1;
    std::string selfDamage = "1d4";
    int wear = 1; ///< off a damaged weapon's blows, for the rest of the fight

    bool operator==(const CriticalRules &) const = default;
};

enum class FateUse {
    CriticalHit,
    CriticalFailure,
    Heal,
    CurePoison,
    RestoreFatigue,
    Save,
    SkillCheck,
    FullSpell
};

inline constexpr std::array allFateUses{FateUse::CriticalHit,    FateUse::CriticalFailure,
                                        FateUse::Heal,           FateUse::CurePoison,
                                        FateUse::RestoreFatigue, FateUse::Save,
                                        FateUse::SkillCheck,     FateUse::FullSpell};

/// The system without which a use means nothing.
constexpr const SystemSwitch &systemOf(FateUse use)
{
    if (use == FateUse::CurePoison)
        return ailmentsSystem;
    if (use == FateUse::RestoreFatigue)
        return fatigueSystem;
    return use == FateUse::Save ? savesSystem : fateSystem;
}

struct Deed
{
    std::string name;
    int points = 1;

    bool operator==(const Deed &) const = default;
};

struct FateRules
{
    std::vector<Deed> deeds{{"Slaying a great monster"}, {"An assassination"}};

    /// Null if there is none.
    const Deed *find(std::string_view name) const
    {
        for (const Deed &deed : deeds) {
            if (deed.name == name)
                return &deed;
        }
        return nullptr;
    }
    std::vector<std::string> names() const
    {
        std::vector<std::string> result;
        for (const Deed &deed : deeds)
            result.push_back(deed.name);
        return result;
    }
    bool operator==(const FateRules &) const = default;
};

} // namespace skillwright
