#include "engine/skills/tree_edits.h"

#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"

namespace skillwright {
namespace {

Branchings afterNewChild(SkillTree &tree, int parent)
{
    return parent == SkillTree::none ? Branchings() : branchFrom(tree, parent);
}

} // namespace

Branchings setField(SkillTree &tree, int position, Field field, FieldValue value)
{
    return setFields(tree, position, {{field, value}});
}

Branchings setFields(SkillTree &tree, int position,
                     const std::vector<std::pair<Field, FieldValue>> &values)
{
    for (const auto &[field, value] : values)
        requireFits(field, value);

    bool mayOpen = false;
    bool mayOpenChildren = false;
    for (const auto &[field, value] : values) {
        tree[position].set(field, value);
        mayOpen |= field == Field::OpensAt;
        mayOpenChildren |= field == Field::Curr || field == Field::GoOn;
    }
    Branchings opened = mayOpen ? openIfDue(tree, position) : Branchings();
    if (mayOpenChildren)
        appendAll(opened, branchFrom(tree, position));
    return opened;
}

Branchings setHeld(SkillTree &tree, int position, bool held)
{
    tree[position].held = held;
    return openIfDue(tree, position);
}

Branchings addSkill(SkillTree &tree, SkillRow row, int parent, int before)
{
    if (tree.find(row.skill))
        throw Error(format("'{}' is on this tree already", row.skill));
    for (const Field field : allFields)
        requireFits(field, row.get(field));
    tree.insert(std::move(row), parent, before);
    return afterNewChild(tree, parent);
}

bool canMoveUnder(const SkillTree &tree, int position, int parent)
{
    return parent < position || parent >= tree.endOfBranch(position);
}

Branchings moveSkill(SkillTree &tree, int position, int parent, int before)
{
    if (!canMoveUnder(tree, position, parent))
        throw Error("A skill cannot become a branch of itself");
    if (before == position)
        return {};
    const bool changesParent = tree.parentOf(position) != parent;
    const SkillTree branch = tree.branchAt(position);
    const auto shifted = [&](int other) {
        return other > position ? other - branch.size() : other;
    };

    SkillTree moved = tree;
    moved.eraseBranch(position);
    moved.insert(branch, shifted(parent), shifted(before));
    tree = std::move(moved);
    return changesParent ? afterNewChild(tree, shifted(parent)) : Branchings();
}

Branchings branchedBetween(const SkillTree &before, const SkillTree &after)
{
    Branchings opened;
    for (int position = 0; position < after.size(); ++position) {
        const SkillRow &row = after[position];
        if (!row.isKnown() || before.currOf(row.skill).isPositive())
            continue;
        const std::optional<Hundredths> point = openingPoint(after, position);
        if (point && after[after.parentOf(position)].curr >= *point)
            opened.push_back({after.parentSkillOf(position), row.skill});
    }
    return opened;
}

} // namespace skillwright
