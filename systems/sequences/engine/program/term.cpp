#include "systems/sequences/engine/program/term.h"

#include "engine/core/limits.h"
#include "engine/core/lists.h"

namespace skillwright::sequences {

namespace {

/// Below this, a double and the sums here agree to the last digit.
constexpr std::int64_t largestFactor = 10LL * limits::number;

bool isSmallWhole(const Term &term)
{
    return term.isConstant() && std::abs(term.value) <= largestFactor
           && term.value == std::floor(term.value);
}

/// The term as a sum with no bounds, if it is one.
std::optional<Term> asPlainSum(const Term &term)
{
    if (isSmallWhole(term))
        return Term{.kind = Term::Kind::Sum, .constant = static_cast<std::int64_t>(term.value)};
    const bool isPlain = term.kind == Term::Kind::Sum && term.least == -Term::unbounded
                         && term.most == Term::unbounded;
    return isPlain ? std::optional(term) : std::nullopt;
}

/// first + factor * second, if both are plain sums and it stays small.
std::optional<Term> weightedSum(const Term &first, std::int64_t factor, const Term &second)
{
    std::optional<Term> sum = asPlainSum(first);
    const std::optional<Term> more = asPlainSum(second);
    if (!sum || !more)
        return std::nullopt;
    sum->constant += factor * more->constant;
    bool isSmall = std::abs(sum->constant) <= largestFactor;
    for (const Term::Addend &addend : more->addends) {
        auto same = std::ranges::find(sum->addends, addend.column, &Term::Addend::column);
        if (same == sum->addends.end())
            same = sum->addends.insert(same, {addend.column, 0});
        same->factor += factor * addend.factor;
        isSmall &= std::abs(same->factor) <= limits::number;
    }
    return isSmall ? sum : std::nullopt;
}

std::optional<Term> compared(Operator operation, const Term &first, const Term &second)
{
    using enum Operator;
    std::optional<Term> test = weightedSum(first, -1, second);
    if (!test)
        return test;
    test->kind = operation == Unequal ? Term::Kind::Outside : Term::Kind::Within;
    if (operation != Less && operation != LessOrEqual)
        test->least = operation == Greater ? 1 : 0;
    if (operation != Greater && operation != GreaterOrEqual)
        test->most = operation == Less ? -1 : 0;
    return test;
}

std::optional<Term> bounded(Operator operation, Term sum, const Term &bound)
{
    if (sum.kind != Term::Kind::Sum || !isSmallWhole(bound))
        return std::nullopt;
    const auto limit = static_cast<std::int64_t>(bound.value);
    for (std::int64_t *end : {&sum.least, &sum.most})
        *end = operation == Operator::Max ? std::max(*end, limit) : std::min(*end, limit);
    return sum;
}

/// None if it cannot be made simpler.
std::optional<Term> simplified(Operator operation, const std::vector<Term> &operands)
{
    using enum Operator;
    const Term &first = operands.front();
    const Term &last = operands.back();
    // For those whose operands can change places.
    const Term &fixed = first.isConstant() ? first : last;
    const Term &other = first.isConstant() ? last : first;
    switch (operation) {
    case Add:
    case Subtract:
        return weightedSum(first, operation == Add ? 1 : -1, last);
    case Multiply:
        return isSmallWhole(fixed) ? weightedSum({}, static_cast<std::int64_t>(fixed.value), other)
                                   : std::nullopt;
    case Negate:
        return weightedSum({}, -1, first);
    case Less:
    case LessOrEqual:
    case Greater:
    case GreaterOrEqual:
    case Equal:
    case Unequal:
        return compared(operation, first, last);
    case Min:
    case Max:
        return bounded(operation, other, fixed);
    case Floor:
    case Ceil:
    case Trunc:
        return first.isSum() ? std::optional(first) : std::nullopt;
    case And:
    case Or:
    case Choose:
        if (!first.isConstant() || std::isnan(first.value))
            return std::nullopt;
        if (operation == Choose)
            return operands[first.value != 0 ? 1 : 2];
        if ((first.value != 0) == (operation == Or))
            return Term::of(first.value != 0);
        if (last.kind == Term::Kind::Within)
            return last;
        return Term::of(Unequal, {last, {}});
    case Divide:
    case Power:
    case Abs:
        break;
    }
    return std::nullopt;
}

Term foldedIfConstant(Term term)
{
    if (!std::ranges::all_of(term.operands, &Term::isConstant))
        return term;
    return Term::of(term.valueAt([](int) { return 0; }));
}

} // namespace

Term Term::of(Operator operation, std::vector<Term> operands)
{
    Term term = foldedIfConstant(
        {.kind = Kind::Operation, .operation = operation, .operands = std::move(operands)});
    std::optional<Term> simpler =
        term.isConstant() ? std::nullopt : simplified(operation, term.operands);
    return simpler ? *std::move(simpler) : std::move(term);
}

Term Term::of(std::function<double(double, double)> function, std::vector<Term> operands)
{
    Term term{
        .kind = Kind::Function, .operands = std::move(operands), .function = std::move(function)};
    return term.operands.empty() ? std::move(term) : foldedIfConstant(std::move(term));
}

bool Term::cannotFail() const
{
    const bool isBounded = kind == Kind::Sum && least >= -limits::number && most <= limits::number;
    return kind == Kind::Within || kind == Kind::Outside || isName() || isBounded || fixed();
}

std::optional<int> Term::fixed() const
{
    return isConstant() && std::abs(value) <= limits::number
               ? std::optional(static_cast<int>(roundedDown(value)))
               : std::nullopt;
}

std::vector<int> Term::columns() const
{
    std::vector<int> read;
    read.reserve(addends.size());
    for (const Addend &addend : addends)
        read.push_back(addend.column);
    for (const Term &operand : operands) {
        for (const int column : operand.columns())
            appendOnce(read, column);
    }
    return read;
}

} // namespace skillwright::sequences
