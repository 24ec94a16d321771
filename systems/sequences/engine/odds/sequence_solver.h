#pragma once

#include "engine/odds/exact_solver.h"
#include "systems/sequences/engine/program/profile.h"

namespace skillwright::sequences {

/// Null for an encounter in any other mode.
std::unique_ptr<ExactSolver> makeSequenceSolver(const Encounter &encounter, std::uint64_t work,
                                                const Progress &progress);

struct MeasuredProfile
{
    Profile profile;          ///< its figures are for one fight, on average
    std::uint64_t fights = 0; ///< that were sampled; 0 if the figures are exact
    std::string whySampled;
};

/// Fills in the profile's figures, with the skills as they are at the start. Throws an Error if a
/// fight cannot be run, and a StepError if that is a step's fault.
MeasuredProfile measure(Profile profile, Encounter encounter, Effort effort,
                        const Progress &progress = {});

} // namespace skillwright::sequences
