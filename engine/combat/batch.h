#pragma once

#include "engine/combat/encounter.h"

#include <cstdint>
#include <map>

namespace skillwright {

struct BatchTotals
{
    std::uint64_t fights = 0;
    std::vector<std::uint64_t> wins; ///< by side
    std::uint64_t draws = 0;
    std::map<int, std::uint64_t> fightsByRounds;

    double shareOf(std::uint64_t count) const;
    /// How far the true chance may lie from that share, at 95% confidence.
    double marginOf(std::uint64_t count) const;
    double meanRounds() const;
    bool operator==(const BatchTotals &) const = default;
};

struct BatchRequest
{
    std::uint64_t seed = 0;
    std::uint64_t fights = 0;
    int threads = 0; ///< 0 for one on each core
    /// Called now and then, one call at a time, with the fights done. Returning false cancels.
    std::function<bool(std::uint64_t)> progress;
};

/// Runs fights 0 to N-1 of a seed. The totals are the same for any number of threads.
BatchTotals runBatch(const Encounter &encounter, const BatchRequest &request);

} // namespace skillwright
