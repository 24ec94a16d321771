#pragma once

#include "engine/content/skill_tree.h"
#include <string>
#include <vector>

namespace skillwright {

/// Whether a raise by staff and a rise in the game are both kept. That takes knowing for certain
/// that the rise is not the raise itself, come back.
enum class Raises {
    Conflict,
    AddUp, ///< unless the rise could hold the raise
    NeverSent
};

/// Works staff's swaps, holds and raises out again, from what the game has now.
///
/// `own` is what staff have made of `base`. Both are moved on, so that what staff meant is the
/// difference between them still, and no longer conflicts with `inGame`.
void followIntents(SkillTree &base, SkillTree &own, const SkillTree &inGame, Raises raises);

/// Opens the rows that staff have added or changed, if their parents have got far enough meanwhile.
void openOverdue(SkillTree &merged, const SkillTree &base, const SkillTree &own);

} // namespace skillwright
