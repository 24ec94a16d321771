#pragma once

#include "engine/replays/standings.h"
#include "systems/battlefield/models/battle_scene.h"

namespace skillwright {

/// A battle on the grid, once so many events have happened.
BattleScene sceneOf(const LoggedFight &fight, int position);
/// Its spare actions, its luck, and the spells and potions that hold it.
QStringList conditionOnGrid(const Standing &standing);

} // namespace skillwright
