#pragma once

#include "engine/content/speed_rules.h"

#include <bitset>

/// What speed combat adds to a fight's events.
namespace skillwright {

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
struct Beat
{
    int step = 0; ///< of the fight, from 0
    CombatMode mode = CombatMode::Rounds;
    int began = 0;      ///< below 0 for an action from an earlier round
    int tick = 0;       ///< within the round. Fighters who take turns each have an equal slice.
    int cost = 0;       ///< in action points; 0 unless the event is an action
    int pointsLeft = 0; ///< in that mode, and for an action
    Vitals after;

    bool operator==(const Beat &) const = default;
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
enum class Note {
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

constexpr bool isWithRolls(Note note)
{
    return note == Note::Trapped || note == Note::HurtsSelf;
}

} // namespace skillwright
