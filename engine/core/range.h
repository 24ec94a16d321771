#pragma once

#include <algorithm>
#include <climits>

namespace skillwright {

/// Both ends count.
struct Range
{
    int least = 0;
    int most = INT_MAX;

    bool holds(int value) const { return value >= least && value <= most; }
    Range within(Range other) const
    {
        return {std::max(least, other.least), std::min(most, other.most)};
    }

    bool operator==(const Range &) const = default;
};

} // namespace skillwright
