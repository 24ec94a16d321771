#pragma once

#include "engine/odds/odds.h"

namespace skillwright {

/// What a change does to a scenario: each figure is after less before.
struct Difference
{
    std::vector<Estimate> win; ///< by side
    Estimate draw;
    Estimate rounds;
    std::optional<Estimate> lives; ///< if the modes of both have them

    std::uint64_t fights = 0; ///< how many both fought on the same rolls
    std::uint64_t turned = 0; ///< those of them with another winner
    std::optional<std::uint64_t> firstTurned;
};

struct Comparison
{
    Odds before;
    Odds after;
    Difference difference;
};

/// Both fight on the same rolls, so that luck cancels out of the difference.
/// Throws an Error if they have not the same number of sides.
Difference differenceOnSharedRolls(const Encounter &before, const Encounter &after,
                                   const BatchRequest &request, const Progress &progress = {});
Comparison compareOnSharedRolls(const Encounter &before, const Encounter &after,
                                const BatchRequest &request, const Progress &progress = {});

/// The same, with exact figures in place of the sampled ones if both can be solved.
Comparison compare(const Encounter &before, const Encounter &after, std::uint64_t seed,
                   Effort effort, const Progress &progress = {});

} // namespace skillwright
