#pragma once

#include "engine/formulas/expression.h"
#include <cstdint>
#include <limits>

namespace skillwright::sequences {

/// A formula with all that is constant for its fighters worked out. What is left reads columns: the
/// numbers of a fight that change. Most come down to one whole-numbered sum, which a loop can add
/// up for many fights at once.
struct Term
{
    enum class Kind {
        Constant,
        Sum,    ///< held between `least` and `most`
        Within, ///< 1 if the sum lies between them
        Outside,
        Operation,
        Function
    };

    struct Addend
    {
        int column = 0;
        std::int64_t factor = 1;
    };

    static constexpr std::int64_t unbounded = std::numeric_limits<std::int64_t>::max() / 4;

    Kind kind = Kind::Constant;
    double value = 0;
    std::vector<Addend> addends;
    std::int64_t constant = 0;
    std::int64_t least = -unbounded;
    std::int64_t most = unbounded;
    Operator operation = Operator::Add;
    std::vector<Term> operands;
    std::function<double(double, double)> function;

    static Term of(double value) { return {.value = value}; }
    static Term ofColumn(int column) { return {.kind = Kind::Sum, .addends = {{column}}}; }
    static Term of(Operator operation, std::vector<Term> operands);
    /// Of up to two operands. With none it is asked every time, as what it reads may change.
    static Term of(std::function<double(double, double)> function, std::vector<Term> operands);

    bool isConstant() const { return kind == Kind::Constant; }
    bool isSum() const
    {
        return kind == Kind::Sum || kind == Kind::Within || kind == Kind::Outside;
    }
    /// Whether it is a column, and nothing more.
    bool isName() const
    {
        return kind == Kind::Sum && addends.size() == 1 && addends[0].factor == 1 && constant == 0
               && least == -unbounded && most == unbounded;
    }
    /// Whether it is sure to be a number within the limit. No column holds one beyond that.
    bool cannotFail() const;
    /// Its value rounded down; none unless that is constant and within the limit.
    std::optional<int> fixed() const;
    std::vector<int> columns() const;

    std::int64_t sumAt(const auto &column) const
    {
        std::int64_t sum = constant;
        for (const Addend &addend : addends)
            sum += addend.factor * column(addend.column);
        return sum;
    }

    std::int64_t fromSum(std::int64_t sum) const
    {
        return kind == Kind::Sum ? std::clamp(sum, least, most)
                                 : (sum >= least && sum <= most) == (kind == Kind::Within);
    }

    /// Not a number if a part that counts divides by zero.
    double valueAt(const auto &column) const;
    /// Of an Operation or a Function. It asks only for the operands that count.
    double resultFrom(const auto &operand) const;
};

constexpr double noNumber = std::numeric_limits<double>::quiet_NaN();

/// As resultOf(), but that a fault is passed on, even through a comparison.
inline double strictResultOf(Operator operation, double first, double second)
{
    const double result = resultOf(operation, first, second);
    return std::isnan(first) || std::isnan(second) || !std::isfinite(result) ? noNumber : result;
}

double Term::valueAt(const auto &column) const
{
    if (isConstant())
        return value;
    if (isSum())
        return static_cast<double>(fromSum(sumAt(column)));
    return resultFrom([&](size_t index) -> double {
        return index < operands.size() ? operands[index].valueAt(column) : 0;
    });
}

double Term::resultFrom(const auto &operand) const
{
    const double first = operand(0);
    if (std::isnan(first))
        return first;
    if (kind == Kind::Function) {
        const double second = operand(1);
        return std::isnan(second) ? second : function(first, second);
    }
    if (operation == Operator::Choose)
        return operand(first != 0 ? 1 : 2);
    if (operation == (first != 0 ? Operator::Or : Operator::And))
        return first != 0;
    return strictResultOf(operation, first, operand(1));
}

} // namespace skillwright::sequences
