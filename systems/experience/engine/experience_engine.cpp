#include "systems/experience/engine/experience_engine.h"

#include "engine/core/limits.h"
#include "engine/formulas/variables.h"
#include "engine/skills/character_rules.h"
#include "engine/skills/loadout.h"
#include "systems/experience/engine/awarder.h"
#include "systems/experience/engine/belongings.h"
#include "systems/experience/engine/experience_keys.h"
#include "systems/experience/engine/levels.h"

namespace skillwright {

namespace {

class Belongings : public CharacterRules
{
    void equipNew(Character &character, const Content &content) const override
    {
        giveTools(character, content);
    }
    void followEquipment(Character &character, const Content &content) const override
    {
        learnFromTools(character, content);
    }
    void followTree(Character &character, const SkillTree &before) const override
    {
        releaseRemovedSkills(character, before);
    }

    bool lacksMeans(const Character &character, const std::string &skill,
                    const Content &content) const override
    {
        return lacksTool(character, skill, content);
    }

    std::string whyForbidden(const Item &item, const Character &character,
                             const Content &content) const override
    {
        return skillwright::whyForbidden(item, character, content);
    }

    void addToMaximum(std::vector<Modifier> &terms, Maximum which, const Character &character,
                      const Loadout &, const Rules &rules,
                      const Catalogue &catalogue) const override
    {
        if (which == Maximum::Health && hasExperience(rules))
            terms.front().amount +=
                Formula(levelHealthFormula, rules, catalogue).whole({.self = &character});
    }
};

Variable::Read readLevelOfSkill(const Rules &rules, const Catalogue &catalogue)
{
    return [levels = rules.parts.get<ExperienceRules>(), catalogue](const FormulaInputs &inputs,
                                                                    const Character *owner) {
        const SkillDefinition *skill = catalogue.find(std::string(inputs.skillId));
        return skill ? levelIn(skill->parts.get<ExperienceSkill>().category, *owner, levels) : 1;
    };
}

Variable::Read readTotalLevel(const Rules &rules, const Catalogue &)
{
    return [levels = rules.parts.get<ExperienceRules>()](const FormulaInputs &,
                                                         const Character *owner) {
        return totalLevel(*owner, levels);
    };
}

Variable::Read readLevelIn(const std::string &category, const Rules &rules)
{
    return [category, levels = rules.parts.get<ExperienceRules>()](const FormulaInputs &,
                                                                   const Character *owner) {
        return levelIn(category, *owner, levels);
    };
}

std::unique_ptr<TrainingHooks> makeAwarder(const Rules &rules, const Catalogue &catalogue,
                                           const Ladders &ladders)
{
    return hasExperience(rules) ? std::make_unique<Awarder>(rules, catalogue, ladders) : nullptr;
}

} // namespace

void registerExperienceEngine(Registry &registry)
{
    registry.add(&experienceSystem);
    archive::addExperienceKeys(registry);
    for (const FormulaSpec *formula :
         {&experienceFormula, &foeWorthFormula, &weaponClassFormula, &levelDamageFormula,
          &levelHealthFormula, &graceFormula, &learnSpellFormula, &learnPrayerFormula})
        registry.add(formula);
    registry.add(FormulaWord{"amount", &experienceSystem, &FormulaScope::amount,
                             readInput<&FormulaInputs::amount>});
    registry.add(
        FormulaWord{"level", &experienceSystem, &FormulaScope::skillInUse, readLevelOfSkill});
    registry.add(FormulaWord{"total_level", &experienceSystem, nullptr, readTotalLevel});
    registry.add(FormulaWordFamily{
        categoryPrefix, &experienceSystem, trNoop("category"),
        [](const Rules &rules) { return rules.parts.get<ExperienceRules>().ids(); }, readLevelIn});
    registry.add(PoolSpec{gracePool, &graceFormula, &experienceSystem});
    registry.add(Saying{"levelled",
                        wordingAt<&ExperienceWording::levelled>,
                        {"category", "level"},
                        "branched",
                        true});
    registry.add<TrainingHooks::Make>(makeAwarder);
    registry.implement<CharacterRules, Belongings>();
    addExperienceChecks(registry);
    addExperienceDesignRules(registry);
    addExperienceInFights(registry);
}

} // namespace skillwright
