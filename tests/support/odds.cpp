#include "tests/support/odds.h"

#include "engine/core/lists.h"
#include <rapidcheck.h>

namespace skillwright::testing {

void assertBatchAgrees(const Encounter &encounter, const Odds &odds)
{
    constexpr int fights = 4000;
    const BatchTotals totals = runBatch(encounter, {*rc::gen::arbitrary<std::uint64_t>(), fights});
    double all = 0;
    for (int side = 0; side <= encounter.sideCount(); ++side) {
        const bool isDraw = side == encounter.sideCount();
        const double chance = (isDraw ? odds.draw : odds.win[side]).value;
        const auto count = static_cast<double>(isDraw ? totals.draws : totals.wins[side]);
        RC_ASSERT(std::abs(count - chance * fights)
                  <= 5 * std::sqrt(fights * chance * (1 - chance)) + 2);
        all += chance;
    }
    RC_ASSERT(std::abs(all - 1) < 1e-9);
    // The slack is for an ending so rare that the batch has none of it.
    const auto agrees = [](const Estimate &exact, const Histogram &sample, int span) {
        return std::abs(exact.value - sample.mean().value)
               <= 3 * *sample.mean().margin + 3.0 * span / fights;
    };
    RC_ASSERT(agrees(odds.rounds, totals.rounds, encounter.scenario.maxRounds));
    for (int fighter = 0; fighter < countOf(odds.health); ++fighter)
        RC_ASSERT(agrees(odds.health[fighter], totals.fighters[fighter].health, 14));
}

} // namespace skillwright::testing
