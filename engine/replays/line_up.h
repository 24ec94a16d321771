#pragma once

#include "engine/combat/encounter.h"

/// A script counts fighters by their places. These keep what it sets with the fighter that it was
/// set for, when others come, go or move.
namespace skillwright {

/// The check's script for the fighters as they are listed now. Throws an Error if one that it
/// needs is gone.
FightScript scriptFor(const KeptFight &kept, const Encounter &encounter);

/// Gives the line-up to each of the scenario's checks that needs one and has none.
void recordLineUp(Scenario &scenario, const std::vector<std::string> &lineUp);

} // namespace skillwright
