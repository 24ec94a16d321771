#pragma once

#include "engine/core/hundredths.h"
#include "engine/core/translation.h"

#include <fmt/format.h>

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace skillwright {

/// GCC 12 has no std::format. Later ones would find it through a std::string argument, and call
/// that ambiguous, if this were a function.
struct Format
{
    template<class... Values>
    std::string operator()(fmt::format_string<const Values &...> text,
                           const Values &...values) const
    {
        return fmt::format(text, values...);
    }
};
inline constexpr Format format;

using Placeholders = std::vector<std::pair<std::string_view, std::string>>;

/// Replaces each "{name}" in one pass, so that braces inside a value stay text.
std::string fillPlaceholders(std::string_view wording, const Placeholders &values);
/// The names between braces, in order.
std::vector<std::string> placeholdersIn(std::string_view wording);

std::string_view trimmed(std::string_view text);
/// At most so many bytes of it, and never part of a letter.
std::string_view cutTo(std::string_view text, size_t bytes);
std::string joined(const std::vector<std::string> &parts, std::string_view separator);
/// "3.10", whatever the locale.
std::string showFixed(double number, int decimals);
/// "1,250,000".
std::string showCount(std::uint64_t count);
/// Reads a seed or a count. Throws an Error that names `what` and the text.
std::uint64_t parseUnsigned(std::string_view text, std::string_view what, std::uint64_t least = 0,
                            std::uint64_t most = UINT64_MAX);
/// With a capital, if it starts with a letter from a to z.
std::string asSentence(std::string text);

/// "+3" or "-2".
std::string withSign(int number);
/// The form in which two lines are compared, whatever their capitals, spaces and apostrophes.
std::string comparable(std::string_view text);

/// How many letters must be added, dropped or changed, whatever their case.
size_t editDistance(std::string_view from, std::string_view to);

/// " Did you mean 'archery'?" for the nearest of the known words; empty if none is near.
std::string suggestion(std::string_view word, const std::vector<std::string> &known);
/// Whether the text matches [a-z][a-z0-9_]*.
bool isValidId(std::string_view text);

/// "3 h 20 min", rounded up to the minute.
std::string showDuration(std::chrono::seconds time);

} // namespace skillwright

template<>
struct fmt::formatter<skillwright::Hundredths> : formatter<std::string_view>
{
    auto format(skillwright::Hundredths value, format_context &context) const
    {
        return fmt::format_to(context.out(), "{}", value.toString());
    }
};
