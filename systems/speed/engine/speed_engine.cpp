#include "systems/speed/engine/speed_engine.h"

#include "engine/analysis/outfits.h"
#include "engine/core/translation.h"
#include "engine/design/name_walker.h"
#include "engine/formulas/variables.h"
#include "engine/skills/character_rules.h"
#include "systems/speed/engine/speed_formulas.h"
#include "systems/speed/engine/speed_keys.h"

namespace skillwright {

namespace {

class StatsHelp : public CharacterRules
{
    void addToCheck(std::vector<Modifier> &terms, const Character &character,
                    const std::string &skill, const Content &content) const override
    {
        SpeedFormulas(content.rules(), content.skills).addHelp(terms, character, skill);
    }
};

class SpeedDesignRules : public DesignRules
{
    void namesInSkill(const NameWalker &walker, SkillDefinition &skill) const override
    {
        walker.visit(std::nullopt, skill.parts.get<SpeedSkill>().stat, "/stat",
                     tr("as the stat that helps it"));
    }

    /// Only what the rules' systems read counts.
    void weighItem(Rival &rival, const Item &item, const Rules &rules) const override
    {
        if (rules.has(fatigueSystem))
            rival.figures["load added"] = -item.parts.get<SpeedItem>().weight;
        if (!item.weapon)
            return;
        const auto &traits = item.weapon->parts.get<AttackTraits>();
        if (rules.has(speedSystem))
            rival.figures.insert({{"speed factor", traits.speed},
                                  {"in range", item.weapon->ranged ? item.weapon->range : 0}});
        if (rules.has(ailmentsSystem))
            rival.figures.insert({{"poison dealt", traits.poison}, {"stun dealt", traits.stun}});
        // Neither end of the scale is the better.
        if (rules.has(aptitudeSystem))
            rival.sort += format(" {}", traits.aptitude);
    }
};

/// After aptitude, and for each action point.
PromiseScale::Scale scaleOfPromise(const Content &content)
{
    return [formulas = std::make_shared<SpeedFormulas>(content.rules(), content.skills)](
               double promise, const FormulaInputs &inputs) {
        return promise * formulas->damagePercent(inputs) / formulas->costOf(inputs);
    };
}

/// From the parts of the weapon or of the place, where the inputs have them.
template<const Parts *FormulaInputs::*source, class Part, int Part::*number>
int inputOf(const FormulaInputs &inputs)
{
    return inputs.*source ? (inputs.*source)->get<Part>().*number : Part().*number;
}

} // namespace

void registerSpeedEngine(Registry &registry)
{
    for (const SystemSwitch *system : speedCombatSystems)
        registry.add(system);
    archive::addSpeedKeys(registry);
    for (const FormulaSpec *formula :
         {&speedFormula, &actionCostFormula, &fatigueFormula, &recoveryFormula, &carryingFormula,
          &statHelpFormula, &saveFormula, &damagePercentFormula})
        registry.add(formula);
    registry.add(FormulaWord{
        "weapon.speed", &speedSystem, &FormulaScope::weapon,
        readInput<inputOf<&FormulaInputs::weapon, AttackTraits, &AttackTraits::speed>>});
    registry.add(FormulaWord{
        "weapon.aptitude", &aptitudeSystem, &FormulaScope::weapon,
        readInput<inputOf<&FormulaInputs::weapon, AttackTraits, &AttackTraits::aptitude>>});
    registry.add(FormulaWord{
        "place.aptitude", &aptitudeSystem, &FormulaScope::weapon,
        readInput<inputOf<&FormulaInputs::place, SpeedScenario, &SpeedScenario::aptitude>>});
    registry.add(FormulaWord{"stat", &skillStatsSystem, &FormulaScope::stat,
                             readInput<&FormulaInputs::stat>});
    registry.add(StatScale{aptitudeStat, &aptitudeSystem, -mostAptitude, mostAptitude});
    registry.add(PoolSpec{fatiguePool, &fatigueFormula, &fatigueSystem});
    registry.add(PromiseScale{scaleOfPromise});
    registry.implement<CharacterRules, StatsHelp>();
    registry.implement<DesignRules, SpeedDesignRules>();
    addSpeedChecks(registry);
    addSpeedEvents(registry);
    addSpeedLog(registry);
    addSpeedMode(registry);
    addSpeedNarration(registry);
}

} // namespace skillwright
