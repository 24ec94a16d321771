#pragma once

#include "engine/content/skill_definition.h"
#include "engine/content/skill_tree.h"
#include "engine/skills/ladders.h"

namespace skillwright {

/// A skill as its player sees it: a rank, and no numbers.
struct PlayerLine
{
    std::string name; ///< with a leading period if the skill branched from another
    std::string rank;
    bool timerRuns = false;

    bool operator==(const PlayerLine &) const = default;
};

/// The known skills, in the order of the tree.
std::vector<PlayerLine> playerSheet(const SkillTree &tree, const Catalogue &catalogue,
                                    const Ladders &ladders, Instant now);

/// A row's name on the staff sheet, with a dot for each level of depth: ". . Sneak".
std::string dottedName(const SkillRow &row, const Catalogue &catalogue);

} // namespace skillwright
