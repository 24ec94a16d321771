#pragma once

#include "engine/core/hundredths.h"
#include "engine/core/instant.h"
#include "engine/core/translation.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace skillwright {

/// The numbers on a row, for code that treats them all alike.
enum class Field { Curr, St, Max, GoOn, OpensAt, PowerMin, PowerMax };

/// Those that a template gives: all but Curr.
inline constexpr std::array templateFields{Field::St,      Field::Max,      Field::GoOn,
                                           Field::OpensAt, Field::PowerMin, Field::PowerMax};
inline constexpr std::array allFields{Field::Curr,    Field::St,       Field::Max,     Field::GoOn,
                                      Field::OpensAt, Field::PowerMin, Field::PowerMax};

/// "GoOn", "Lowest power".
std::string_view labelFor(Field field);
/// "go_on", "power_min": the name in files and on the command line.
std::string_view keyFor(Field field);
std::optional<Field> fieldWithKey(std::string_view key);
constexpr bool isPowerLevel(Field field)
{
    return field == Field::PowerMin || field == Field::PowerMax;
}
constexpr bool isRequired(Field field)
{
    return field == Field::Curr || field == Field::St || field == Field::Max;
}

using FieldValue = std::optional<Hundredths>;

/// "13.7", "3" for a power level, or `absent`.
std::string showValue(Field field, FieldValue value, std::string_view absent = tr("none"));
/// Throws an Error if the field cannot hold the value at all.
void requireFits(Field field, FieldValue value);

/// What a template says about one skill.
struct SkillValues
{
    Hundredths st;
    Hundredths max;
    std::optional<Hundredths> goOn;    ///< the Curr at which this skill opens its children
    std::optional<Hundredths> opensAt; ///< replaces the parent's GoOn, for this skill alone
    std::optional<int> powerMin;
    std::optional<int> powerMax;

    FieldValue get(Field field) const;
    void set(Field field, FieldValue value);
    bool operator==(const SkillValues &) const = default;
};

/// What the templates gave a character's row when it was made; it cannot be recovered later.
struct Baseline
{
    SkillValues values;
    std::string parent;

    bool operator==(const Baseline &) const = default;
};

/// One skill on a template's tree or a character's.
struct SkillRow
{
    std::string skill;
    int depth = 0;
    Hundredths curr;
    SkillValues values;
    bool held = false; ///< stays closed whatever its parent reaches
    std::optional<Instant> timerEnds;
    std::optional<Baseline> baseline; ///< absent on a skill that was learned in play
    std::string extra;

    bool isKnown() const { return curr.isPositive(); }
    bool timerRuns(Instant now) const { return timerEnds && now < *timerEnds; }
    bool hasPowerLevels() const { return values.powerMin || values.powerMax; }
    int lowestPower() const { return values.powerMin.value_or(1); }
    int highestPower() const { return values.powerMax.value_or(lowestPower()); }

    FieldValue get(Field field) const { return field == Field::Curr ? curr : values.get(field); }
    /// Only stores the value. To have branching follow, use setField().
    void set(Field field, FieldValue value);
    /// Whether the value is no longer the one that the templates gave.
    bool isCustomised(Field field) const;
    bool operator==(const SkillRow &) const = default;
};

} // namespace skillwright
