#include "models/python/python_text.h"

#include "engine/core/text.h"
#include "models/python/python_calls.h"
#include "models/strings.h"

#include <charconv>

namespace skillwright {
namespace {

using Kind = PythonValue::Kind;

constexpr std::string_view nameLetters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.";

/// The dotted name that the text starts with, if `next` follows it.
std::string_view nameBefore(char next, std::string_view text)
{
    const size_t end = text.find_first_not_of(nameLetters);
    return end != std::string_view::npos && text[end] == next ? text.substr(0, end) : "";
}

/// A call such as OrderedDict(...), but not an object shown as Amos(#3).
bool startsCall(std::string_view text)
{
    const std::string_view name = nameBefore('(', text);
    return name.find('.') != std::string_view::npos || name.ends_with("Dict")
           || name.ends_with("dict") || name == "Decimal";
}

PythonValue scalar(std::string_view word)
{
    if (word == "None")
        return {};
    if (word == "True" || word == "False")
        return {.kind = Kind::Bool, .number = word == "True" ? 1.0 : 0.0};
    double number = 0;
    const char *end = word.data() + word.size();
    if (const auto [stop, error] = std::from_chars(std::to_address(word.begin()), end, number);
        error == std::errc() && stop == end)
        return {.kind = Kind::Number, .number = number, .text = std::string(word)};
    return {.kind = Kind::Other, .text = std::string(word)};
}

class Parser
{
public:
    explicit Parser(std::string_view text)
        : m_text(text)
    {}

    PythonValue whole()
    {
        python_limits::checkLength(m_text);
        PythonValue result = value(0, Place::Element);
        if (peek() != '\0' || m_at < m_text.size())
            refuse(translated(trNoop("the value has ended, but more follows")));
        return result;
    }

private:
    enum class Place { Element, Key, DictValue };

    std::string_view rest() const { return m_text.substr(m_at); }

    char peek()
    {
        m_at = std::min(m_text.find_first_not_of(" \t\r\n", m_at), m_text.size());
        return m_at < m_text.size() ? m_text[m_at] : '\0';
    }

    bool take(char letter) { return peek() == letter && ++m_at > 0; }

    [[noreturn]] void refuse(const std::string &cause) const
    {
        constexpr size_t context = 30;
        const size_t from = m_at - std::min(m_at, context);
        const std::string near = qs(m_text.substr(from, m_at - from + context / 2)).toStdString();
        throw Error(
            m_at >= m_text.size()
                ? translated(trNoop("The value stops short, after \"{}\"; some of it is missing"),
                             near)
                : translated(trNoop("At character {}, near \"{}\": {}"), m_at + 1, near, cause));
    }

    PythonValue value(int depth, Place place)
    {
        if (depth > python_limits::depth)
            refuse(translated(trNoop("values are nested more than {} deep"), python_limits::depth));
        if (++m_count > python_limits::values)
            refuse(translated(trNoop("there are more than {} values"),
                              showCount(python_limits::values)));
        const char first = peek();
        if (first == '\'' || first == '"')
            return {.kind = Kind::Text, .text = quoted()};
        if (rest().starts_with("b'") || rest().starts_with("b\"")) {
            ++m_at;
            quoted();
            return {.kind = Kind::Other, .text = "bytes"};
        }
        if (take('{'))
            return braces(depth + 1);
        if (take('[') || take('('))
            return list(depth + 1, first == '[' ? ']' : ')');
        return startsCall(rest()) ? call(depth + 1) : bare(place);
    }

    /// Whether another entry follows; if not, the closing bracket has been taken.
    bool continues(bool isFirst, char close)
    {
        if (!isFirst && !take(',') && peek() != close)
            refuse(translated(trNoop("expected a comma or {}"), std::string(1, close)));
        return !take(close);
    }

    PythonValue list(int depth, char close)
    {
        PythonValue result{.kind = Kind::List};
        while (continues(result.items.empty(), close))
            result.items.push_back(value(depth, Place::Element));
        return result;
    }

    PythonValue braces(int depth)
    {
        PythonValue result{.kind = Kind::Dict};
        while (continues(result.items.empty(), '}')) {
            PythonValue key = value(depth, Place::Key);
            if (result.items.empty() && peek() != ':')
                result.kind = Kind::List; // a set
            if (result.kind == Kind::List)
                result.items.push_back(std::move(key));
            else if (take(':'))
                result.add(key, value(depth, Place::DictValue));
            else
                refuse(translated(trNoop("expected a colon")));
        }
        return result;
    }

