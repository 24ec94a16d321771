#pragma once

#include "engine/odds/odds.h"
#include "engine/odds/spread.h"

namespace skillwright {

/// Exact odds of one encounter, from any state of it. Each call throws Unsolvable if it cannot.
class Solver
{
public:
    /// All calls together may do so much work.
    Solver(const Encounter &encounter, std::uint64_t work, const Progress &progress);

    Odds solve() { return solveFrom(m_situations.opening()); }
    Odds solveFrom(const FightState &state);

private:
    Arena m_arena;
    Budget m_budget;
    Situations m_situations;
    Grid m_grid;
};

} // namespace skillwright
