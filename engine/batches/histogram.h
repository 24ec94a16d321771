#pragma once

#include "engine/batches/estimate.h"

#include <array>
#include <map>

namespace skillwright {

/// How often each whole number came up. Counts add up exactly in any order, which is what makes a
/// batch the same on any number of threads.
class Histogram
{
public:
    void add(int value, std::uint64_t times = 1) { m_counts[value] += times; }
    void merge(const Histogram &other);

    /// Only the values that came up, in order.
    const std::map<int, std::uint64_t> &counts() const { return m_counts; }
    std::uint64_t countOf(int value) const;
    std::uint64_t total() const;
    double sum() const;
    int highest() const { return m_counts.empty() ? 0 : m_counts.rbegin()->first; }
    Estimate mean() const;

    bool operator==(const Histogram &) const = default;

private:
    std::map<int, std::uint64_t> m_counts;
};

/// Counts for a Histogram in a hot loop: the usual values go into a plain array.
class Counter
{
public:
    void add(int value, std::uint64_t times = 1)
    {
        if (static_cast<unsigned>(value) < usualValues) [[likely]]
            m_usual[value] += times;
        else
            addRare(value, times);
    }
    Histogram histogram() const;

private:
    static constexpr unsigned usualValues = 1024;

    [[gnu::cold]] void addRare(int value, std::uint64_t times);

    std::array<std::uint64_t, usualValues> m_usual{};
    Histogram m_rare;
};

} // namespace skillwright
