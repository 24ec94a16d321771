#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace skillwright {

/// An amount of experience. Real games count it in tens of billions.
using Points = std::int64_t;

/// The experience at which each level starts, from level 1 at 0.
using LevelTable = std::vector<Points>;

inline int levelAt(const LevelTable &table, Points amount)
{
    return std::max(static_cast<int>(std::ranges::upper_bound(table, amount) - table.begin()), 1);
}

} // namespace skillwright
