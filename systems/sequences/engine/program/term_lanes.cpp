#include "systems/sequences/engine/program/term_lanes.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace skillwright::sequences {

std::span<const double> TermLanes::valuesOf(const Term &term,
                                            const std::vector<std::vector<int>> &columns,
                                            std::span<const int> lanes)
{
    m_columns = &columns;
    m_lanes = lanes;
    return {workOut(term, 0), lanes.size()};
}

void TermLanes::addUp(const Term &sum, double *values) const
{
    // These sums are small enough for a double to hold exactly.
    std::fill_n(values, m_lanes.size(), static_cast<double>(sum.constant));
    for (const Term::Addend &addend : sum.addends) {
        const int *column = (*m_columns)[addend.column].data();
        for (double *value = values; const int lane : m_lanes)
            *value++ += static_cast<double>(addend.factor * column[lane]);
    }
    for (double &value : std::span(values, m_lanes.size()))
        value = static_cast<double>(sum.fromSum(static_cast<std::int64_t>(value)));
}

double *TermLanes::workOut(const Term &term, size_t buffer)
{
    const size_t count = m_lanes.size();
    if (buffer == m_buffers.size())
        m_buffers.emplace_back();
    if (m_buffers[buffer].size() < count)
        m_buffers[buffer].resize(count);
    double *values = m_buffers[buffer].data();
    if (term.isConstant()) {
        std::fill_n(values, count, term.value);
        return values;
    }
    if (term.isSum()) {
        addUp(term, values);
        return values;
    }
    static const Term zero;
    std::array<const double *, 3> operands{};
    for (size_t index = 0; index < std::max<size_t>(term.operands.size(), 2); ++index)
        operands.at(index) =
            workOut(index < term.operands.size() ? term.operands[index] : zero, buffer + index);
    const bool isPlain =
        term.kind == Term::Kind::Operation
        && (term.operation == Operator::Add || term.operation == Operator::Subtract);
    const double sign = term.operation == Operator::Add ? 1 : -1;
    for (size_t place = 0; isPlain && place < count; ++place)
        values[place] = strictResultOf(Operator::Add, values[place], sign * operands[1][place]);
    for (size_t place = 0; !isPlain && place < count; ++place)
        values[place] = term.resultFrom([&](size_t index) { return operands.at(index)[place]; });
    return values;
}

} // namespace skillwright::sequences
