#include "models/history/bulk_edit.h"

#include "engine/core/error.h"
#include "engine/skills/character_rules.h"
#include "engine/skills/merge.h"
#include "engine/skills/tree_edits.h"

namespace skillwright {

void BulkEdit::apply(Character &character, const Content &content) const
{
    SkillTree &tree = character.skills;
    const int position = tree.positionOf(skill);
    if ((position == SkillTree::none) != (action == Action::Add))
        return;
    // Raising or setting Curr must not teach a skill to those who have yet to branch it.
    if (action <= Action::Raise && field == Field::Curr && !tree[position].isKnown())
        return;
    try {
        switch (action) {
        case Action::Set:
            setField(tree, position, field, value);
            break;
        case Action::Raise:
            if (const FieldValue old = tree[position].get(field))
                setField(tree, position, field, *old + value.value_or(Hundredths()));
            break;
        case Action::Add:
            addSkill(
                tree,
                withValues({.skill = skill, .values = suggestedValues(content, skill)}, {}, true),
                SkillTree::none);
            break;
        case Action::Remove:
            removeSkill(tree, position);
            break;
        case Action::ClearTimer:
            tree[position].timerEnds.reset();
            break;
        }
    } catch (const Error &error) {
        throw Error(character.name + ": " + error.what());
    }
}

void BulkEdit::collect(Revisions &revisions, const Character &character,
                       const Content &content) const
{
    Character after = character;
    apply(after, content);
    followTree(after, character.skills);
    if (after != character)
        revisions.push_back({character, std::move(after)});
}

} // namespace skillwright
