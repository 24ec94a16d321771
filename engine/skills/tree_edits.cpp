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
        throw Error(tr("'{}' is on this tree already", row.skill));
    for (const Field field : allFields)
        requireFits(field, row.get(field));
    tree.insert(std::move(row), parent, before);
    return afterNewChild(tree, parent);
}

Branchings removeSkill(SkillTree &tree, int position)
{
    return removeSkills(tree, {position});
}

Branchings removeSkills(SkillTree &tree, const std::vector<int> &positions)
{
    std::vector<std::string> orphans;
    for (int position = 0; position < tree.size(); ++position) {
        if (!contains(positions, position) && contains(positions, tree.parentOf(position)))
            orphans.push_back(tree[position].skill);
    }
    for (auto position = positions.rbegin(); position != positions.rend(); ++position)
        tree.eraseRow(*position);
    Branchings opened;
    for (const std::string &orphan : orphans)
        appendAll(opened, afterNewChild(tree, tree.parentOf(tree.positionOf(orphan))));
    return opened;
}

Branchings moveSkill(SkillTree &tree, int position, int parent, int before)
{
    return moveSkills(tree, {position}, parent, before);
}

Branchings moveSkills(SkillTree &tree, const std::vector<int> &positions, int parent, int before)
{
    // What they go ahead of must itself stay.
    while (contains(positions, before)) {
        const int next = tree.endOfBranch(before);
        before = next < tree.endOfBranch(parent) ? next : SkillTree::none;
    }
    SkillTree branches;
    SkillTree rest = tree;
    bool hasNewChild = false;
    for (const int position : positions) {
        if (parent >= position && parent < tree.endOfBranch(position))
            throw Error(tr("A skill cannot become a branch of itself"));
        hasNewChild |= tree.parentOf(position) != parent;
        rest.eraseBranch(position - branches.size());
        branches.insert(tree.branchAt(position), SkillTree::none);
    }
    const auto inRest = [&](int other) {
        int shifted = other;
        for (const int position : positions)
            shifted -= position < other ? tree.endOfBranch(position) - position : 0;
        return shifted;
    };
    const int newParent = inRest(parent);
    rest.insert(branches, newParent, inRest(before));
    tree = std::move(rest);
    return hasNewChild ? afterNewChild(tree, newParent) : Branchings();
}

Branchings resetToBaseline(SkillTree &tree, int position)
{
    std::vector<std::pair<Field, FieldValue>> values;
    for (const Field field : templateFields) {
        if (tree[position].isCustomised(field))
            values.emplace_back(field, tree[position].baseline->values.get(field));
    }
    return setFields(tree, position, values);
}

SkillRow withValues(SkillRow row, const std::vector<std::pair<Field, FieldValue>> &values,
                    bool startsKnown)
{
    for (const auto &[field, value] : values) {
        requireFits(field, value);
        row.set(field, value);
        startsKnown &= field != Field::Curr;
    }
    if (startsKnown)
        row.curr = row.values.st;
    return row;
}

Branchings branchedBetween(const SkillTree &before, const SkillTree &after)
{
    Branchings opened;
    for (int position = 0; position < after.size(); ++position) {
        const SkillRow &row = after[position];
        if (!row.isKnown() || row.curr != row.values.st || before.currOf(row.skill).isPositive())
            continue;
        const std::optional<Hundredths> point = openingPoint(after, position);
        if (point && after[after.parentOf(position)].curr >= *point)
            opened.push_back({after.parentSkillOf(position), row.skill});
    }
    return opened;
}

} // namespace skillwright
