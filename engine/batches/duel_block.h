#pragma once

#include "engine/batches/block_runner.h"

namespace skillwright {

/// For two fighters in plain rounds, whose choices are the same in every fight: nobody learns,
/// comes or goes, and no plan heals or looks at health. Null for any other arena.
std::unique_ptr<BlockRunner> makeDuelBlock(Arena &arena);

} // namespace skillwright
