#pragma once

#include "engine/content/problem.h"
#include "engine/skills/ladders.h"

#include <Qt>

namespace skillwright {

/// What the item models tell their delegates. How each looks is up to the widgets.
enum ItemRole {
    KeyRole = Qt::UserRole, ///< RecordKey
    SeverityRole,           ///< Severity, of the worst problem here
    SourceRole,             ///< RecordKey of the template that supplied the value
    CustomisedRole,         ///< bool
    DimmedRole,             ///< bool
    FadedRole,              ///< bool: it has yet to happen
    BadgeRole,              ///< QString, a word or a count after the text
    RankBarRole,            ///< RankBarData
    HeatRole,               ///< double from 0 to 1, for the depth of its colour
    SortRole,
    ChoicesRole, ///< QStringList, to complete what is typed
    FilterRole,  ///< QString: all the words by which a row can be found
};

struct RankBarData
{
    Ladder ladder;
    std::optional<SkillValues> values;
    Hundredths curr;
};

} // namespace skillwright
