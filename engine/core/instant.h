#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace skillwright {

/// A moment in UTC, to the second. The engine has no clock; callers pass the time in.
using Instant = std::chrono::sys_seconds;

/// "2030-01-31T18:00:00Z".
std::string toIso(Instant instant);
/// Reads ISO 8601, as UTC unless it has an offset. Throws an Error that names the text.
Instant fromIso(std::string_view text);

} // namespace skillwright
