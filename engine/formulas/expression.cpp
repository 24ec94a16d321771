#include "engine/formulas/expression.h"

#include "engine/core/error.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include <array>
#include <charconv>

namespace skillwright {

namespace {

struct Spelling
{
    std::string_view text;
    Operator operation;
    int strength = 0; ///< how tightly it binds
};

constexpr int strengthOfPower = 6;

/// Where one starts another, the longer comes first.
constexpr std::array<Spelling, 13> infixes{{{"||", Operator::Or, 1},
                                            {"&&", Operator::And, 2},
                                            {"<=", Operator::LessOrEqual, 3},
                                            {">=", Operator::GreaterOrEqual, 3},
                                            {"==", Operator::Equal, 3},
                                            {"!=", Operator::Unequal, 3},
                                            {"<", Operator::Less, 3},
                                            {">", Operator::Greater, 3},
                                            {"+", Operator::Add, 4},
                                            {"-", Operator::Subtract, 4},
                                            {"*", Operator::Multiply, 5},
                                            {"/", Operator::Divide, 5},
                                            {"^", Operator::Power, strengthOfPower}}};

constexpr std::array<Spelling, 6> functions{{{"min", Operator::Min},
                                             {"max", Operator::Max},
                                             {"floor", Operator::Floor},
                                             {"ceil", Operator::Ceil},
                                             {"trunc", Operator::Trunc},
                                             {"abs", Operator::Abs}}};

template<class... Operands>
Expression operationOn(Operator operation, Operands... operands)
{
    Expression made{.kind = Expression::Kind::Operation, .operation = operation};
    (made.operands.push_back(std::move(operands)), ...);
    return made;
}

class ExpressionReader
{
public:
    explicit ExpressionReader(std::string_view text)
        : m_text(text)
    {
        skip(0);
    }

    Expression readWhole()
    {
        if (isAtEnd())
            throw Error(tr("it is empty"));
        Expression whole = readChoice();
        if (!isAtEnd())
            refuseNext();
        return whole;
    }

private:
    Expression readChoice()
    {
        Expression condition = readInfixes(1);
        if (!take("?"))
            return condition;
        Expression ifSo = readChoice();
        if (!take(":"))
            throw Error(tr("'?' needs a ':' after it"));
        return operationOn(Operator::Choose, std::move(condition), std::move(ifSo), readChoice());
    }

    Expression readInfixes(int weakest)
    {
        Expression left = readOperand();
        for (;;) {
            const auto *infix = std::ranges::find_if(
                infixes, [&](const Spelling &each) { return rest().starts_with(each.text); });
            if (infix == infixes.end() || infix->strength < weakest)
                return left;
            skip(infix->text.size());
            // Only powers group from the right.
            left = operationOn(infix->operation, std::move(left),
                               readInfixes(std::min(infix->strength + 1, strengthOfPower)));
        }
    }

    Expression readOperand()
    {
        if (take("-"))
            return operationOn(Operator::Negate, readInfixes(strengthOfPower));
        if (take("+"))
            return readInfixes(strengthOfPower);
        if (take("(")) {
            Expression inner = readChoice();
            close();
            return inner;
        }
        const std::string_view word = nextWord();
        if (word.empty())
            refuseNext();
        return word[0] == '.' || (word[0] >= '0' && word[0] <= '9') ? readNumber() : readName();
    }

    Expression readNumber()
    {
        Expression number;
        const auto [end, fault] = std::from_chars(rest().begin(), rest().end(), number.number);
        // One that is too small for a double stays 0.
        if (fault != std::errc() && std::find(rest().begin(), end, '-') == end)
            refuseNext();
        skip(end - rest().begin());
        return number;
    }

    Expression readName()
    {
        Expression name{.kind = Expression::Kind::Name,
                        .name = std::string(nextWord()),
                        .to = m_at + nextWord().size()};
        skip(name.name.size());
        if (!take("("))
            return name;
        name.kind = Expression::Kind::Call;
        if (rest().starts_with(')'))
            throw Error(tr("'{}' is given too few values", name.name));
        do
            name.operands.push_back(readChoice());
        while (take(","));
        name.to = m_at + 1;
        close();
        const auto *function = std::ranges::find(functions, name.name, &Spelling::text);
        return function == functions.end() ? name : applied(*function, std::move(name.operands));
    }

    static Expression applied(const Spelling &function, std::vector<Expression> values)
    {
        Expression result = std::move(values.front());
        if (function.operation != Operator::Min && function.operation != Operator::Max) {
            if (values.size() > 1)
                throw Error(tr("'{}' is given too many values", function.text));
            return operationOn(function.operation, std::move(result));
        }
        for (size_t next = 1; next < values.size(); ++next)
            result = operationOn(function.operation, std::move(result), std::move(values[next]));
        return result;
    }

    void close()
    {
        if (isAtEnd())
            throw Error(tr("a bracket is not closed"));
        if (!take(")"))
            refuseNext();
    }

    [[noreturn]] void refuseNext() const
    {
        if (isAtEnd())
            throw Error(tr("it ends too early"));
        if (rest().starts_with('='))
            throw Error(tr("a single '=' is not allowed; compare with '=='"));
        if (rest().starts_with(','))
            throw Error(
                tr("a comma only separates a function's values; write decimals with a point"));
        constexpr size_t longest = 30;
        const std::string_view word = nextWord().empty() ? cutTo(rest(), longest) : nextWord();
        const bool isLogic =
            word == "and" || word == "or" || contains(std::string_view("&|!"), word[0]);
        throw Error(tr("'{}' is out of place{}", word,
                       isLogic ? tr("; write && for and, || for or, and == 0 for not") : ""));
    }

    bool isAtEnd() const { return m_at == m_text.size(); }
    std::string_view rest() const { return m_text.substr(m_at); }
    std::string_view nextWord() const
    {
        return rest().substr(0, rest().find_first_not_of(nameCharacters));
    }

    void skip(size_t length)
    {
        m_at = std::min(m_text.find_first_not_of(" \t\r\n\v\f", m_at + length), m_text.size());
    }

    bool take(std::string_view symbol)
    {
        const bool isNext = rest().starts_with(symbol);
        if (isNext)
            skip(symbol.size());
        return isNext;
    }

    std::string_view m_text;
    size_t m_at = 0;
};

} // namespace

Expression Expression::parse(const std::string &text)
{
    if (text.size() > limits::formulaLength)
        throw Error(tr("it is longer than {} characters", limits::formulaLength));
    return ExpressionReader(text).readWhole();
}

void Expression::forEachName(const std::function<void(Expression &)> &visit)
{
    for (Expression &operand : operands)
        operand.forEachName(visit);
    if (kind == Kind::Name || kind == Kind::Call)
        visit(*this);
}

double Expression::value() const
{
    if (kind != Kind::Operation)
        return number;
    const double first = operands[0].value();
    if (operation == Operator::Choose)
        return operands[first != 0 ? 1 : 2].value();
    return resultOf(operation, first, operands.size() > 1 ? operands[1].value() : 0);
}

std::vector<std::string> functionNames()
{
    std::vector<std::string> names;
    names.reserve(functions.size());
    for (const Spelling &function : functions)
        names.emplace_back(function.text);
    return names;
}

} // namespace skillwright
