#include "engine/core/instant.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

#include <regex>

// GCC 12 can neither format nor parse a time.
namespace skillwright {

using namespace std::chrono;

std::string toIso(Instant instant)
{
    const auto padded = [](long long number, size_t width = 2) {
        const std::string digits = std::to_string(number);
        return std::string(width - std::min(digits.size(), width), '0') + digits;
    };
    const year_month_day date(floor<days>(instant));
    const hh_mm_ss time(instant - floor<days>(instant));
    return format("{}-{}-{}T{}:{}:{}Z", padded(static_cast<int>(date.year()), 4),
                  padded(static_cast<unsigned>(date.month())),
                  padded(static_cast<unsigned>(date.day())), padded(time.hours().count()),
                  padded(time.minutes().count()), padded(time.seconds().count()));
}

Instant fromIso(std::string_view text)
{
    enum Part : std::uint8_t {
        Year = 1,
        Month,
        Day,
        Hour,
        Minute,
        Second,
        Sign,
        Ahead,
        MinutesAhead
    };
    static const std::regex pattern(
        R"((\d{4})-(\d\d)-(\d\d))"
        R"((?:[T ]([01]\d|2[0-3])(?::([0-5]\d)(?::([0-5]\d)(?:[.,]\d+)?)?)?)?)"
        R"( ?(?:Z|([+-])([01]\d|2[0-3])(?::?([0-5]\d))?)?)",
        std::regex::icase);
    constexpr size_t longest = 60;
    const std::string given(cutTo(trimmed(text), longest));
    std::smatch parts;
    const bool matches = std::regex_match(given, parts, pattern);
    const auto number = [&](Part part) {
        return matches && parts[part].matched ? std::stoi(parts[part]) : 0;
    };
    const year_month_day date = year(number(Year)) / number(Month) / number(Day);
    if (!date.ok())
        throw Error(format("'{}' is not a time like 2030-01-31T18:00:00Z", given));
    const minutes offset = hours(number(Ahead)) + minutes(number(MinutesAhead));
    return sys_days(date) + hours(number(Hour)) + minutes(number(Minute)) + seconds(number(Second))
           + (parts[Sign] == "-" ? offset : -offset);
}

} // namespace skillwright
