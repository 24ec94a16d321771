#include "engine/formulas/dice_sum.h"

#include "engine/core/error.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"

#include <charconv>
#include <optional>

namespace skillwright {
namespace {

class DiceReader
{
public:
    explicit DiceReader(std::string_view text)
        : m_text(text)
        , m_rest(trimmed(text))
    {}

    DiceSum read()
    {
        DiceSum sum;
        int sign = takeSign().value_or(1);
        for (;;) {
            readTerm(sum, sign);
            if (m_rest.empty())
                return sum;
            const std::optional<int> next = takeSign();
            if (!next)
                fail(tr("'{}' is out of place", m_rest));
            sign = *next;
        }
    }

private:
    void readTerm(DiceSum &sum, int sign)
    {
        const std::optional<int> number = takeNumber();
        if (!take('d') && !take('D')) {
            if (!number)
                fail(m_rest.empty() ? tr("a number is missing")
                                    : tr("'{}' is out of place", m_rest));
            sum.constant += sign * *number;
            if (std::abs(sum.constant) > limits::number)
                fail(tr("its numbers are too large"));
            return;
        }
        const int count = number.value_or(1);
        const int sides = takeNumber().value_or(0);
        if (sides < 1 || sides > limits::dieSides)
            fail(tr("a die has from 1 to {} sides", limits::dieSides));
        if (count < 1 || countOf(sum.dice) + count > limits::diceInARoll)
            fail(tr("a roll has from 1 to {} dice", limits::diceInARoll));
        sum.dice.insert(sum.dice.end(), static_cast<size_t>(count), {sides, sign});
    }

    bool take(char symbol)
    {
        const bool found = m_rest.starts_with(symbol);
        if (found)
            m_rest = trimmed(m_rest.substr(1));
        return found;
    }

    std::optional<int> takeSign()
    {
        if (take('+'))
            return 1;
        return take('-') ? std::optional(-1) : std::nullopt;
    }

    std::optional<int> takeNumber()
    {
        std::optional<int> number;
        for (; !m_rest.empty() && m_rest[0] >= '0' && m_rest[0] <= '9'; m_rest.remove_prefix(1)) {
            number = number.value_or(0) * 10 + (m_rest[0] - '0');
            if (*number > limits::number)
                fail(tr("its numbers are too large"));
        }
        m_rest = trimmed(m_rest);
        return number;
    }

    [[noreturn]] void fail(const std::string &cause) const
    {
        throw Error(tr("'{}' is not a roll of dice: {}. Write it like 2d6+1", m_text, cause));
    }

    std::string_view m_text;
    std::string_view m_rest;
};

} // namespace

DiceSum DiceSum::parse(std::string_view text)
{
    return DiceReader(text).read();
}

std::string withRangeAsDice(std::string text)
{
    const auto numberIn = [](std::string_view part) {
        int number = -1;
        part = trimmed(part);
        const char *end = part.data() + part.size();
        return std::from_chars(part.data(), end, number).ptr == end && number <= limits::number
                   ? number
                   : -1;
    };
    for (const std::string_view between : {"-", "\u2013", "\u2014", "\u2212", "to", "..", "~"}) {
        const size_t at = text.find(between);
        if (at == std::string::npos)
            continue;
        const int least = numberIn(std::string_view(text).substr(0, at));
        const int most = numberIn(std::string_view(text).substr(at + between.size()));
        if (least >= 0 && least == most)
            return std::to_string(least);
        if (least >= 0 && least < most)
            return format("1d{}{}", most - least + 1, least == 1 ? "" : withSign(least - 1));
    }
    return text;
}

int DiceSum::least() const
{
    int total = constant;
    for (const Die &die : dice)
        total += die.sign > 0 ? 1 : -die.sides;
    return total;
}

int DiceSum::most() const
{
    int total = constant;
    for (const Die &die : dice)
        total += die.sign > 0 ? die.sides : -1;
    return total;
}

DiceSum DiceSum::times(int count) const
{
    DiceSum sum{.constant = constant * count};
    for (int repeat = 0; repeat < count; ++repeat)
        appendAll(sum.dice, dice);
    return sum;
}

} // namespace skillwright
