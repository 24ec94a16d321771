#include "systems/experience/engine/awarder.h"

#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "systems/experience/engine/levels.h"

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
    , m_gain(experienceFormula, rules, catalogue)
    , m_foeWorth(foeWorthFormula, rules, catalogue)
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
    return m_experienceRules.scaledByStats && usual > 0 ? own / usual : 1;
}

std::optional<Award> Awarder::award(Character &character, const std::string &skill, Points amount)
{
    const SkillDefinition *definition = m_catalogue.find(skill);
    const Category *category =
        definition ? m_experienceRules.find(definition->parts.get<ExperienceSkill>().category)
                   : nullptr;
    if (!category || amount <= 0 || !character.skills.currOf(skill).isPositive())
        return std::nullopt;
    FormulaInputs inputs = inputsFor(character, skill, m_ladders);
    inputs.amount = static_cast<double>(amount);
    const Points before =
        character.parts.get<ExperienceCharacter>().experience.valueOr(category->id, 0);
    const Points gained =
        std::min(wholePoints(m_gain.exact(inputs) * statFactor(character, *category)),
                 Points{limits::experience} - before);
    if (gained <= 0)
        return std::nullopt;
    Award award{skill, category->id, gained,
                character.parts.get<ExperienceCharacter>().experience[category->id] += gained};
    const LevelTable &table = m_experienceRules.levelsOf(*category);
    if (levelAt(table, award.total) != levelAt(table, before))
        award.newLevel = levelAt(table, award.total);
    return award;
}

void Awarder::begin(const Character &character, const std::string &skill, const Character *felled)
{
    m_worthOfFoe = 0;
    if (felled) {
        FormulaInputs inputs = inputsFor(character, skill, m_ladders);
        inputs.foe = felled;
        m_worthOfFoe = wholePoints(m_foeWorth.exact(inputs));
    }
}

void Awarder::finish(Gain &gain, Character &character, Outcome outcome)
{
    const SkillDefinition *skill = m_catalogue.find(gain.skill);
    if (skill && outcome == Outcome::Success)
        addAward(gain, character, skill->parts.get<ExperienceSkill>().experience + m_worthOfFoe);
}

void Awarder::rewardFelling(Gain &gain, Character &character, const Character &felled)
{
    begin(character, gain.skill, &felled);
    addAward(gain, character, m_worthOfFoe);
}

void Awarder::addAward(Gain &gain, Character &character, Points amount)
{
    const int overall = totalLevel(character, m_experienceRules);
    if (const std::optional<Award> earned = award(character, gain.skill, amount)) {
        gain.parts.get<Award>() = *earned;
        gain.changesFormulas |=
            earned->newLevel || totalLevel(character, m_experienceRules) != overall;
    }
}

void Awarder::tell(std::vector<std::string> &lines, const Gain &gain, bool forStaff) const
{
    if (const auto *earned = gain.parts.find<Award>())
        appendAll(lines, skillwright::tell(*earned, m_rules, m_catalogue, forStaff));
}

std::string levelMessage(const Award &award, const Rules &rules)
{
    if (!award.newLevel)
        return {};
    return fillPlaceholders(
        rules.wording.parts.get<ExperienceWording>().levelled,
        {{"category", rules.parts.get<ExperienceRules>().titleOf(award.category)},
         {"level", std::to_string(*award.newLevel)}});
}

std::string describe(const Award &award, const Rules &rules, const Catalogue &catalogue)
{
    return tr("{} gives {} experience in {}, which is now {}", catalogue.nameOf(award.skill),
              showCount(award.amount), rules.parts.get<ExperienceRules>().titleOf(award.category),
              showCount(award.total));
}

std::vector<std::string> tell(const Award &award, const Rules &rules, const Catalogue &catalogue,
                              bool forStaff)
{
    std::vector<std::string> lines;
    if (forStaff)
        lines.push_back(format("[{}]", describe(award, rules, catalogue)));
    if (award.newLevel)
        lines.push_back(levelMessage(award, rules));
    return lines;
}

} // namespace skillwright
