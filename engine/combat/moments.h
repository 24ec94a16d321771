#pragma once

#include "engine/combat/fight.h"
#include "engine/combat/scheduler.h"

namespace skillwright {

/// A fight between two of its steps.
struct Moment
{
    int steps = 0;
    int events = 0; ///< how many have happened
    SchedulerState state;
};

/// The fight's start, its end, and up to about `most` moments after its actions, evenly spread.
std::vector<Moment> momentsOf(const LoggedFight &fight, int most);

} // namespace skillwright
