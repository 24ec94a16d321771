#include "models/python/python_value.h"

#include "engine/core/text.h"
#include "models/strings.h"

#include <QDateTime>

#include <cmath>

namespace skillwright {

using Kind = PythonValue::Kind;

void python_limits::checkLength(std::string_view value)
{
    if (value.size() > bytes)
        throw Error(format("The value is longer than {} MB", bytes >> 20));
}

const PythonValue *PythonValue::find(std::string_view key) const
{
    const auto found = std::ranges::find(keys, key);
    return found == keys.end() ? nullptr : &items[found - keys.begin()];
}

void PythonValue::add(const PythonValue &key, PythonValue item)
{
    keys.push_back(key.kind == Kind::Text ? key.text : key.described());
    items.push_back(std::move(item));
}

std::string PythonValue::described() const
{
    constexpr int longest = 60;
    switch (kind) {
    case Kind::None:
        return "None";
    case Kind::Bool:
        return number != 0 ? "True" : "False";
    case Kind::Number:
        return QString::number(number, 'g', QLocale::FloatingPointShortest).toStdString();
    case Kind::Text:
        return format("the text '{}'", qs(text).left(longest).toStdString());
    case Kind::Time:
        return "a time";
    case Kind::List:
        return "a list";
    case Kind::Dict:
        return "a dictionary";
    case Kind::Other:
        break;
    }
    return format("the object {}", qs(text).left(longest).toStdString());
}

PythonValue PythonValue::time(const std::vector<double> &parts, double offsetSeconds)
{
    const auto part = [&](size_t index) {
        const double value = index < parts.size() ? parts[index] : 0;
        return value >= 0 && value <= 9999 ? static_cast<int>(value) : -1;
    };
    const QDate date(part(0), part(1), part(2));
    const QTime clock(part(3), part(4), part(5));
    if (!date.isValid() || !clock.isValid() || part(0) < 1)
        return {.kind = Kind::Other, .text = "datetime"};
    const auto seconds = static_cast<double>(QDateTime(date, clock, Qt::UTC).toSecsSinceEpoch());
    return {.kind = Kind::Time, .number = seconds - offsetSeconds};
}

PythonValue PythonValue::call(std::string_view name, std::vector<PythonValue> arguments)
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
    // A span or a zone stays an Other, but its number is its seconds, for a time's offset.
    PythonValue other{.kind = Kind::Other, .text = std::string(name)};
    constexpr double day = 86'400;
    if (name == "timedelta" && arguments.size() >= 2)
        other.number = arguments[0].number * day + arguments[1].number;
    if (name == "timezone" && !arguments.empty())
        other.number = arguments[0].number;
    return other;
}

} // namespace skillwright
