#pragma once

#include "engine/reading/forecast.h"

namespace skillwright {

/// A count or a streak that stands out.
struct Finding
{
    std::string what;
    int seen = 0;
    double expected = 0;
    double chance = 0; ///< of one that stands out as far or further, in that direction
};

struct Findings
{
    std::vector<Finding> list; ///< the rarest first
    int lookedAt = 0;          ///< how many counts and streaks could have stood out

    /// Among so many, one as rare as the rarest turns up in at most this share of honest logs.
    double chanceOfAny() const
    {
        return list.empty() ? 1 : std::min(list[0].chance * lookedAt, 1.0);
    }
};

/// Sets each message, from the place `first` on, against what the rules were likely to say there,
/// given all that came before. `toTheEnd` is the chance of the whole log. Falls and gains are
/// counted only `withNews`, since they tell nothing unless the start is known.
Findings findingsIn(const std::vector<Forecast> &forecasts, const LogSum &toTheEnd,
                    const Hearing &hearing, int first, bool withNews, const Encounter &encounter);

} // namespace skillwright
