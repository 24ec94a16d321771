#pragma once

#include "systems/sequences/engine/program/term.h"
#include <deque>
#include <span>

namespace skillwright::sequences {

/// Works a term out for many lanes, one operation at a time, so that its tree is walked only once.
/// It gives what Term::valueAt() does, if the term's functions read nothing but their operands.
class TermLanes
{
public:
    /// Good until the next call.
    std::span<const double> valuesOf(const Term &term, const std::vector<std::vector<int>> &columns,
                                     std::span<const int> lanes);

private:
    /// Uses the buffers from `buffer` on, and leaves the values in that one.
    double *workOut(const Term &term, size_t buffer);
    void addUp(const Term &sum, double *values) const;

    const std::vector<std::vector<int>> *m_columns = nullptr;
    std::span<const int> m_lanes;
    std::deque<std::vector<double>> m_buffers;
};

} // namespace skillwright::sequences
