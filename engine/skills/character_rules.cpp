#include "engine/skills/character_rules.h"

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/formulas/formula.h"
#include "engine/skills/loadout.h"

namespace skillwright {

void equipNew(Character &character, const Content &content)
{
    for (const CharacterRules *system : implementationsOf<CharacterRules>())
        system->equipNew(character, content);
}

void followEquipment(Character &character, const Content &content)
{
    for (const CharacterRules *system : implementationsOf<CharacterRules>())
        system->followEquipment(character, content);
}

void followTree(Character &character, const SkillTree &before)
{
    for (const CharacterRules *system : implementationsOf<CharacterRules>())
        system->followTree(character, before);
}

void dropPossessions(Character &character)
{
    for (const CharacterRules *system : implementationsOf<CharacterRules>())
        system->dropPossessions(character);
}

bool lacksMeans(const Character &character, const std::string &skill, const Content &content)
{
    return std::ranges::any_of(implementationsOf<CharacterRules>(),
                               [&](const CharacterRules *system) {
                                   return system->lacksMeans(character, skill, content);
                               });
}

void requireMeans(const Character &character, const std::string &skill, const Content &content)
{
    if (lacksMeans(character, skill, content))
        throw Error(
            tr("{} cannot use {} without its tool", character.name, content.skills.nameOf(skill)));
}

Character asItActs(Character character, const Content &content)
{
    followEquipment(character, content);
    for (int position = 0; position < character.skills.size(); ++position) {
        if (SkillRow &row = character.skills[position]; lacksMeans(character, row.skill, content)) {
            row.curr = {};
            row.held = true;
        }
    }
    return character;
}

std::vector<Modifier> termsOf(Maximum which, const Character &character, const Loadout &loadout,
                              const Rules &rules, const Catalogue &catalogue)
{
    Formula base(which == Maximum::Health ? healthFormula : manaFormula, rules, catalogue);
    std::vector<Modifier> terms{{trNoop("base"), base.whole({.self = &character})}};
    for (const CharacterRules *system : implementationsOf<CharacterRules>())
        system->addToMaximum(terms, which, character, loadout, rules, catalogue);
    return terms;
}

int maximumFrom(const std::vector<Modifier> &terms, int least)
{
    // A formula that gives too little is a fault of its own, which must not be hidden.
    return std::clamp(sumOf(terms), std::min(least, terms.front().amount), limits::number);
}

} // namespace skillwright
