#pragma once

#include "engine/core/progress.h"

#include <algorithm>
#include <atomic>
#include <climits>
#include <cstdint>
#include <mutex>

namespace skillwright {

/// Hands out the numbers of a run of fights to threads, in chunks.
class FightQueue
{
public:
    FightQueue(std::uint64_t first, std::uint64_t count, Progress progress);

    /// Runs `work` on each of so many threads, or with 0 on each core. It should call drain().
    /// If one throws, the others stop, and the exception comes out here.
    void share(int threads, const std::function<void()> &work);

    /// Calls `fight` with one number after another. It returns the rounds that it took.
    template<class Fight>
    void drain(Fight fight)
    {
        drainBlocks(INT_MAX, [&](std::uint64_t first, int count) {
            std::uint64_t rounds = 0;
            for (int offset = 0; offset < count; ++offset)
                rounds += fight(first + offset);
            return rounds;
        });
    }

    /// The same, with the first number and the count of up to `most` at a time.
    template<class Fights>
    void drainBlocks(std::uint64_t most, Fights fights)
    {
        // Chunks stay short in time, so that a batch of long fights can be cancelled too.
        constexpr std::uint64_t roundsInAChunk = 32768;
        for (std::uint64_t size = 1, from = 0;
             !m_closed && (from = m_next.fetch_add(size)) < m_total;) {
            const std::uint64_t count = std::min(size, m_total - from);
            const std::uint64_t rounds = 1 + fights(m_first + from, static_cast<int>(count));
            report(count);
            size = std::clamp<std::uint64_t>(roundsInAChunk * size / rounds, 1,
                                             std::min(2 * size, most));
        }
    }

    /// Hands out no more. Every number below those already given out will still be fought.
    void close() { m_closed = true; }
    /// For adding to what the threads share.
    std::unique_lock<std::mutex> lock() { return std::unique_lock(m_mutex); }

private:
    void report(std::uint64_t fights);

    const std::uint64_t m_first;
    const std::uint64_t m_total;
    const Progress m_progress;
    std::atomic<bool> m_closed = false;
    std::atomic<std::uint64_t> m_next = 0;
    std::uint64_t m_done = 0;
    std::mutex m_mutex;
};

} // namespace skillwright
