#pragma once

#include "engine/batches/fight_queue.h"

namespace skillwright {

/// Calls `work` with each number below the count, on so many threads, or with 0 on each core.
inline void inParallel(int count, int threads, const Progress &progress, const auto &work)
{
    FightQueue queue(0, count, progress);
    queue.share(count > 1 ? threads : 1, [&] {
        queue.drainBlocks(1, [&](std::uint64_t index, int) {
            work(static_cast<int>(index));
            return std::uint64_t{0};
        });
    });
}

} // namespace skillwright
