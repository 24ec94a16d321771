#pragma once

#include "engine/combat/events.h"
#include "systems/speed/engine/speed_rules.h"

#include <bitset>

/// What speed combat adds to a fight's events.
namespace skillwright {

struct LoggedFight;

/// The uses of fate that have been paid for, and wait for their moment.
class Boons
{
public:
    bool has(FateUse use) const { return m_held[static_cast<size_t>(use)]; }
    void add(FateUse use) { m_held[static_cast<size_t>(use)] = true; }
    /// Uses it up, if it is there.
    bool take(FateUse use)
    {
        const bool held = has(use);
        m_held[static_cast<size_t>(use)] = false;
        return held;
    }
    bool operator==(const Boons &) const = default;

private:
    std::bitset<allFateUses.size()> m_held;
};

/// How a fighter stands.
struct Vitals
{
    int health = 0;
    int fatigue = 0;
    int position = 0;
    int poison = 0;
    int stun = 0; ///< turns still to lose
    int fatePoints = 0;
    bool unconscious = false;
    Boons boons;

    bool canAct() const { return health > 0 && !unconscious; }
    bool operator==(const Vitals &) const = default;
};

/// When an event happened, and how its fighter stood afterwards.
struct SpeedStamp
{
    int step = 0; ///< of the fight, from 0
    CombatMode mode = roundsMode;
    int began = 0;      ///< below 0 for an action from an earlier round
    int tick = 0;       ///< within the round. Fighters who take turns each have an equal slice.
    int cost = 0;       ///< in action points; 0 unless the event is an action
    int pointsLeft = 0; ///< in that mode, and for an action
    Vitals after;

    bool operator==(const SpeedStamp &) const = default;
};

/// The roll for a critical hit or failure, and what came of it.
struct Critical
{
    int margin = 0;
    int sides = 0;
    int roll = 0; ///< 0 if it was by fate
    int chance = 0;
    int tableSides = 0;
    int tableRoll = 0;
    std::optional<CriticalEffect> effect; ///< none if the attack was an ordinary one after all

    bool operator==(const Critical &) const = default;
};

/// Whatever happens to a fighter, other than an attack.
enum class SpeedEventKind {
    Walks,
    Runs,
    Wasted, ///< in real time, what it began has lost its point
    Reels,
    Trapped,
    Stunned,
    Poisoned,
    PoisonHurts,
    Rests,
    Faints,
    Wakes,
    HurtsSelf,
    DamagesWeapon,
    SpendsFate,
    Deed,
    SwitchesMode ///< it is nobody's
};

constexpr bool isWithRolls(SpeedEventKind note)
{
    return note == SpeedEventKind::Trapped || note == SpeedEventKind::HurtsSelf;
}

struct SpeedEvent
{
    SpeedEventKind note = SpeedEventKind::Walks;
    int amount = 0;   ///< paces, turns, damage or points
    std::string name; ///< of a trap, a weapon or a deed
    std::optional<Check> defence;
    std::optional<DamageRoll> damage;
    FateUse use = FateUse::CriticalHit; ///< counts only if fate is spent
    CombatMode mode = roundsMode;       ///< and this only for a switch

    bool operator==(const SpeedEvent &) const = default;
};

/// What speed combat adds to an attack.
struct SpeedBlow
{
    std::optional<Critical> critical;
    std::optional<Check> save;
    std::optional<Vitals> targetAfter;

    bool operator==(const SpeedBlow &) const = default;
};

/// The step at which an intervention would follow straight after so many events.
int stepAfter(const FightLog &log, int events);

/// The most that a fighter has; 0 if the rules have no Fatigue.
int maxFatigueOf(const LoggedFight &fight, int fighter);

} // namespace skillwright
