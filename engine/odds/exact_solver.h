#pragma once

#include "engine/combat/scheduler.h"
#include "engine/odds/odds.h"

namespace skillwright {

/// Exact odds of one encounter, from any state of it. Each function throws Unsolvable if it cannot.
class ExactSolver
{
public:
    /// A rule system registers one of these. It returns null for an encounter that it does not
    /// serve.
    using Make = std::unique_ptr<ExactSolver> (*)(const Encounter &, std::uint64_t work,
                                                  const Progress &);

    /// All calls to it together may do so much work.
    static std::unique_ptr<ExactSolver> of(const Encounter &encounter, std::uint64_t work,
                                           const Progress &progress);

    virtual ~ExactSolver() = default;

    virtual Odds solve() = 0;
    virtual Odds solveFrom(const SchedulerState &state) = 0;
};

} // namespace skillwright