    PythonValue call(int depth)
    {
        const std::string_view name = nameBefore('(', rest());
        m_at += name.size() + 1;
        std::vector<PythonValue> arguments;
        PythonValue named{.kind = Kind::Dict};
        for (bool isFirst = true; continues(isFirst, ')'); isFirst = false) {
            const std::string_view keyword = nameBefore('=', rest());
            m_at += keyword.empty() ? 0 : keyword.size() + 1;
            PythonValue argument = value(depth, Place::Element);
            if (keyword.empty())
                arguments.push_back(std::move(argument));
            else
                named.add({.kind = Kind::Text, .text = std::string(keyword)}, std::move(argument));
        }
        const auto numberNamed = [&](std::string_view keyword) {
            return named.find(keyword) ? named.find(keyword)->number : 0;
        };
        if (name == "datetime.datetime") {
            std::vector<double> parts;
            std::ranges::transform(arguments, std::back_inserter(parts), &PythonValue::number);
            return pythonTime(parts, named.find("tzinfo") ? *named.find("tzinfo") : PythonValue(),
                              numberNamed("fold") != 0);
        }
        if (named.find("key") && arguments.empty())
            arguments = {*named.find("key")};
        if (name == "datetime.timedelta" && arguments.empty())
            arguments = {{.number = numberNamed("days")}, {.number = numberNamed("seconds")}};
        return pythonCall(name, std::move(arguments));
    }

    /// A game object prints as its name, which may hold commas, quotes and brackets of its own.
    PythonValue bare(Place place)
    {
        const size_t start = m_at;
        for (int open = 0; m_at < m_text.size(); ++m_at) {
            const char letter = m_text[m_at];
            if (letter == '(' || letter == '[' || (letter == '<' && m_at == start))
                ++open;
            else if (open > 0 && (letter == ')' || letter == ']' || letter == '>'))
                --open;
            else if (letter == '{' || letter == '}' || (open == 0 && endsBare(place, start)))
                break;
        }
        const std::string_view word = trimmed(m_text.substr(start, m_at - start));
        if (word.empty() || m_at == m_text.size() || m_text[m_at] == '{')
            if (start > 0 || word.empty())
                refuse(translated(trNoop("expected a value")));
        return scalar(word);
    }

    bool endsBare(Place place, size_t start) const
    {
        const char letter = m_text[m_at];
        if (letter == ')' || letter == ']' || (letter == ':' && place == Place::Key))
            return true;
        if (letter != ',')
            return false;
        // In {'teacher': Amos, the Bold, 'max': 4}, only a comma before a key ends the name.
        const size_t next = m_text.find_first_not_of(' ', m_at + 1);
        const bool wordFollows = next != std::string_view::npos
                                 && (std::isalpha(static_cast<unsigned char>(m_text[next])) != 0);
        constexpr size_t longestName = 200;
        return place != Place::DictValue || !wordFollows || m_at - start > longestName
               || scalar(trimmed(m_text.substr(start, m_at - start))).kind != Kind::Other;
    }

    std::string quoted()
    {
        const char quote = m_text[m_at++];
        std::string text;
        // `examine` drops the backslash before a quote, so only one that ends a value closes.
        const auto closes = [&] {
            const size_t next = m_text.find_first_not_of(" \t\r\n", m_at + 1);
            return next == std::string_view::npos
                   || std::string_view(":,})]").find(m_text[next]) != std::string_view::npos;
        };
        while (m_at < m_text.size() && (m_text[m_at] != quote || !closes())) {
            if (m_text[m_at++] == '\\')
                text += escaped();
            else
                text += m_text[m_at - 1];
        }
        if (m_at == m_text.size())
            refuse({});
        ++m_at;
        return text;
    }

    std::string escaped()
    {
        if (m_at == m_text.size())
            refuse({});
        const char letter = m_text[m_at++];
        if (const size_t known = std::string_view("nrt\\'\"").find(letter);
            known != std::string_view::npos)
            return {"\n\r\t\\'\""[known]};
        const size_t digits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
        if (digits == 0)
            return {'\\', letter};
        bool isHex = false;
        const char32_t code = qs(rest().substr(0, digits)).toUInt(&isHex, 16);
        if (!isHex || rest().size() < digits || code > QChar::LastValidCodePoint)
            refuse(translated(trNoop("an escape is not whole")));
        m_at += digits;
        return QString::fromUcs4(&code, 1).toStdString();
    }

    std::string_view m_text;
    size_t m_at = 0;
    size_t m_count = 0;
};

} // namespace

PythonValue parsePythonText(std::string_view text)
{
    return Parser(trimmed(text)).whole();
}

bool opensBracket(std::string_view text)
{
    text = trimmed(text);
    return text.starts_with('{') || text.starts_with('[') || text.starts_with('(')
           || startsCall(text);
}

PythonValue parsePythonDisplay(std::string_view text)
{
    if (opensBracket(text))
        return parsePythonText(text);
    PythonValue value = scalar(trimmed(text));
    if (value.kind == Kind::Other)
        value.kind = Kind::Text;
    return value;
}

} // namespace skillwright
