#include "models/python/python_calls.h"

#include "engine/core/text.h"
#include "models/strings.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

#include <cmath>

namespace skillwright {

using Kind = PythonValue::Kind;

namespace {

/// Seconds ahead of UTC, for a clock that shows `wall` as if that were UTC.
std::optional<double> offsetOf(const PythonValue &zone, const QDateTime &wall, bool isSecond)
{
    if (zone.kind == Kind::None || (zone.kind == Kind::Zone && zone.text.empty()))
        return zone.number;
    // These print as no call: datetime.timezone.utc, and pytz's <UTC> and <DstTzInfo 'X'
    // CET+1:00:00 STD>.
    static const QRegularExpression ofPytz(
        R"(^<DstTzInfo '[^']*' \S+?([+-])(1 day, )?(\d+):(\d\d):(\d\d))");
    static const QRegularExpression named(R"(^<StaticTzInfo '([^']*)'|(?:^<|\.)(utc)>?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch match = ofPytz.match(qs(zone.text)); match.hasMatch())
        return match.captured(3).toInt() * 3600 + match.captured(4).toInt() * 60
               + match.captured(5).toInt() - (match.hasCaptured(2) ? 86'400 : 0);
    const QRegularExpressionMatch name = named.match(qs(zone.text));
    if (name.hasCaptured(2))
        return 0;
    const QByteArray id = (zone.kind == Kind::Zone ? qs(zone.text) : name.captured(1)).toUtf8();
    if (!QTimeZone::isTimeZoneIdAvailable(id))
        return std::nullopt;
    const QTimeZone rules(id);
    const int earlier = rules.offsetFromUtc(wall.addDays(-1));
    const int later = rules.offsetFromUtc(wall.addDays(1));
    const auto holds = [&](int offset) {
        return rules.offsetFromUtc(wall.addSecs(-offset)) == offset;
    };
    return (holds(earlier) == holds(later) ? isSecond : holds(later)) ? later : earlier;
}

} // namespace

PythonValue pythonTime(const std::vector<double> &parts, const PythonValue &zone, bool isSecond)
{
    const auto part = [&](size_t index) {
        const double value = index < parts.size() ? parts[index] : 0;
        return value >= 0 && value <= 9999 ? static_cast<int>(value) : -1;
    };
    const QDate date(part(0), part(1), part(2));
    const QTime clock(part(3), part(4), part(5));
    if (!date.isValid() || !clock.isValid() || part(0) < 1)
        return {.kind = Kind::Other, .text = "datetime"};
    const QDateTime wall(date, clock, QTimeZone::utc());
    const std::optional<double> offset = offsetOf(zone, wall, isSecond);
    if (!offset)
        return {.kind = Kind::Other, .text = "datetime in the unknown zone " + zone.text};
    return {.kind = Kind::Time, .number = static_cast<double>(wall.toSecsSinceEpoch()) - *offset};
}

PythonValue pythonCall(std::string_view name, std::vector<PythonValue> arguments)
{
    name.remove_prefix(name.rfind('.') + 1);
    if (name.ends_with("Dict") || name.ends_with("dict")) {
        PythonValue dict{.kind = Kind::Dict};
        if (!arguments.empty() && arguments.back().kind == Kind::Dict)
            return std::move(arguments.back());
        // Before Python 3.12, an OrderedDict is printed as a list of pairs.
        for (size_t index = 0; !arguments.empty() && index < arguments.back().items.size();
             ++index) {
            if (PythonValue &pair = arguments.back().items[index]; pair.items.size() == 2)
                dict.add(pair.items[0], std::move(pair.items[1]));
        }
        return dict;
    }
    if (name == "Decimal" && arguments.size() == 1) {
        bool isNumber = false;
        const double number = qs(arguments[0].text).toDouble(&isNumber);
        if (isNumber)
            return {.kind = Kind::Number, .number = number};
    }
    // A pickled ZoneInfo is a call of what getattr() gave, and a zone of pytz's one of _p().
    if (name == "timezone" && !arguments.empty())
        return {.kind = Kind::Zone, .number = arguments[0].number};
    if (name == "_UTC" || name == "tzutc" || (name == "_p" && arguments.size() > 1))
        return {.kind = Kind::Zone, .number = arguments.size() > 1 ? arguments[1].number : 0};
    if ((name == "ZoneInfo" || name == "getattr" || name == "_unpickle" || name == "_p")
        && !arguments.empty() && arguments[0].kind == Kind::Text)
        return {.kind = Kind::Zone, .text = arguments[0].text};
    // A span stays an Other, but its number is its seconds, for a zone's offset.
    PythonValue other{.kind = Kind::Other, .text = std::string(name)};
    constexpr double day = 86'400;
    if (name == "timedelta" && arguments.size() >= 2)
        other.number = arguments[0].number * day + arguments[1].number;
    return other;
}

} // namespace skillwright
