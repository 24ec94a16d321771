#include "systems/upgrades/engine/upgrades_engine.h"

#include "engine/combat/fight_rules.h"
#include "engine/skills/character_rules.h"
#include "systems/upgrades/engine/company.h"
#include "systems/upgrades/engine/points.h"
#include "systems/upgrades/engine/upgrade_keys.h"

namespace skillwright {

namespace {

void setCareer(Career &career, const Fighter &fighter, const Rules &rules)
{
    const auto &upgradeFighter = fighter.parts.get<UpgradeFighter>();
    if (!rules.has(upgradesSystem))
        return;
    const LevelTable &levels = rules.parts.get<UpgradeRules>().levels;
    if (upgradeFighter.level && !levels.empty())
        career.experience = levels[std::clamp(*upgradeFighter.level, 1, countOf(levels)) - 1];
    if (!upgradeFighter.points.empty())
        career.points = upgradeFighter.points;
}

class UpgradeFightRules : public FightRules
{
    void makeUp(Character &character, const Fighter &fighter, const Content &content) const override
    {
        order(character, fighter, content);
        if (fighter.parts.get<UpgradeFighter>().points.empty())
            PointTree(content, fighter.lineage.classId).spendEvenly(character.parts.get<Career>());
    }

    void order(Character &character, const Fighter &fighter, const Content &content) const override
    {
        setCareer(character.parts.get<Career>(), fighter, content.rules());
    }
};

class GearRules : public CharacterRules
{
    bool bars(const Item &item, const Character &character, const Content &content) const override
    {
        return content.rules().has(shopsSystem) && !item.parts.get<Gear>().slot.empty()
               && !whyUnwearable(item, character, content).empty();
    }

    bool shareSlot(const Item &one, const Item &other, const Rules &rules) const override
    {
        return rules.has(shopsSystem) && !one.parts.get<Gear>().slot.empty()
               && one.parts.get<Gear>().slot == other.parts.get<Gear>().slot;
    }
};

} // namespace

void registerUpgradesEngine(Registry &registry)
{
    registry.add(&upgradesSystem);
    registry.add(&shopsSystem);
    archive::addUpgradeKeys(registry);
    addUpgradeChecks(registry);
    addUpgradeReview(registry);
    registry.implement<FightRules, UpgradeFightRules>();
    registry.implement<CharacterRules, GearRules>();
}

} // namespace skillwright
