#include "systems/experience/engine/experience_play.h"

#include "engine/checks/checks.h"
#include "engine/core/text.h"
#include "engine/skills/carrying.h"
#include "engine/skills/character_rules.h"
#include "systems/experience/engine/awarder.h"
#include "systems/experience/engine/belongings.h"
#include "systems/experience/engine/levels.h"

namespace skillwright {

Sandbox::Lines earn(Sandbox &sandbox, const std::string &skill, Points amount)
{
    const Content &content = sandbox.content();
    Character &character = sandbox.character();
    requireSystem(content.rules(), experienceSystem);
    requireMeans(character, skill, content);
    if (const std::optional<Award> award =
            Awarder(content.rules(), content.skills, sandbox.ladders())
                .award(character, skill, amount))
        return tell(*award, content.rules(), content.skills, true);
    const SkillDefinition *definition = content.skills.find(skill);
    return {tr("[No experience from {}: {}]", content.skills.nameOf(skill),
               !character.skills.currOf(skill).isPositive() ? tr("the skill is not known")
               : definition && !definition->parts.get<ExperienceSkill>().category.empty()
                   ? tr("it comes to nothing")
                   : tr("it feeds no category"))};
}

Sandbox::Lines lose(Sandbox &sandbox, Points amount)
{
    const Content &content = sandbox.content();
    Character &character = sandbox.character();
    requireSystem(content.rules(), experienceSystem);
    const ExperienceRules &rules = content.rules().parts.get<ExperienceRules>();
    Sandbox::Lines lines;
    for (const auto &[category, paid] : loseExperience(character, amount, rules))
        lines.push_back(tr("[{} loses {}, and is at level {}]", rules.find(category)->title(),
                           showCount(paid), levelIn(category, character, rules)));
    return lines.empty() ? Sandbox::Lines{tr("[There is nothing to lose]")} : lines;
}

Sandbox::Lines readScroll(Sandbox &sandbox, const std::string &scroll)
{
    const Content &content = sandbox.content();
    Character &character = sandbox.character();
    requireSystem(content.rules(), experienceSystem);
    const Item &item = sandbox.itemCalled(scroll);
    if (!item.parts.get<ExperienceItem>().scroll)
        throw Error(tr("{} is not a scroll", item.name));
    const SkillDefinition &skill =
        *content.skills.find(item.parts.get<ExperienceItem>().scroll->skill);
    if (character.skills.currOf(skill.id).isPositive()
        && !contains(character.parts.get<ExperienceCharacter>().toolSkills, skill.id))
        throw Error(tr("{} knows {} already", character.name, skill.name));

    Sandbox::Lines lines;
    bool learns = true;
    if (const std::optional<int> chance = chanceToLearn(character, skill, content)) {
        const CheckRoll roll = sandbox.roll(100, *chance);
        learns = roll.succeeded();
        lines.push_back(tr("[Learning: d100 = {} against {}]", roll.roll, roll.target));
    }
    takeOne(character.equipment, scroll);
    if (learns)
        learnInnately(character, *item.parts.get<ExperienceItem>().scroll);
    lines.push_back(tr("[{} {} {}, and the scroll crumbles]", character.name,
                       learns ? tr("learns") : tr("fails to learn"), skill.name));
    return lines;
}

} // namespace skillwright
