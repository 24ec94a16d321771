#pragma once

#include "engine/content/rules.h"
#include "engine/content/skill_row.h"
#include <algorithm>

/// Who wins when a later template lists a skill that an earlier one has.
namespace skillwright {

constexpr bool beats(Field field, Hundredths offer, Hundredths held, const MergeRules &rules)
{
    return field == Field::GoOn && rules.goOn == GoOnChoice::Lower ? offer < held : offer > held;
}

/// The top level wins over any parent; otherwise the first template does.
constexpr bool takesOverPlace(bool offersTopLevel, bool isAtTopLevel)
{
    return offersTopLevel && !isAtTopLevel;
}

/// A cap lowers Max, and St if need be.
constexpr void applyCap(SkillValues &values, Hundredths cap)
{
    values.max = std::min(values.max, cap);
    values.st = std::min(values.st, cap);
}

} // namespace skillwright
