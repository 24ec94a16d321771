#pragma once

#include "engine/content/skill_definition.h"
#include "engine/content/skill_tree.h"
#include "engine/skills/ladders.h"
#include <algorithm>

namespace skillwright {

/// A skill as its player sees it: a rank, and no numbers.
struct PlayerLine
{
    std::string name; ///< with a leading period if the skill branched from another
    std::string rank;
    bool timerRuns = false;
    std::string group;

    bool operator==(const PlayerLine &) const = default;
};

/// The known skills, in the order of the tree.
std::vector<PlayerLine> playerSheet(const SkillTree &tree, const Catalogue &catalogue,
                                    const Ladders &ladders, Instant now);

/// Puts lines in the order of the rules' groups, and those of no group last.
template<class Line>
void sortByGroup(std::vector<Line> &lines, const Rules &rules)
{
    std::ranges::stable_sort(lines, {}, [&](const Line &line) {
        return std::ranges::find(rules.groups, line.group, &SkillGroup::name);
    });
}

/// Empty if it has none, or is not in the catalogue.
std::string groupOf(const std::string &skill, const Catalogue &catalogue);

/// A row's name on the staff sheet, with a dot for each level of depth: ". . Sneak".
std::string dottedName(const SkillRow &row, const Catalogue &catalogue);

} // namespace skillwright
