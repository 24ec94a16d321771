#pragma once

#include "engine/odds/exact_solver.h"
#include "engine/odds/spread.h"

namespace skillwright {

/// That of plain rounds.
class Solver : public ExactSolver
{
public:
    Solver(const Encounter &encounter, std::uint64_t work, const Progress &progress);

    Odds solve() override { return solveFrom(m_situations.opening()); }
    Odds solveFrom(const SchedulerState &from) override;

private:
    Arena m_arena;
    Budget m_budget;
    Situations m_situations;
    Grid m_grid;
};

} // namespace skillwright
