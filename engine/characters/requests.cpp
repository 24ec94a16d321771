#include "engine/characters/requests.h"

#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/skills/tree_edits.h"

namespace skillwright {
namespace {

Branchings open(SkillTree &tree, int position)
{
    SkillRow &row = tree[position];
    row.held = false;
    row.curr = row.values.st;
    return branchFrom(tree, position);
}

} // namespace

Branchings swapSkill(SkillTree &tree, int position, SkillRow fresh, SwapChoices choices)
{
    if (tree.find(fresh.skill))
        throw Error(tr("'{}' is on this tree already", fresh.skill));
    const SkillRow old = tree[position];
    fresh.depth = old.depth;
    fresh.held = old.held;
    fresh.values.opensAt = old.values.opensAt;
    if (choices.keepsBranches)
        fresh.values.goOn = old.values.goOn;
    fresh.curr = old.isKnown() ? fresh.values.st : Hundredths();
    if (choices.keepsProgress) {
        fresh.curr = old.curr;
        fresh.timerEnds = old.timerEnds;
        fresh.values.st = old.values.st;
        fresh.values.max = old.values.max;
    }
    while (!choices.keepsBranches && tree.endOfBranch(position) > position + 1)
        tree.eraseBranch(position + 1);
    tree[position] = std::move(fresh);
    return branchFrom(tree, position);
}

Branchings learnFrom(SkillTree &tree, const SkillTree &source, int position, bool withBranches)
{
    SkillTree result = tree;
    const int end = withBranches ? source.endOfBranch(position) : position + 1;
    for (int each = position; each < end; ++each) {
        SkillRow row = source[each];
        if (result.find(row.skill))
            continue;
        if (each == position)
            row.values.opensAt.reset();
        result.insert(row, each == position ? SkillTree::none
                                            : result.positionOf(source.parentSkillOf(each)));
    }
    if (const int learned = result.positionOf(source[position].skill); !result[learned].isKnown()) {
        result[learned].held = false;
        result[learned].curr = result[learned].values.st;
    }
    if (result == tree)
        throw Error(tr("The character knows that already"));
    Branchings opened;
    for (int each = position; each < end; ++each)
        appendAll(opened, branchFrom(result, result.positionOf(source[each].skill)));
    tree = std::move(result);
    return opened;
}

bool hasClosedBranch(const SkillTree &tree, int position)
{
    const auto isClosed = [&](int each) { return !tree[each].isKnown(); };
    return isClosed(position) || std::ranges::any_of(tree.childrenOf(position), isClosed);
}

Branchings branchNow(SkillTree &tree, int position)
{
    std::vector<int> closed =
        tree[position].isKnown() ? tree.childrenOf(position) : std::vector{position};
    // A held child was taken away on purpose, so it opens only when it is the one chosen.
    std::erase_if(closed, [&](int row) {
        return tree[row].isKnown() || (tree[row].held && row != position);
    });
    if (closed.empty())
        throw Error(tr("It has no closed branch to open"));
    Branchings opened;
    for (const int row : closed) {
        if (tree[row].depth > 0)
            opened.push_back({tree.parentSkillOf(row), tree[row].skill});
        appendAll(opened, open(tree, row));
    }
    return opened;
}

bool isAboutToBranch(const SkillTree &tree)
{
    for (int position = 0; position < tree.size(); ++position) {
        if (tree[position].isKnown() || tree[position].held)
            continue;
        if (const std::optional<Hundredths> point = openingPoint(tree, position)) {
            const SkillRow &parent = tree[tree.parentOf(position)];
            if (parent.isKnown()
                && *point <= std::min(parent.values.max, parent.curr + Hundredths::fromWhole(1)))
                return true;
        }
    }
    return false;
}

Branchings setPowerLevels(SkillTree &tree, int position, int lowest, int highest)
{
    if (lowest > highest)
        throw Error(tr("The lowest power, {}, is above the highest, {}", lowest, highest));
    return setFields(tree, position,
                     {{Field::PowerMin, Hundredths::fromWhole(lowest)},
                      {Field::PowerMax, Hundredths::fromWhole(highest)}});
}

bool takesPowerLevels(const SkillRow &row, const Catalogue &catalogue)
{
    const SkillDefinition *skill = catalogue.find(row.skill);
    return row.hasPowerLevels() || (skill && skill->spell);
}

} // namespace skillwright
