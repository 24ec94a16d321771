#pragma once

#include "engine/odds/odds.h"
#include "systems/sequences/engine/odds/outcomes.h"

namespace skillwright::sequences {

/// The rounds must be told apart up to this one.
struct LaterHorizon
{
    int round;
};

/// Follows a fight's chances from a position to its end, with the rounds from `horizon` on counted
/// as one. It adds to the weight of each turn's Outcomes. Throws Unsolvable.
std::variant<Odds, LaterHorizon> sweep(const Program &program, const Position &from, int horizon,
                                       OutcomeCache &cache, Budget &budget);

} // namespace skillwright::sequences
