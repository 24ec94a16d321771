#include "engine/experience/awarder.h"

#include "engine/core/limits.h"
#include "engine/core/text.h"
#include "engine/experience/levels.h"

#include <cmath>

namespace skillwright {
namespace {

Points wholePoints(double amount)
{
    return static_cast<Points>(
        std::clamp(std::floor(amount + 1e-9), 0.0, static_cast<double>(limits::experience)));
}

} // namespace

Awarder::Awarder(const Rules &rules, const Catalogue &catalogue, const Ladders &ladders)
    : m_rules(rules)
    , m_catalogue(catalogue)
    , m_ladders(ladders)
    , m_gain(FormulaId::Experience, rules, catalogue)
    , m_foeWorth(FormulaId::FoeWorth, rules, catalogue)
{}

/// The category's stats, as a share of the project's base values.
double Awarder::statFactor(const Character &character, const Category &category) const
{
    double own = 0;
    double usual = 0;
    for (const std::string &stat : category.stats) {
        const int base = m_rules.stats.valueOr(stat, 0);
        own += character.stats.valueOr(stat, base);
        usual += base;
    }
    return m_rules.experience.scaledByStats && usual > 0 ? own / usual : 1;
}

std::optional<Award> Awarder::award(Character &character, const std::string &skill, Points amount)
{
    const SkillDefinition *definition = m_catalogue.find(skill);
    const Category *category = definition ? m_rules.experience.find(definition->category) : nullptr;
    if (!category || amount <= 0 || !character.skills.currOf(skill).isPositive())
        return std::nullopt;
    FormulaInputs inputs = inputsFor(character, skill, m_ladders);
    inputs.amount = static_cast<double>(amount);
    const Points before = character.experience.valueOr(category->id, 0);
    const Points gained =
        std::min(wholePoints(m_gain.exact(inputs) * statFactor(character, *category)),
                 Points{limits::experience} - before);
    if (gained <= 0)
        return std::nullopt;
    Award award{skill, category->id, gained, character.experience[category->id] += gained};
    const LevelTable &table = m_rules.experience.levelsOf(*category);
    if (levelAt(table, award.total) != levelAt(table, before))
        award.newLevel = levelAt(table, award.total);
    return award;
}

Points Awarder::worthOfUse(const std::string &skill) const
{
    const SkillDefinition *definition = m_catalogue.find(skill);
    return definition ? definition->experience : 0;
}

Points Awarder::worthOfFoe(const Character &character, const std::string &skill,
                           const Character &foe)
{
    FormulaInputs inputs = inputsFor(character, skill, m_ladders);
    inputs.foe = &foe;
    return wholePoints(m_foeWorth.exact(inputs));
}

std::string levelMessage(const Award &award, const Rules &rules)
{
    if (!award.newLevel)
        return {};
    return fillPlaceholders(rules.wording.levelled,
                            {{"category", rules.experience.titleOf(award.category)},
                             {"level", std::to_string(*award.newLevel)}});
}

std::string describe(const Award &award, const Rules &rules, const Catalogue &catalogue)
{
    return format("{} gives {} experience in {}, which is now {}", catalogue.nameOf(award.skill),
                  showCount(award.amount), rules.experience.titleOf(award.category),
                  showCount(award.total));
}

} // namespace skillwright
