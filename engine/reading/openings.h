#pragma once

#include "engine/combat/encounter.h"

#include <functional>

namespace skillwright {

/// Changes what the scenario says of a fighter, in each place where the encounter has it.
void amendFighter(Encounter &encounter, int fighter, const std::function<void(Fighter &)> &change);

/// Makes the fighter's tree, as it is now, the one that it came with, so that a replay has it.
void keepTree(Encounter &encounter, int fighter);

/// Ways in which the fighters may stand when a log from mid-fight begins: out of mana, say, or with
/// a skill newly branched. Each is taken from between two rounds of a real fight, and is written as
/// a scenario would have the fighters start so. The same encounter always gives the same ones.
std::vector<std::vector<Fighter>> likelyOpenings(const Encounter &encounter);

} // namespace skillwright
