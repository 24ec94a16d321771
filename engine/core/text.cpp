#include "engine/core/text.h"

#include "engine/core/error.h"

#include <algorithm>
#include <charconv>
#include <numeric>

namespace skillwright {
namespace {

/// Calls `replace` with the text inside each pair of braces, and keeps the rest.
template<class Replace>
std::string replaceBraces(std::string_view text, Replace replace)
{
    std::string result;
    for (;;) {
        const size_t close = text.find('}');
        if (close == std::string_view::npos)
            return result.append(text);
        const size_t open = text.rfind('{', close);
        if (open == std::string_view::npos) {
            result += text.substr(0, close + 1);
        } else {
            result += text.substr(0, open);
            result += replace(text.substr(open + 1, close - open - 1));
        }
        text.remove_prefix(close + 1);
    }
}

char lowered(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

} // namespace

size_t editDistance(std::string_view from, std::string_view to)
{
    std::vector<size_t> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const char letter : from) {
        size_t diagonal = costs[0]++;
        for (size_t column = 1; column <= to.size(); ++column) {
            const size_t swap = diagonal + (lowered(letter) == lowered(to[column - 1]) ? 0 : 1);
            diagonal = costs[column];
            costs[column] = std::min({swap, costs[column] + 1, costs[column - 1] + 1});
        }
    }
    return costs.back();
}

std::string fillPlaceholders(std::string_view wording, const Placeholders &values)
{
    return replaceBraces(wording, [&](std::string_view name) {
        const auto found = std::ranges::find(values, name, &Placeholders::value_type::first);
        return found != values.end() ? found->second : "{" + std::string(name) + "}";
    });
}

std::vector<std::string> placeholdersIn(std::string_view wording)
{
    std::vector<std::string> names;
    replaceBraces(wording, [&](std::string_view name) { return names.emplace_back(name); });
    return names;
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view spaces = " \t\r\n";
    const size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos)
        return text.substr(0, 0);
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string_view cutTo(std::string_view text, size_t bytes)
{
    const auto continuesLetter = [](char byte) { return (byte & 0xc0) == 0x80; };
    while (bytes > 0 && bytes < text.size() && continuesLetter(text[bytes]))
        --bytes;
    return text.substr(0, bytes);
}

std::string joined(const std::vector<std::string> &parts, std::string_view separator)
{
    std::string result;
    for (const std::string &part : parts) {
        if (&part != &parts.front())
            result += separator;
        result += part;
    }
    return result;
}

std::string showFixed(double number, int decimals)
{
    return format("{:.{}f}", number, decimals);
}

std::string showCount(std::uint64_t count)
{
    std::string digits = std::to_string(count);
    for (size_t end = digits.size(); end > 3; end -= 3)
        digits.insert(end - 3, ",");
    return digits;
}

std::uint64_t parseUnsigned(std::string_view text, std::string_view what, std::uint64_t least,
                            std::uint64_t most)
{
    const std::string digits(trimmed(text));
    const char *end = digits.data() + digits.size();
    std::uint64_t number = 0;
    const auto [stop, error] = std::from_chars(digits.data(), end, number);
    if (error != std::errc() || stop != end || number < least || number > most)
        throw Error(
            tr("{} must be a whole number from {} to {}, not '{}'", what, least, most, text));
    return number;
}

std::string asSentence(std::string text)
{
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z')
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

std::string withSign(int number)
{
    return format("{:+}", number);
}

std::string suggestion(std::string_view word, const std::vector<std::string> &known)
{
    constexpr size_t longestWorthComparing = 64;
    if (word.size() > longestWorthComparing)
        return {};
    const std::string *nearest = nullptr;
    size_t least = std::max<size_t>(2, word.size() / 2) + 1;
    for (const std::string &candidate : known) {
        if (const size_t distance = editDistance(word, candidate); distance < least) {
            least = distance;
            nearest = &candidate;
        }
    }
    return nearest ? tr(" Did you mean '{}'?", *nearest) : std::string();
}

bool isValidId(std::string_view text)
{
    return !text.empty() && text.front() >= 'a' && text.front() <= 'z'
           && text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
}

std::string showDuration(std::chrono::seconds time)
{
    const auto minutes = std::chrono::ceil<std::chrono::minutes>(time).count();
    return tr("{} h {} min", minutes / 60, minutes % 60);
}

std::string comparable(std::string_view text)
{
    constexpr std::string_view curlyApostrophe = "\u2019";
    std::string plain;
    for (text = trimmed(text); !text.empty(); text.remove_prefix(1)) {
        if (text.starts_with(curlyApostrophe)) {
            plain += '\'';
            text.remove_prefix(curlyApostrophe.size() - 1);
        } else if (std::string_view(" \t\r\n").find(text.front()) == std::string_view::npos) {
            plain += static_cast<char>(lowered(text.front()));
        }
    }
    return plain;
}

} // namespace skillwright
