#include "engine/checks/record_checks.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/translation.h"
#include "engine/design/renaming.h"
#include "systems/experience/engine/belongings.h"

namespace skillwright {

namespace {

std::string faultInCategoryId(const std::string &id, bool isTaken)
{
    if (!isValidId(id))
        return tr("'{}' must start with a letter and have only a-z, 0-9 and _", id);
    return isTaken ? tr("Another category has the id '{}'", id) : std::string();
}

void checkExperienceRules(const Reporter &report, const Rules &rules)
{
    const ExperienceRules &experience = rules.parts.get<ExperienceRules>();
    checkLevelTable(report.at("levels", tr("Levels")), experience.levels);
    report.at("categories")
        .requireRange(tr("The number of categories"), countOf(experience.categories), 0,
                      limits::categories);
    for (int index = 0; index < countOf(experience.categories); ++index) {
        const Category &category = experience.categories[index];
        const Reporter atCategory = report.at("categories").at(index, category.title());
        if (const std::string fault =
                faultInCategoryId(category.id, experience.find(category.id) != &category);
            !fault.empty())
            atCategory.error(fault);
        if (category.stats.empty())
            atCategory.error(tr("A category needs at least one stat"));
        for (const std::string &stat : category.stats)
            atCategory.requireOneOf(tr("stat"), stat, rules.stats.keys());
        if (!category.levels.empty())
            checkLevelTable(atCategory, category.levels);
    }
}

void checkLesson(const Reporter &report, const Lesson &lesson)
{
    report.at("skill").requireRecord({RecordKind::Skill, lesson.skill});
    if (!lesson.st.isPositive() || lesson.st > lesson.max)
        report.at("st").error(tr("St must be above 0, and no more than Max"));
}

void checkBelongings(const Reporter &report, const Character &character)
{
    const Content &content = report.content();
    for (const std::string &id : character.equipment) {
        const Item *item = content.items.find(id);
        if (const std::string reason = item ? whyForbidden(*item, character, content) : "";
            !reason.empty())
            report.at("equipment").warning(reason);
    }
    for (const auto &[category, amount] : character.parts.get<ExperienceCharacter>().experience) {
        if (hasExperience(content.rules()) && amount > 0
            && !content.rules().parts.get<ExperienceRules>().find(category))
            report.at("experience")
                .warning(
                    tr("The rules have no category '{}', so its {} experience counts for nothing",
                       category, showCount(amount)));
    }
    for (const std::string &skill : character.parts.get<ExperienceCharacter>().toolSkills) {
        if (character.skills.find(skill) && lacksTool(character, skill, content))
            report.at("equipment")
                .warning(tr("{} is held in a tool, and cannot be used until one is carried",
                            content.skills.nameOf(skill)));
    }
}

void checkLevels(const Reporter &report, const OrderedMap<int> &levels)
{
    const Rules &rules = report.content().rules();
    for (const auto &[id, level] : hasExperience(rules) ? levels : OrderedMap<int>()) {
        report.requireOneOf(tr("category"), id, rules.parts.get<ExperienceRules>().ids());
        if (const Category *category = rules.parts.get<ExperienceRules>().find(id))
            report.requireRange(tr("The level in {}", category->title()), level, 1,
                                countOf(rules.parts.get<ExperienceRules>().levelsOf(*category)));
    }
}

class ExperienceChecks : public SystemChecks
{
    void ofRules(const Reporter &report, const Rules &rules) const override
    {
        if (hasExperience(rules))
            checkExperienceRules(report.at("experience", tr("Experience")), rules);
    }

    void ofSkill(const Reporter &report, const SkillDefinition &skill) const override
    {
        const auto &experienceSkill = skill.parts.get<ExperienceSkill>();
        const Rules &rules = report.content().rules();
        if (!hasExperience(rules))
            return;
        if (!experienceSkill.category.empty())
            report.at("category")
                .requireOneOf(tr("category"), experienceSkill.category,
                              rules.parts.get<ExperienceRules>().ids());
        report.at("experience")
            .requireRange(tr("The experience"), experienceSkill.experience, 0, limits::number);
    }

    void ofItem(const Reporter &report, const Item &item) const override
    {
        const auto &[tool, scroll] = item.parts.get<ExperienceItem>();
        if (tool)
            checkLesson(report.at("tool", tr("Tool")), *tool);
        if (scroll)
            checkLesson(report.at("scroll", tr("Scroll")), *scroll);
    }

    void ofTemplate(const Reporter &report, const Template &source) const override
    {
        for (int index = 0; const std::string &tool : source.parts.get<ExperienceTemplate>().tools)
            report.at("tools", tr("Tools")).at(index++).requireRecord({RecordKind::Item, tool});
    }

    void ofCharacter(const Reporter &report, const Character &character) const override
    {
        checkBelongings(report, character);
    }

    void ofFighter(const Reporter &report, const Fighter &fighter,
                   const Character &made) const override
    {
        checkLevels(report.at("levels"), fighter.parts.get<ExperienceFighter>().levels);
        checkBelongings(report, made);
    }
};

} // namespace

void addExperienceChecks(Registry &registry)
{
    registry.add(NamedInRules{
        categoryPrefix, trNoop("Experience category"), "/rules/experience/categories",
        [](const Rules &rules) { return rules.parts.get<ExperienceRules>().ids(); },
        [](const std::string &id, const Rules &rules) {
            return faultInCategoryId(
                id, std::ranges::count(rules.parts.get<ExperienceRules>().ids(), id) > 1);
        }});
    registry.implement<SystemChecks, ExperienceChecks>();
}

} // namespace skillwright
