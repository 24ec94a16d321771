#pragma once

#include "engine/core/range.h"
#include "engine/reading/hearing.h"

#include <cmath>
#include <limits>

namespace skillwright {

/// A sum of chances that are too small for a double.
class LogSum
{
public:
    void add(double logarithm)
    {
        const auto [low, high] = std::minmax({m_logarithm, logarithm});
        m_logarithm = std::isinf(low) ? high : high + std::log1p(std::exp(low - high));
    }

    double logarithm() const { return m_logarithm; }
    bool isZero() const { return std::isinf(m_logarithm); }

private:
    double m_logarithm = -std::numeric_limits<double>::infinity();
};

/// What became of the fights that read as a log does up to one of its places.
struct Forecast
{
    std::map<int, LogSum> otherTopics;  ///< those that say something else next
    std::map<int, Range> numbers;       ///< that they would fill in, by topic
    LogSum over;                        ///< those that end here
    LogSum unlikePrompt;                ///< those that the prompt here rules out
    std::optional<Range> viewersHealth; ///< in those
    std::vector<Range> healths;         ///< by fighter, of those that are between two turns here
};

inline void widen(Range &range, Range more)
{
    range = {std::min(range.least, more.least), std::max(range.most, more.most)};
}

} // namespace skillwright
