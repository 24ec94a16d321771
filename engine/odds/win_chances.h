#pragma once

#include "engine/batches/estimate.h"
#include "engine/combat/fight.h"
#include "engine/core/progress.h"

namespace skillwright {

/// Each side's chance of winning from one point of a fight, if the dice were thrown afresh.
struct WinChances
{
    int events = 0; ///< how many have happened
    std::vector<Estimate> win;
};

/// From the start to the end: after each action, or in a long fight at even intervals.
std::vector<WinChances> winChancesAlong(const LoggedFight &fight, const Progress &progress = {});
/// Only those of its points at which from `first` to `last` events have happened.
std::vector<WinChances> winChancesBetween(const LoggedFight &fight, int first, int last,
                                          const Progress &progress = {});

} // namespace skillwright
