#pragma once

#include "engine/content/skill_definition.h"
#include "engine/skills/branching.h"

/// The special requests that players make of staff, each as one edit. Like those of tree_edits.h,
/// each returns what branched, or throws an Error and changes nothing.
namespace skillwright {

struct SwapChoices
{
    bool keepsProgress = true; ///< Curr, the timer and the values; else it starts afresh
    bool keepsBranches = true; ///< else they leave with the old skill
};

/// Puts another skill in a row's place. `fresh` has its id, and the values to start afresh with.
Branchings swapSkill(SkillTree &tree, int position, SkillRow fresh, SwapChoices choices);

/// Learns the skill at a position of a template's tree: known at once, with or without its
/// branches. Skills that the character has already keep their place and their values.
Branchings learnFrom(SkillTree &tree, const SkillTree &source, int position, bool withBranches);

/// Whether the skill, or any of its children, is closed.
bool hasClosedBranch(const SkillTree &tree, int position);
/// Opens a closed skill, or a known skill's closed children, whatever GoOn says.
Branchings branchNow(SkillTree &tree, int position);

/// Whether some branch would open within one more point of its parent.
bool isAboutToBranch(const SkillTree &tree);

/// Whether it is a spell, or has been given power levels anyway.
bool takesPowerLevels(const SkillRow &row, const Catalogue &catalogue);
/// Sets a spell's lowest and highest level together.
Branchings setPowerLevels(SkillTree &tree, int position, int lowest, int highest);

} // namespace skillwright
