#include "engine/experience/belongings.h"

#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/formulas/formula.h"
#include "engine/skills/tree_edits.h"

namespace skillwright {
namespace {

bool hasToolFor(const std::string &skill, const std::vector<std::string> &ids,
                const Content &content)
{
    return std::ranges::any_of(ids, [&](const std::string &id) {
        const Item *item = content.items.find(id);
        return item && item->tool && item->tool->skill == skill;
    });
}

std::vector<const Template *> templatesOf(const Character &character, const Content &content)
{
    std::vector<const Template *> sources;
    for (const RecordKind kind : templateKinds) {
        if (const Template *source = content.templates(kind).find(character.lineage[kind]))
            sources.push_back(source);
    }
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
    for (size_t sort = 0; sort < is.size() && rules.hasExperience(); ++sort) {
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
    for (const Template *source : templatesOf(character, content)) {
        if (contains(source->flags, flag))
            return format("{} cannot be used: {} gives the flag {}", item.name, source->name, flag);
    }
    return format("{} cannot be used: {} has the flag {}", item.name, character.name, flag);
}

bool lacksTool(const Character &character, const std::string &skill, const Content &content)
{
    return content.rules().hasExperience() && contains(character.toolSkills, skill)
           && !hasToolFor(skill, character.equipment, content);
}

void requireTool(const Character &character, const std::string &skill, const Content &content)
{
    if (lacksTool(character, skill, content))
        throw Error(format("{} cannot use {} without its tool", character.name,
                           content.skills.nameOf(skill)));
}

void learnFromTools(Character &character, const Content &content)
{
    for (const std::string &id : character.equipment) {
        const Item *item = content.items.find(id);
        if (content.rules().hasExperience() && item && item->tool
            && open(character.skills, *item->tool))
            appendOnce(character.toolSkills, item->tool->skill);
    }
}

Character withToolsInHand(Character character, const Content &content)
{
    learnFromTools(character, content);
    for (int position = 0; position < character.skills.size(); ++position) {
        if (SkillRow &row = character.skills[position]; lacksTool(character, row.skill, content)) {
            row.curr = {};
            row.held = true;
        }
    }
    return character;
}

std::optional<int> chanceToLearn(const Character &character, const SkillDefinition &skill,
                                 const Content &content)
{
    if (!skill.spell)
        return std::nullopt;
    Formula chance(skill.spell->pool == gracePool ? FormulaId::LearnPrayer : FormulaId::LearnSpell,
                   content.rules(), content.skills);
    return std::clamp(chance.whole({.self = &character}), 0, 100);
}

void learnInnately(Character &character, const Lesson &lesson)
{
    open(character.skills, lesson);
    std::erase(character.toolSkills, lesson.skill);
}

void releaseRemovedSkills(Character &character, const SkillTree &before)
{
    std::erase_if(character.toolSkills, [&](const std::string &skill) {
        return before.find(skill) && !character.skills.find(skill);
    });
}

void giveTools(Character &character, const Content &content)
{
    if (!content.rules().hasExperience())
        return;
    const std::vector<const Template *> sources = templatesOf(character, content);
    for (const Template *source : sources) {
        for (const std::string &tool : source->tools)
            appendOnce(character.equipment, tool);
    }
    for (const SkillRow &row : character.skills) {
        if (std::ranges::all_of(sources, [&](const Template *source) {
                return !source->skills.find(row.skill)
                       || hasToolFor(row.skill, source->tools, content);
            }))
            character.toolSkills.push_back(row.skill);
    }
    learnFromTools(character, content);
}

std::string portraitOf(const Character &character, const Content &content)
{
    const Template *profession = content.classes.find(character.lineage.classId);
    return character.portrait.empty() && profession ? profession->portrait : character.portrait;
}

} // namespace skillwright
