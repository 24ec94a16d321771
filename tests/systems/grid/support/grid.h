#pragma once

#include "systems/grid/engine/stance.h"
#include "tests/support/fights.h"

namespace skillwright::testing {

/// The sample on the grid, with luck that is always rolled as 0, and with more to use there: a
/// class for each flag, the spells blast, hex and hurry, and the items boots, plate, charm, curse
/// and three potions.
Content gridSample();

/// A unit of 100 health, which knows every spell, and is ordered in round 1 to do these things:
/// "move C4", "attack C4", "cast spark C4" or "use tonic". What is left is held back.
Fighter unitAt(const std::string &square, const std::vector<std::string> &orders = {},
               std::vector<std::string> equipment = {});
/// The same, with both its actions spent to no effect.
Fighter busyAt(const std::string &square, std::vector<std::string> equipment = {});
Fighter ofClass(const std::string &classId, Fighter fighter);
/// It has no orders.
Fighter byPolicy(Fighter fighter);

/// The units are named U0, U1 and so on.
Encounter battle(Content &content, std::vector<Fighter> heroes, std::vector<Fighter> monsters,
                 int rounds = 1, std::vector<std::string> map = {});
/// Every die for the order of round 1 shows 1, but for each unit's first ones as given.
FightScript orderRolls(const std::vector<std::vector<int>> &faces = {});

PlanEvent planOf(const FightLog &log, int unit, int round = 1);
std::vector<AttackEvent> blowsBy(const FightLog &log, int unit);
std::vector<GridEvent> tacticsOf(const FightLog &log, int unit, GridEventKind what);

/// For use inside a RapidCheck property: a small battle with walls, any kit, and orders that may be
/// absurd.
Encounter randomBattle();

} // namespace skillwright::testing
