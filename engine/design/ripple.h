#pragma once

#include "engine/content/content.h"
#include "engine/skills/ladders.h"

namespace skillwright {

/// A run of values whose rank is not what it was.
struct RankShift
{
    Hundredths least;
    Hundredths most;
    int from = 0;
    int to = 0;
    int damage = 0; ///< the change in the rank bonus
    int steps = 0;  ///< ranks gained; none if only another rank was added or removed below it
};

/// A template that tops out at another rank.
struct TopShift
{
    RecordKey source;
    int from = 0;
    int to = 0;
};

/// What a change to the project does to one skill's ranks.
struct Ripple
{
    std::string skill;
    Ladder before;
    Ladder after;
    std::vector<TopShift> templates;
    std::vector<RankShift> shifts;
};

/// One for each skill whose thresholds move, or in which a template tops out at another rank.
std::vector<Ripple> ripplesBetween(const Content &earlier, const Content &later);

} // namespace skillwright
