#include "engine/batches/fight_queue.h"

#include <future>
#include <thread>
#include <vector>

namespace skillwright {

FightQueue::FightQueue(std::uint64_t first, std::uint64_t count, Progress progress)
    : m_first(first)
    , m_total(count)
    , m_progress(std::move(progress))
{}

void FightQueue::share(int threads, const std::function<void()> &work)
{
    const auto guarded = [&] {
        try {
            work();
        } catch (...) {
            close();
            throw;
        }
    };
    if (threads <= 0)
        threads = static_cast<int>(std::thread::hardware_concurrency());
    std::vector<std::future<void>> helpers;
    for (int helper = 1; helper < threads; ++helper)
        helpers.push_back(std::async(std::launch::async, guarded));
    guarded();
    for (std::future<void> &helper : helpers)
        helper.get();
}

void FightQueue::report(std::uint64_t fights)
{
    const auto locked = lock();
    m_done += fights;
    m_progress.report(static_cast<double>(m_done) / static_cast<double>(m_total));
}

} // namespace skillwright
