#pragma once

#include "engine/batches/batch.h"

namespace skillwright {

struct Odds
{
    std::vector<Estimate> win; ///< by side
    Estimate draw;
    Estimate rounds;
    std::vector<Estimate> health; ///< each fighter's at the end, 0 if it is out
    std::uint64_t fights = 0;     ///< how many were sampled; 0 if the odds are exact
    std::string whySampled;
    std::optional<Estimate> lives; ///< at the end, in a mode that has them

    bool isExact() const { return fights == 0; }
    /// A side's chance, or with none that of a draw.
    const Estimate &chanceOf(std::optional<int> side) const { return side ? win.at(*side) : draw; }
    /// The widest margin among the chances.
    double margin() const;
};

/// Of a fight that a side wins in round 1 with no blow struck, as its foes have yet to join.
Odds oddsOfWalkover(int winner, int sides, const std::vector<int> &health);

/// The seed of every sample that the user gives none for.
constexpr std::uint64_t samplingSeed = 1;

/// How hard to try. Work is counted, not timed, so the same input gives the same figures anywhere.
struct Effort
{
    std::uint64_t solverWork = 0;
    std::uint64_t fights = 0; ///< the most to sample, failing that
    std::uint64_t turns = 0;  ///< and the most turns in them all
    std::uint64_t seed = samplingSeed;

    auto operator<=>(const Effort &) const = default;

    /// Up to a second or two.
    static constexpr Effort thorough() { return {1'000'000'000, 200'000, 40'000'000}; }
    /// For each of the many figures of a curve or a table.
    static constexpr Effort brisk() { return {150'000'000, 40'000, 4'000'000}; }
    /// For a first answer to a keystroke.
    static constexpr Effort instant() { return {40'000'000, 5'000, 500'000}; }
};

/// Exact within 1e-9 if that can be done with the effort, else sampled.
Odds findOdds(const Encounter &encounter, Effort effort = Effort::thorough(),
              const Progress &progress = {});
/// The same on this thread alone, for the many figures of a table.
Odds findOddsAlone(const Encounter &encounter, Effort effort);
/// None, with the reason in `why`, if it cannot be done with the effort.
std::optional<Odds> exactOdds(const Encounter &encounter, Effort effort, const Progress &progress,
                              std::string &why);
Odds oddsOf(const BatchTotals &totals);

} // namespace skillwright
