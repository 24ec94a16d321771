#pragma once

#include "engine/content/skill_tree.h"

#include <algorithm>

namespace skillwright {

/// A skill became known because its parent reached the point at which it opens.
struct Branching
{
    std::string parent;
    std::string skill;

    bool operator==(const Branching &) const = default;
};

using Branchings = std::vector<Branching>;

/// The parent's Curr at which a row opens. None at the top level, or if nothing gives one.
std::optional<Hundredths> openingPoint(const SkillTree &tree, int position);

inline std::optional<Hundredths> openingPoint(const SkillValues &child, const SkillValues &parent)
{
    return child.opensAt ? child.opensAt : parent.goOn;
}

/// Whether a known parent comes to open the child, by growing if need be.
inline bool opensByGrowth(const SkillValues &child, const SkillValues &parent)
{
    const std::optional<Hundredths> point = openingPoint(child, parent);
    return point && child.st.isPositive() && *point <= std::max(parent.st, parent.max);
}

/// Opens the row if its parent has reached its opening point, and then its children in turn.
Branchings openIfDue(SkillTree &tree, int position);
/// Opens each child of the row that is due.
Branchings branchFrom(SkillTree &tree, int position);

} // namespace skillwright
