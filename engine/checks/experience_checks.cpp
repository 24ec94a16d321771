#include "engine/checks/record_checks.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/experience/belongings.h"

namespace skillwright {

void checkLevelTable(const Reporter &report, const LevelTable &table)
{
    report.requireRange("The number of levels", countOf(table), 1, limits::levels);
    if (!table.empty() && table.front() != 0)
        report.error("Level 1 must start at 0");
    if (const auto fall = std::ranges::adjacent_find(table, std::greater_equal());
        fall != table.end())
        report.error(format("Level {} starts at {}, which is not above the level before it",
                            fall - table.begin() + 2, fall[1]));
}

void checkExperienceRules(const Reporter &report, const Rules &rules)
{
    const ExperienceRules &experience = rules.experience;
    checkLevelTable(report.at("levels", "Levels"), experience.levels);
    report.at("categories")
        .requireRange("The number of categories", countOf(experience.categories), 0,
                      limits::categories);
    for (int index = 0; index < countOf(experience.categories); ++index) {
        const Category &category = experience.categories[index];
        const Reporter atCategory = report.at("categories").at(index, category.title());
        if (!isValidId(category.id))
            atCategory.error(
                format("'{}' must start with a letter and have only a-z, 0-9 and _", category.id));
        else if (experience.find(category.id) != &category)
            atCategory.error(format("Another category has the id '{}'", category.id));
        if (category.stats.empty())
            atCategory.error("A category needs at least one stat");
        for (const std::string &stat : category.stats)
            atCategory.requireOneOf("stat", stat, rules.stats.keys());
        if (!category.levels.empty())
            checkLevelTable(atCategory, category.levels);
    }
}

void checkLesson(const Reporter &report, const Lesson &lesson)
{
    report.at("skill").requireRecord({RecordKind::Skill, lesson.skill});
    if (!lesson.st.isPositive() || lesson.st > lesson.max)
        report.at("st").error("St must be above 0, and no more than Max");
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
    for (const auto &[category, amount] : character.experience) {
        if (content.rules().hasExperience() && amount > 0
            && !content.rules().experience.find(category))
            report.at("experience")
                .warning(format(
                    "The rules have no category '{}', so its {} experience counts for nothing",
                    category, showCount(amount)));
    }
    for (const std::string &skill : character.toolSkills) {
        if (character.skills.find(skill) && lacksTool(character, skill, content))
            report.at("equipment")
                .warning(format("{} is held in a tool, and cannot be used until one is carried",
                                content.skills.nameOf(skill)));
    }
}

} // namespace skillwright
