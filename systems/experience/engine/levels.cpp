#include "systems/experience/engine/levels.h"

#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/translation.h"

namespace skillwright {

int levelIn(const std::string &category, const Character &character, const ExperienceRules &rules)
{
    const Category *found = rules.find(category);
    return found
               ? levelAt(rules.levelsOf(*found),
                         character.parts.get<ExperienceCharacter>().experience.valueOr(category, 0))
               : 1;
}

Points totalExperience(const Character &character, const ExperienceRules &rules)
{
    Points total = 0;
    for (const Category &category : rules.categories)
        total += character.parts.get<ExperienceCharacter>().experience.valueOr(category.id, 0);
    return total;
}

int totalLevel(const Character &character, const ExperienceRules &rules)
{
    return levelAt(rules.levels, totalExperience(character, rules));
}

double LevelLine::share() const
{
    if (!next || *next <= levelStart)
        return 1;
    return std::clamp(static_cast<double>(amount - levelStart)
                          / static_cast<double>(*next - levelStart),
                      0.0, 1.0);
}

std::vector<LevelLine> levelLines(const Character &character, const Rules &rules)
{
    const auto &experience = rules.parts.get<ExperienceRules>();
    std::vector<LevelLine> lines;
    if (!hasExperience(rules))
        return lines;
    const auto add = [&](LevelLine line, const LevelTable &table) {
        line.level = levelAt(table, line.amount);
        line.levelStart = table.empty() ? 0 : table[line.level - 1];
        if (line.level < countOf(table))
            line.next = table[line.level];
        lines.push_back(std::move(line));
    };
    for (const Category &category : experience.categories)
        add({category.id, category.title(),
             character.parts.get<ExperienceCharacter>().experience.valueOr(category.id, 0)},
            experience.levelsOf(category));
    add({{}, tr("Total"), totalExperience(character, experience)}, experience.levels);
    return lines;
}

OrderedMap<Points> loseExperience(Character &character, Points loss, const ExperienceRules &rules)
{
    if (loss < 0)
        throw Error(tr("A loss cannot be negative"));
    OrderedMap<Points> paid;
    std::vector<std::string> payers = rules.ids();
    while (loss > 0) {
        std::erase_if(payers, [&](const std::string &id) {
            return character.parts.get<ExperienceCharacter>().experience.valueOr(id, 0) <= 0;
        });
        if (payers.empty())
            break;
        const Points share = loss / countOf(payers);
        Points remainder = loss % countOf(payers);
        for (const std::string &id : payers) {
            const Points payment =
                std::min(share + std::exchange(remainder, 0),
                         character.parts.get<ExperienceCharacter>().experience[id]);
            character.parts.get<ExperienceCharacter>().experience[id] -= payment;
            loss -= payment;
            if (payment > 0)
                paid[id] += payment;
        }
    }
    return paid;
}

void startExperience(Rules &rules)
{
    appendOnce(rules.systems, std::string(experienceSystem.key));
    constexpr int usualBase = 10;
    for (const std::string stat : {"int", "wis", "pow"})
        rules.stats[stat] = rules.stats.valueOr(stat, usualBase);
    if (rules.formulas.mana == Formulas().mana)
        rules.formulas.mana = Formulas().parts.get<ExperienceFormulaTexts>().grace;
    if (rules.parts.get<ExperienceRules>().categories.empty())
        rules.parts.get<ExperienceRules>().categories.push_back({"mental", "Mental", {"int"}});
}

} // namespace skillwright
