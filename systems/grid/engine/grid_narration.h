#pragma once

#include "engine/combat/encounter.h"
#include "engine/combat/events.h"
#include "systems/battlefield/engine/battlefield.h"
#include "systems/grid/engine/grid_rules.h"
#include "systems/grid/engine/stance.h"

/// The words for what grid tactics add to a fight. The narration puts them in their places.
namespace skillwright {

/// "a friend is in the way".
std::string_view describe(Hindrance why);
/// "parry".
std::string_view nounFor(Guard guard);
/// "Move to C4", "Fireball at D7".
std::string describe(OrderKind kind, const std::string &name, Square at);
/// "30 as action 1 of 2, less speed 6 (melee 4, Swords +2), less d20 = 14".
std::string explainTime(const PlanEvent &plan, int action, const Rules &rules);

/// Null if the sentence is the same as in any mode.
const std::string *sentenceOnGrid(const AttackEvent &attack, const Wording &wording);

std::vector<std::string> explainPlan(const PlanEvent &plan, const Rules &rules);
std::string explainGridEvent(const GridEvent &gridEvent, const Stance &after);
/// From the aim to the last roll of luck, which comes before the damage.
std::vector<std::string> explainBlow(const AttackEvent &attack, const Encounter &encounter);
/// How many lines those give.
int lineCountOf(const PlanEvent &plan);
int lineCountOfBlow(const AttackEvent &attack);

/// Whether it is a spell that only leaves its charm, so that its damage is not worth a line.
bool onlyCharms(const AttackEvent &attack);

} // namespace skillwright
