#pragma once

#include "engine/batches/search.h"
#include "engine/core/range.h"
#include "engine/odds/odds.h"

namespace skillwright {

/// The chance that a fight meets a condition.
struct HowOften
{
    Estimate chance;
    std::uint64_t fights = 0; ///< that were sampled
    /// Why one of its events is in no fight. The condition then never holds, or asks for the
    /// absence of what cannot be there.
    std::string whyNever;
    /// If an amount was asked for and never came: those that such events have in some of the
    /// fights.
    std::optional<Range> usualAmounts;

    bool cannotBeMet() const { return chance.isExact() && chance.value == 0; }
};

/// Exact for who wins, and for what can be ruled out; else sampled. Calls requirePossible().
HowOften howOften(const Encounter &encounter, const FightCondition &condition,
                  Effort effort = Effort::thorough(), const Progress &progress = {});

/// "It happens in 1.20% ± 0.05 of fights, about 1 in 83."
std::string showHowOften(const HowOften &found);

/// The shares of so many fights between which that chance all but surely comes out.
std::pair<double, double> usualShares(double chance, int fights);

} // namespace skillwright
