#include "engine/skills/unsent.h"

namespace skillwright {

SkillRow gameValuesOf(SkillRow row)
{
    row.depth = 0;
    row.baseline.reset();
    row.extra.clear();
    return row;
}

GameLink withValuesOf(const Character &character, GameLink link)
{
    link.lineage = character.lineage;
    for (const std::string &stat : link.stats.keys())
        link.stats[stat] = character.stats.valueOr(stat, link.stats[stat]);
    link.skills = character.skills;
    for (int position = 0; position < link.skills.size(); ++position) {
        const int depth = link.skills[position].depth;
        link.skills[position] = gameValuesOf(link.skills[position]);
        link.skills[position].depth = depth;
    }
    return link;
}

Character asInGame(const Character &character)
{
    if (!character.game)
        return character;
    Character result = character;
    result.lineage = character.game->lineage;
    for (const auto &[stat, value] : character.game->stats)
        result.stats[stat] = value;
    result.skills = character.game->skills;
    for (int position = 0; position < result.skills.size(); ++position) {
        SkillRow &row = result.skills[position];
        if (const SkillRow *own = character.skills.find(row.skill)) {
            row.baseline = own->baseline;
            row.extra = own->extra;
        }
    }
    return result;
}

bool hasUnsentChanges(const Character &character)
{
    if (!character.game)
        return false;
    const GameLink &game = *character.game;
    const SkillTree &own = character.skills;
    if (character.lineage != game.lineage || own.size() != game.skills.size())
        return true;
    for (const auto &[stat, value] : game.stats) {
        if (character.stats.valueOr(stat, value) != value)
            return true;
    }
    for (int position = 0; position < own.size(); ++position) {
        const int there = game.skills.positionOf(own[position].skill);
        if (there == SkillTree::none
            || gameValuesOf(own[position]) != gameValuesOf(game.skills[there])
            || own.parentSkillOf(position) != game.skills.parentSkillOf(there))
            return true;
    }
    return false;
}

} // namespace skillwright
