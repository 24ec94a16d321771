#pragma once

#include <functional>
#include <future>

namespace skillwright {

/// Runs work that may have to wait for the database on another thread, and returns when it is
/// done or throws what it threw. The window's own keeps painting meanwhile.
using Waiter = std::function<void(const std::function<void()> &work)>;

inline void waitWithoutWindow(const std::function<void()> &work)
{
    std::async(std::launch::async, work).get();
}

} // namespace skillwright
