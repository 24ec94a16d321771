#include "engine/skills/skill_check.h"

#include "engine/skills/character_rules.h"

namespace skillwright {

std::vector<Modifier> termsOfCheck(const Character &character, const std::string &skill,
                                   const Content &content)
{
    requireMeans(character, skill, content);
    std::vector<Modifier> terms{
        {content.skills.nameOf(skill), character.skills.currOf(skill).whole()}};
    for (const CharacterRules *system : implementationsOf<CharacterRules>())
        system->addToCheck(terms, character, skill, content);
    return terms;
}

} // namespace skillwright
