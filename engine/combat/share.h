#pragma once

#include "engine/core/limits.h"

#include <algorithm>

namespace skillwright {

/// A percentage of some damage, rounded down, and capped so that no chain of them overflows.
constexpr int shareOf(int damage, int percent)
{
    return static_cast<int>(std::min(1LL * damage * percent / 100, 100LL * limits::number));
}

} // namespace skillwright
