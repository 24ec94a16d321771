#include "engine/skills/player_sheet.h"

namespace skillwright {

std::vector<PlayerLine> playerSheet(const SkillTree &tree, const Catalogue &catalogue,
                                    const Ladders &ladders, Instant now)
{
    std::vector<PlayerLine> lines;
    for (const SkillRow &row : tree) {
        if (row.isKnown()) {
            lines.push_back({(row.depth > 0 ? "." : "") + catalogue.nameOf(row.skill),
                             ladders.rankNameOf(row.skill, row.curr), row.timerRuns(now),
                             groupOf(row.skill, catalogue)});
        }
    }
    return lines;
}

std::string groupOf(const std::string &skill, const Catalogue &catalogue)
{
    const SkillDefinition *definition = catalogue.find(skill);
    return definition ? definition->group : std::string();
}

std::string dottedName(const SkillRow &row, const Catalogue &catalogue)
{
    std::string name;
    for (int level = 0; level < row.depth; ++level)
        name += ". ";
    return name + catalogue.nameOf(row.skill);
}

} // namespace skillwright
