#include "engine/skills/branching.h"

#include "engine/core/lists.h"

namespace skillwright {

std::optional<Hundredths> openingPoint(const SkillTree &tree, int position)
{
    const int parent = tree.parentOf(position);
    if (parent == SkillTree::none)
        return std::nullopt;
    return openingPoint(tree[position].values, tree[parent].values);
}

Branchings openIfDue(SkillTree &tree, int position)
{
    SkillRow &row = tree[position];
    const std::optional<Hundredths> point = openingPoint(tree, position);
    if (!point || row.isKnown() || row.held || !row.values.st.isPositive())
        return {};
    const SkillRow &parent = tree[tree.parentOf(position)];
    if (!parent.isKnown() || parent.curr < *point)
        return {};
    row.curr = row.values.st;
    Branchings opened{{parent.skill, row.skill}};
    appendAll(opened, branchFrom(tree, position));
    return opened;
}

Branchings branchFrom(SkillTree &tree, int position)
{
    Branchings opened;
    for (const int child : tree.childrenOf(position))
        appendAll(opened, openIfDue(tree, child));
    return opened;
}

} // namespace skillwright
