#include "engine/batches/histogram.h"

#include <cmath>

namespace skillwright {

void Histogram::merge(const Histogram &other)
{
    for (const auto &[value, times] : other.m_counts)
        add(value, times);
}

std::uint64_t Histogram::countOf(int value) const
{
    const auto found = m_counts.find(value);
    return found == m_counts.end() ? 0 : found->second;
}

std::uint64_t Histogram::total() const
{
    std::uint64_t total = 0;
    for (const auto &[value, times] : m_counts)
        total += times;
    return total;
}

double Histogram::sum() const
{
    double sum = 0;
    for (const auto &[value, times] : m_counts)
        sum += value * static_cast<double>(times);
    return sum;
}

Estimate Histogram::mean() const
{
    const auto samples = static_cast<double>(total());
    if (samples < 2)
        return {sum(), HUGE_VAL};
    const double mean = sum() / samples;
    double squares = 0;
    for (const auto &[value, times] : m_counts)
        squares += (value - mean) * (value - mean) * static_cast<double>(times);
    // Student's t, by Cornish and Fisher's series, since a few fights say little of the spread.
    const double share = 1 / (samples - 1);
    const double t = 1.96 + share * (2.372 + share * (2.823 + share * (2.556 + share * 1.59)));
    // Fights that were all alike do not prove that none differs, so one is taken to be off by 1.
    return {mean, t * std::sqrt(std::max(squares, 1.0) * share / samples)};
}

void Counter::addRare(int value, std::uint64_t times)
{
    if (times > 0)
        m_rare.add(value, times);
}

Histogram Counter::histogram() const
{
    Histogram all = m_rare;
    for (unsigned value = 0; value < usualValues; ++value) {
        if (m_usual[value] > 0)
            all.add(static_cast<int>(value), m_usual[value]);
    }
    return all;
}

} // namespace skillwright
