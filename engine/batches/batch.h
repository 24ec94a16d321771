#pragma once

#include "engine/batches/histogram.h"
#include "engine/combat/encounter.h"
#include "engine/core/progress.h"

namespace skillwright {

/// What came of one of a fighter's weapons, attack skills or spells.
struct MoveTotals
{
    std::string name;
    std::string skill;
    bool heals = false;
    std::uint64_t missed = 0;
    std::uint64_t averted = 0;
    Histogram amounts; ///< of those that landed

    std::uint64_t uses() const { return missed + averted + amounts.total(); }
    bool operator==(const MoveTotals &) const = default;
};

struct FighterTotals
{
    Histogram health; ///< at the end of each fight
    std::vector<MoveTotals> moves;

    bool operator==(const FighterTotals &) const = default;
};

struct BatchTotals
{
    std::uint64_t fights = 0;
    std::vector<std::uint64_t> wins; ///< by side
    std::uint64_t draws = 0;
    Histogram rounds;
    Histogram lives; ///< at the end of each fight; empty unless the mode has them
    std::vector<FighterTotals> fighters;

    /// The widest margin among the sides' shares and that of draws.
    double margin() const;
    bool operator==(const BatchTotals &) const = default;
};

struct BatchRequest
{
    std::uint64_t seed = 0;
    std::uint64_t fights = 0;     ///< with a margin, the most to run
    int threads = 0;              ///< 0 for one on each core
    std::optional<double> margin; ///< stops once BatchTotals::margin() is no wider
};

/// A narrower one would take more fights than the limit.
constexpr bool isUsableMargin(double margin)
{
    return margin >= 1e-6 && margin < 1;
}

/// Runs fights 0 to N-1 of a seed. The totals are the same for any number of threads.
BatchTotals runBatch(const Encounter &encounter, const BatchRequest &request,
                     const Progress &progress = {});

/// Runs fights of a seed from 0 on, on this thread, until they have taken about so many turns or
/// are `most`. It is for the many small samples of a table, and may leave the moves uncounted.
BatchTotals runBatchWithin(const Encounter &encounter, std::uint64_t seed, std::uint64_t turns,
                           std::uint64_t most);

/// How many fights, up to `most`, take about so many turns in all. It depends on no clock, so that
/// every machine gives the same figures.
std::uint64_t affordableFights(const Encounter &encounter, std::uint64_t turns, std::uint64_t most,
                               const Progress &progress = {});

} // namespace skillwright
