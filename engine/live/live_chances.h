#pragma once

#include "engine/odds/win_chances.h"

namespace skillwright {

/// As winChancesAlong. But a live fight's scenario is written after the event, so there a player's
/// flight or arrival counts only once it has happened.
std::vector<WinChances> winChancesAsPlayed(const LoggedFight &fight, const Progress &progress = {});

} // namespace skillwright
