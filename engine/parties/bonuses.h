#pragma once

#include "engine/combat/loadout.h"
#include "engine/content/character.h"

/// What items, fountains and the party's power level add to a character.
namespace skillwright {

/// A term for each item that has that bonus.
std::vector<Modifier> bonusesOf(const Loadout &loadout, int Bonus::*bonus);

/// The character's stat, or the project's base for one that it lacks.
int statOf(const Character &character, std::string_view stat, const Rules &rules);

/// The parts of a maximum, the formula's first. Both throw an Error if a formula fails.
std::vector<Modifier> healthTerms(const Character &character, const Loadout &loadout,
                                  const Rules &rules, const Catalogue &catalogue);
std::vector<Modifier> manaTerms(const Character &character, const Loadout &loadout,
                                const Rules &rules, const Catalogue &catalogue);
/// Their sum. Whatever lowers it stops at `least`.
int maximumFrom(const std::vector<Modifier> &terms, int least);

enum class Obstacle { Lock, Trap };
/// The stats that hold a class's fixed value against each.
inline constexpr std::array<std::string_view, 2> obstacleStats{"locks", "disarm"};
/// It is overcome if these come to its difficulty. No die is thrown, so trying again is no use.
std::vector<Modifier> termsAgainst(Obstacle obstacle, const Character &character,
                                   const Content &content);

} // namespace skillwright
