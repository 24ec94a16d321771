#include "engine/batches/block_runner.h"

#include "engine/batches/duel_block.h"

namespace skillwright {

std::unique_ptr<BlockRunner> BlockRunner::of(Arena &arena)
{
    for (const Make make : ruleSystems().all<Make>()) {
        if (std::unique_ptr<BlockRunner> runner = make(arena))
            return runner;
    }
    return makeDuelBlock(arena);
}

} // namespace skillwright
