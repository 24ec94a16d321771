#include "systems/speed/engine/speed_formulas.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace skillwright {

SpeedFormulas::SpeedFormulas(const Rules &rules, const Catalogue &catalogue)
    : m_rules(rules)
    , m_catalogue(catalogue)
{}

std::optional<Formula> SpeedFormulas::compiled(const FormulaSpec &spec) const
{
    if (!spec.counts(m_rules))
        return std::nullopt;
    return Formula(spec, m_rules, m_catalogue);
}

Physique SpeedFormulas::physiqueOf(const Character &character, const Loadout &loadout)
{
    const FormulaInputs inputs{.self = &character};
    Physique physique;
    if (m_speed)
        physique.speed = std::max(m_speed->whole(inputs), 1);
    if (physique.speed > limits::speed)
        throw Error(tr("The Speed formula gives {} for {}; the limit is {}", physique.speed,
                       character.name, limits::speed));
    if (!m_fatigue)
        return physique;
    physique.fatigue = m_fatigue->whole(inputs);
    if (physique.fatigue < 1)
        throw Error(tr("The Fatigue formula gives {} for {}; a fighter needs at least 1",
                       physique.fatigue, character.name));
    physique.recovery = std::max(m_recovery->whole(inputs), 0);
    for (const std::vector<Item> *items : {&loadout.inUse, &loadout.unused, &loadout.forbidden}) {
        for (const Item &item : *items)
            physique.load =
                std::min(physique.load + item.parts.get<SpeedItem>().weight, 100 * limits::number);
    }
    physique.isLaden = physique.load > m_carrying->whole(inputs);
    return physique;
}

int SpeedFormulas::costOf(const FormulaInputs &inputs)
{
    return m_cost ? std::clamp(m_cost->whole(inputs), 1, limits::actionCost) : 1;
}

int SpeedFormulas::damagePercent(const FormulaInputs &inputs)
{
    return m_percent ? std::clamp(m_percent->whole(inputs), 0, limits::percent) : 100;
}

std::optional<int> SpeedFormulas::saveOf(const Character &defender, const Character &caster,
                                         int power)
{
    if (!m_save)
        return std::nullopt;
    return m_save->whole({.self = &defender, .foe = &caster, .power = power});
}

void SpeedFormulas::addHelp(std::vector<Modifier> &terms, const Character &character,
                            const std::string &skill)
{
    const SkillDefinition *definition = m_help ? m_catalogue.find(skill) : nullptr;
    const int *base =
        definition ? m_rules.stats.find(definition->parts.get<SpeedSkill>().stat) : nullptr;
    if (!base)
        return;
    const int stat = character.stats.valueOr(definition->parts.get<SpeedSkill>().stat, *base);
    if (const int help = m_help->whole({.self = &character, .stat = stat}); help != 0)
        terms.push_back({definition->parts.get<SpeedSkill>().stat, help});
}

} // namespace skillwright
