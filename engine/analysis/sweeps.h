#pragma once

#include "engine/analysis/knobs.h"
#include "engine/odds/odds.h"

namespace skillwright {

struct SweepPoint
{
    int value = 0;
    Odds odds;
};

/// The odds at each value of a range, or at 41 spread over a longer one. Points that must be
/// sampled share their rolls, so the curve is smooth.
std::vector<SweepPoint> sweep(const Encounter &encounter, const Knob &knob, KnobRange range,
                              const Progress &progress = {});

struct Worth
{
    Knob knob;
    int value = 0;   ///< before the point is added
    Estimate change; ///< in its side's chance of winning
};

/// What one more point of each of a fighter's knobs is worth, the most first.
std::vector<Worth> worthOfAPoint(const Encounter &encounter, int fighter,
                                 const Progress &progress = {});

} // namespace skillwright
