#pragma once

#include <cmath>
#include <functional>
#include <string>
#include <vector>

namespace skillwright {

enum class Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    Unequal,
    And,
    Or,
    Min,
    Max,
    Negate,
    Floor,
    Ceil,
    Trunc,
    Abs,
    Choose ///< a ? b : c
};

/// A formula as a tree. What its names mean is up to whoever reads it.
struct Expression
{
    enum class Kind { Number, Name, Operation, Call }; // a Call is of a name that is no function

    Kind kind = Kind::Number;
    double number = 0;
    std::string name;
    Operator operation = Operator::Add;
    std::vector<Expression> operands;
    size_t to = 0; ///< where a Name or a Call ends in the text

    /// Throws an Error that says what is wrong, without quoting the text.
    static Expression parse(const std::string &text);

    /// Each Name and Call, in the order in which they end.
    void forEachName(const std::function<void(Expression &)> &visit);
    /// A Name counts as its `number`.
    double value() const;
};

constexpr const char *nameCharacters =
    "0123456789_.abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// "min", "max" and so on.
std::vector<std::string> functionNames();

/// So that 0.1 * 30 is 3, however the processor rounds it.
inline double roundedDown(double value)
{
    return std::floor(value + 1e-9);
}

/// For any but Choose. One that takes a single value passes over the second.
inline double resultOf(Operator operation, double first, double second)
{
    switch (operation) {
    case Operator::Add:
        return first + second;
    case Operator::Subtract:
        return first - second;
    case Operator::Multiply:
        return first * second;
    case Operator::Divide:
        return first / second;
    case Operator::Power:
        return std::pow(first, second);
    case Operator::Less:
        return first < second;
    case Operator::LessOrEqual:
        return first <= second;
    case Operator::Greater:
        return first > second;
    case Operator::GreaterOrEqual:
        return first >= second;
    case Operator::Equal:
        return first == second;
    case Operator::Unequal:
        return first != second;
    case Operator::And:
        return first != 0 && second != 0;
    case Operator::Or:
        return first != 0 || second != 0;
    case Operator::Min:
        return std::min(first, second);
    case Operator::Max:
        return std::max(first, second);
    case Operator::Negate:
        return -first;
    case Operator::Floor:
        return roundedDown(first);
    case Operator::Ceil:
        return -roundedDown(-first);
    case Operator::Trunc:
        return first < 0 ? -roundedDown(-first) : roundedDown(first);
    case Operator::Abs:
    case Operator::Choose:
        break;
    }
    return std::abs(first);
}

} // namespace skillwright
