#pragma once

#include "engine/skills/branching.h"

/// Edits to a tree, each followed by whatever branching it causes. They serve templates too:
/// nothing is known there, so nothing branches. Each throws an Error, and changes nothing, if it
/// cannot be done.
namespace skillwright {

Branchings setField(SkillTree &tree, int position, Field field, FieldValue value);

/// Sets several values of one row, and only then branches, so that their order does not matter.
Branchings setFields(SkillTree &tree, int position,
                     const std::vector<std::pair<Field, FieldValue>> &values);

/// Holding a skill keeps it closed; releasing it opens it if it is due.
Branchings setHeld(SkillTree &tree, int position, bool held);

/// Adds a skill under `parent`, ahead of its child `before` or last.
Branchings addSkill(SkillTree &tree, SkillRow row, int parent, int before = SkillTree::none);

/// Removes one skill. Its children take its place, and keep their values.
Branchings removeSkill(SkillTree &tree, int position);

/// The same for several, given in the order of the tree. Nothing branches until all are gone.
Branchings removeSkills(SkillTree &tree, const std::vector<int> &positions);

/// Moves a skill with its branches under `parent`, ahead of its child `before` or last.
Branchings moveSkill(SkillTree &tree, int position, int parent, int before = SkillTree::none);

/// The same for several separate branches, given in the order of the tree.
Branchings moveSkills(SkillTree &tree, const std::vector<int> &positions, int parent, int before);

/// Puts back the values that the templates gave. Curr is the player's, and stays.
Branchings resetToBaseline(SkillTree &tree, int position);

/// A row to be added, with the values laid over it. One that starts known takes its St as Curr,
/// unless a Curr is among the values.
SkillRow withValues(SkillRow row, const std::vector<std::pair<Field, FieldValue>> &values,
                    bool startsKnown);

/// The skills that are known in `after` and were not in `before`, under a parent that is due.
Branchings branchedBetween(const SkillTree &before, const SkillTree &after);

} // namespace skillwright
