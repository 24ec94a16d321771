#pragma once

#include "engine/content/character.h"
#include "engine/sandbox/sandbox.h"
#include "engine/skills/character_rules.h"
#include "engine/skills/loadout.h"

/// What items, fountains and the party's power level add to a character.
namespace skillwright {

void addPartyTerms(std::vector<Modifier> &terms, Maximum which, const Character &character,
                   const Loadout &loadout, const Rules &rules);

enum class Obstacle { Lock, Trap };
/// It is overcome if these come to its difficulty. No die is thrown, so trying again is no use.
std::vector<Modifier> termsAgainst(Obstacle obstacle, const Character &character,
                                   const Content &content);

/// Picks a lock or disarms a trap. Throws an Error if the rules have no such thing.
Sandbox::Lines tackle(Sandbox &sandbox, Obstacle obstacle, int difficulty);

} // namespace skillwright
