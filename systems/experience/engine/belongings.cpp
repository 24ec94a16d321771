#include "systems/experience/engine/belongings.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/formulas/formula.h"
#include "engine/skills/bases.h"
#include "engine/skills/tree_edits.h"

namespace skillwright {
namespace {

bool hasToolFor(const std::string &skill, const std::vector<std::string> &ids,
                const Content &content)
{
    return std::ranges::any_of(ids, [&](const std::string &id) {
        const Item *item = content.items.find(id);
        return item && item->parts.get<ExperienceItem>().tool
               && item->parts.get<ExperienceItem>().tool->skill == skill;
    });
}

std::vector<Template> templatesOf(const Character &character, const Content &content)
{
    std::vector<Template> sources;
    sources.reserve(templateKinds.size());
    for (const RecordKind kind : templateKinds)
        sources.push_back(wholeTemplate(content, {kind, character.lineage[kind]}));
    return sources;
}

/// Returns false if the skill was known already.
bool open(SkillTree &tree, const Lesson &lesson)
{
    if (tree.currOf(lesson.skill).isPositive())
        return false;
    if (!tree.find(lesson.skill))
        tree.append({.skill = lesson.skill, .values = {lesson.st, lesson.max}});
    const int position = tree.positionOf(lesson.skill);
    tree[position].held = false;
    setField(tree, position, Field::Curr, std::max(tree[position].values.st, lesson.st));
    return true;
}

} // namespace

std::string flagAgainst(const Item &item, const std::vector<std::string> &flags, const Rules &rules)
{
    // A shield's own protection does not make it armour.
    const std::array is{item.weapon.has_value(),
                        !item.armour.empty() && !item.shield && !item.weapon,
                        item.shield.has_value()};
    for (size_t sort = 0; sort < is.size() && hasExperience(rules); ++sort) {
        if (is.at(sort) && contains(flags, forbiddingFlags.at(sort)))
            return std::string(forbiddingFlags.at(sort));
    }
    return {};
}

std::string whyForbidden(const Item &item, const Character &character, const Content &content)
{
    const std::string flag = flagAgainst(item, character.flags, content.rules());
    if (flag.empty())
        return {};
    for (const Template &source : templatesOf(character, content)) {
        if (contains(source.flags, flag))
            return tr("{} cannot be used: {} gives the flag {}", item.name, source.name, flag);
    }
    return tr("{} cannot be used: {} has the flag {}", item.name, character.name, flag);
}

bool lacksTool(const Character &character, const std::string &skill, const Content &content)
{
    return hasExperience(content.rules())
           && contains(character.parts.get<ExperienceCharacter>().toolSkills, skill)
           && !hasToolFor(skill, character.equipment, content);
}

void learnFromTools(Character &character, const Content &content)
{
    for (const std::string &id : character.equipment) {
        const Item *item = content.items.find(id);
        if (hasExperience(content.rules()) && item && item->parts.get<ExperienceItem>().tool
            && open(character.skills, *item->parts.get<ExperienceItem>().tool))
            appendOnce(character.parts.get<ExperienceCharacter>().toolSkills,
                       item->parts.get<ExperienceItem>().tool->skill);
    }
}

std::optional<int> chanceToLearn(const Character &character, const SkillDefinition &skill,
                                 const Content &content)
{
    if (!skill.spell)
        return std::nullopt;
    Formula chance(skill.spell->pool == gracePool ? learnPrayerFormula : learnSpellFormula,
                   content.rules(), content.skills);
    return std::clamp(chance.whole({.self = &character}), 0, 100);
}

void learnInnately(Character &character, const Lesson &lesson)
{
    open(character.skills, lesson);
    std::erase(character.parts.get<ExperienceCharacter>().toolSkills, lesson.skill);
}

void releaseRemovedSkills(Character &character, const SkillTree &before)
{
    std::erase_if(character.parts.get<ExperienceCharacter>().toolSkills,
                  [&](const std::string &skill) {
                      return before.find(skill) && !character.skills.find(skill);
                  });
}

void giveTools(Character &character, const Content &content)
{
    if (!hasExperience(content.rules()))
        return;
    const std::vector<Template> sources = templatesOf(character, content);
    for (const Template &source : sources) {
        for (const std::string &tool : source.parts.get<ExperienceTemplate>().tools)
            appendOnce(character.equipment, tool);
    }
    for (const SkillRow &row : character.skills) {
        if (std::ranges::all_of(sources, [&](const Template &source) {
                return !source.skills.find(row.skill)
                       || hasToolFor(row.skill, source.parts.get<ExperienceTemplate>().tools,
                                     content);
            }))
            character.parts.get<ExperienceCharacter>().toolSkills.push_back(row.skill);
    }
    learnFromTools(character, content);
}

} // namespace skillwright
