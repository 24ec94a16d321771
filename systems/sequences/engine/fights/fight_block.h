#pragma once

#include "engine/batches/block_runner.h"
#include "systems/sequences/engine/program/profile.h"

namespace skillwright::sequences {

/// Null unless the arena's fights are in sequences, with no learning. If there is a profile, each
/// fight adds 1 to its figures.
std::unique_ptr<BlockRunner> makeBlockRunner(Arena &arena, Profile *profile);

} // namespace skillwright::sequences
