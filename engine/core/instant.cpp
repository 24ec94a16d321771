#include "engine/core/instant.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

// GCC 12 can neither format nor parse a time.
#include <date/date.h>

#include <sstream>

namespace skillwright {

std::string toIso(Instant instant)
{
    return date::format("%FT%TZ", instant);
}

namespace {

/// The library computes with seconds that it could not read, or that are far too many.
bool hasSoundClock(std::string_view text)
{
    for (size_t colon = text.find(':'); colon != std::string_view::npos;
         colon = text.find(':', colon + 1)) {
        const size_t digits =
            std::min(text.find_first_not_of("0123456789", colon + 1), text.size()) - colon - 1;
        if (digits < 1 || digits > 2)
            return false;
    }
    return true;
}

} // namespace

Instant fromIso(std::string_view text)
{
    constexpr size_t longest = 60;
    const std::string given(cutTo(trimmed(text), longest));
    const auto notATime = [&] {
        return Error(tr("'{}' is not a time like 2030-01-31T18:00:00Z", given));
    };
    std::string spelled = given;
    for (const auto &[from, to] : {std::pair(',', '.'), {'t', 'T'}, {'z', 'Z'}})
        std::ranges::replace(spelled, from, to);
    // The library would also take a year of two digits, and an offset with no sign.
    const bool startsWithYear = spelled.find('-') == 4;
    const bool hasOffset = spelled.find_first_of("+-", 10) != std::string::npos;
    if (!hasSoundClock(spelled))
        throw notATime();
    for (const char *clock : {"T%R:%40S", " %R:%40S", "T%R", " %R", "T%H", " %H", ""}) {
        for (const char *zone : {hasOffset ? " %Ez" : " Z", hasOffset ? " %z" : ""}) {
            std::istringstream stream(spelled);
            date::sys_time<std::chrono::microseconds> time;
            date::from_stream(stream, format("%F{}{}", clock, zone).c_str(), time);
            if (startsWithYear && !stream.fail() && stream.rdbuf()->in_avail() <= 0)
                return std::chrono::floor<std::chrono::seconds>(time);
        }
    }
    throw notATime();
}

} // namespace skillwright
