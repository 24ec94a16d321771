#include "engine/core/instant.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

// GCC 12 cannot format a time.
#include <date/date.h>

#include <cstdint>
#include <regex>

namespace skillwright {

std::string toIso(Instant instant)
{
    return date::format("%FT%TZ", instant);
}

// Not by date::from_stream, which computes with the seconds or the offset that it failed to read.
Instant fromIso(std::string_view text)
{
    using namespace std::chrono;
    enum Part : std::uint8_t { Year = 1, Month, Day, Hour, Minute, Second, Sign, Hours, Minutes };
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
        throw Error(tr("'{}' is not a time like 2030-01-31T18:00:00Z", given));
    const minutes offset = hours(number(Hours)) + minutes(number(Minutes));
    return sys_days(date) + hours(number(Hour)) + minutes(number(Minute)) + seconds(number(Second))
           + (parts[Sign] == "-" ? offset : -offset);
}

} // namespace skillwright
