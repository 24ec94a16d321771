#pragma once

#include "engine/content/record_key.h"
#include "engine/content/skill_row.h"
#include "engine/core/error.h"

#include <optional>
#include <string>
#include <vector>

namespace skillwright {

/// An error cannot be used; a warning is merely unwise.
enum class Severity { Error, Warning };

/// Where in a record a problem lies, exactly enough for an editor to go there.
struct Location
{
    std::string pointer; ///< a JSON pointer into the record, such as /weapon/damage
    int row = -1;        ///< a position in the record's skill tree
    std::optional<Field> field;

    bool operator==(const Location &) const = default;
};

struct Problem
{
    Severity severity = Severity::Error;
    RecordKey record;
    Location location;
    std::string place; ///< in the user's words: "Ranger > Hunt"
    std::string message;
    /// Only on a matter of design, which can be silenced: the check's id, and what tells this
    /// finding from the check's others, such as "class/ranger/hunt".
    std::string check;
    std::string about;

    std::string text() const { return place.empty() ? message : place + ": " + message; }
    bool operator==(const Problem &) const = default;
};

using Problems = std::vector<Problem>;

} // namespace skillwright
