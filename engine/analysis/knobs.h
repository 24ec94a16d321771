#pragma once

#include "engine/combat/encounter.h"

namespace skillwright {

/// One number of one fighter that can be turned up or down, to see what it does.
struct Knob
{
    enum class Kind { Skill, Stat, Health, ToHit, Damage, Armour };

    int fighter = 0;
    Kind kind = Kind::Health;
    std::string id; ///< of the skill or the stat

    bool operator==(const Knob &) const = default;
};

struct KnobRange
{
    int least = 0;
    int most = 0;
};

/// Its known skills, its stats, its health, and bonuses to hit, to its weapons and to its armour.
std::vector<Knob> knobsOf(const Encounter &encounter, int fighter);
/// "Archery", "str", "Weapon damage".
std::string nameOf(const Knob &knob, const Encounter &encounter);
/// A skill's whole part; 0 for the bonuses.
int valueOf(const Knob &knob, const Encounter &encounter);
/// A range that is worth looking at.
KnobRange usualRange(const Knob &knob, const Encounter &encounter);
/// The encounter with the knob at that value. Throws an Error if it cannot go there.
Encounter turned(Encounter encounter, const Knob &knob, int value);

} // namespace skillwright
