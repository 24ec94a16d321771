#pragma once

#include <chrono>

namespace skillwright {

/// A moment in UTC, to the second. The engine has no clock; callers pass the time in.
using Instant = std::chrono::sys_seconds;

} // namespace skillwright
