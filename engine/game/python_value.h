#pragma once

#include "engine/records/json.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skillwright {

/// Bounds on one attribute of the game's, far above a tree of a thousand skills.
namespace python_limits {
constexpr size_t bytes = size_t{8} << 20;
constexpr size_t values = 250'000;
constexpr int depth = 128;

/// Throws an Error if there are too many bytes.
void checkLength(std::string_view value);
} // namespace python_limits

/// A Python value as plain data. Whatever is not one of these kinds is Other, and is never made.
struct PythonValue
{
    enum class Kind { None, Bool, Number, Text, Time, Zone, List, Dict, Other };

    Kind kind = Kind::None;
    double number = 0; ///< 0 or 1 for a Bool; seconds since 1970 for a Time
    std::string text;  ///< for an Other, something to call it by; a Zone's name, unless `number` is
                       ///< its offset
    std::vector<PythonValue> items;
    std::vector<std::string> keys; ///< of a Dict, one for each item

    /// Null unless this is a Dict with that key.
    const PythonValue *find(std::string_view key) const;
    void add(const PythonValue &key, PythonValue item);
    /// "a list", "the text 'x'", "4.5".
    std::string described() const;

    /// As the link and the Python package write one. An Other is {"__object__": its name}.
    static PythonValue fromJson(const Json &json, int depth = 0);

    bool operator==(const PythonValue &) const = default;
};

} // namespace skillwright
