#pragma once

#include "models/design/design_tables.h"
#include "models/pictures/picture.h"

#include <QRect>

namespace skillwright {

/// A bar for each skill, from when it is known to when it is capped, in a shade for each rank.
/// A line drops from a parent's bar at the moment that each of its branches opens.
struct GrowthDiagram
{
    Q_DECLARE_TR_FUNCTIONS(GrowthDiagram)

public:
    Content content;
    SkillTree tree;
    std::vector<SkillGrowth> growth;
    GrowthTerms terms;
    GrowthCase which = GrowthCase::Expected;

    Picture picture(int width, const Ink &ink) const;
    /// The row at that height in the picture; none if there is none.
    int rowAt(int y, const Ink &ink) const;
};

} // namespace skillwright
