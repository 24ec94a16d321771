#include "engine/game/python_value.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace skillwright {

void python_limits::checkLength(std::string_view value)
{
    if (value.size() > bytes)
        throw Error(tr("The value is longer than {} MB", bytes >> 20));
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
        return format("{}", number);
    case Kind::Text:
        return tr("the text '{}'", cutTo(text, longest));
    case Kind::Time:
        return tr("a time");
    case Kind::Zone:
        return tr("a time zone");
    case Kind::List:
        return tr("a list");
    case Kind::Dict:
        return tr("a dictionary");
    case Kind::Other:
        break;
    }
    return tr("the object {}", cutTo(text, longest));
}

PythonValue PythonValue::fromJson(const Json &json, int depth)
{
    if (depth > python_limits::depth)
        throw Error(tr("The value is nested more than {} deep", python_limits::depth));
    if (json.is_null())
        return {};
    if (json.is_boolean())
        return {.kind = Kind::Bool, .number = json.get<bool>() ? 1.0 : 0.0};
    if (json.is_number())
        return {.kind = Kind::Number, .number = json.get<double>()};
    if (json.is_string())
        return {.kind = Kind::Text, .text = json.get<std::string>()};
    if (const auto other = json.find("__object__"); other != json.end() && other->is_string())
        return {.kind = Kind::Other, .text = other->get<std::string>()};
    PythonValue value{.kind = json.is_array() ? Kind::List : Kind::Dict};
    value.items.reserve(json.size());
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (json.is_object())
            value.keys.push_back(item.key());
        value.items.push_back(fromJson(*item, depth + 1));
    }
    return value;
}

} // namespace skillwright
