#include "engine/analysis/outfits.h"

#include "engine/checks/checks.h"
#include "engine/combat/fight_mode.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include <algorithm>

namespace skillwright {

namespace {

class Outfitter
{
public:
    Outfitter(const Content &content, const Ladders &ladders, const OddsCache &cache,
              Fighter fighter)
        : m_content(content)
        , m_ladders(ladders)
        , m_cache(cache)
        , m_fighter(std::move(fighter))
        , m_character(fightingCharacter(content, m_fighter, ladders, {}))
    {
        for (const PromiseScale &scale : ruleSystems().all<PromiseScale>())
            m_scales.push_back(scale.make(content));
    }

    std::vector<Outfit> outfits(const std::vector<std::string> &given)
    {
        for (const std::string &item : given)
            requireUsable(m_content, {RecordKind::Item, item});
        const Loadout chosen = Loadout::equip(given, m_content, m_character.flags);
        std::vector<std::string> &equipment = m_fighter.equipment.emplace(m_character.equipment);
        const Item *weapon = chosen.mainHand ? &*chosen.mainHand : bestWeapon();
        if (weapon && !chosen.mainHand)
            equipment.push_back(weapon->id);
        for (const Item &item : chosen.inUse)
            equipment.push_back(item.id);
        // Gear may lend a skill.
        if (!given.empty())
            m_character = fightingCharacter(m_content, m_fighter, m_ladders, {});
        plan(promiseOf(weapon ? *weapon->weapon : m_content.rules().combat.unarmed));

        std::vector<Outfit> outfits;
        for (const std::string &item :
             chosen.mainHand || chosen.offHand ? std::vector<std::string>() : offHandsFor(weapon))
            outfits.emplace_back(m_fighter).fighter.equipment.value().push_back(item);
        outfits.push_back({m_fighter});
        const auto character = std::make_shared<const Character>(m_character);
        for (Outfit &outfit : outfits) {
            outfit.character = character;
            outfit.key = m_cache.keyOf(m_character, outfit.fighter.equipment.value(), m_ladders);
            for (const RecordKind kind : templateKinds)
                outfit.key += ' ' + m_fighter.lineage[kind];
            for (const PlanStep &step : m_fighter.plan)
                outfit.key += ' ' + step.skill;
        }
        return outfits;
    }

private:
    /// Curr times mean damage, as rule systems scale it.
    double promiseOf(const std::string &dice, const std::string &skill, const Parts &parts) const
    {
        const Character anyone;
        FormulaInputs inputs = inputsFor(m_character, skill, m_ladders);
        inputs.foe = &anyone;
        inputs.weapon = &parts;
        const DiceSum sum = DiceSum::parse(dice);
        double promise = (sum.least() + sum.most()) / 2.0 * inputs.skill;
        for (const PromiseScale::Scale &scale : m_scales)
            promise = scale(promise, inputs);
        return promise;
    }

    double promiseOf(const Weapon &weapon) const
    {
        return promiseOf(weapon.damage, weapon.skill, weapon.parts);
    }

    bool knows(const std::string &skill) const
    {
        return m_character.skills.currOf(skill).isPositive();
    }

    bool mayTake(const Item &item) const
    {
        return Loadout::equip({item.id}, m_content, m_character.flags).forbidden.empty();
    }

    /// Null if bare hands promise as much.
    const Item *bestWeapon() const
    {
        double best = promiseOf(m_content.rules().combat.unarmed);
        const Item *weapon = nullptr;
        for (const Item *item : m_cache.usableItems()) {
            if (const double promise =
                    item->weapon && knows(item->weapon->skill) ? promiseOf(*item->weapon) : 0;
                promise > best && mayTake(*item)) {
                best = promise;
                weapon = item;
            }
        }
        return weapon;
    }

    std::vector<std::string> offHandsFor(const Item *weapon) const
    {
        const CombatRules &combat = m_content.rules().combat;
        const auto shield = std::ranges::find_if(m_cache.usableItems(), [&](const Item *item) {
            return item->shield && !item->weapon && mayTake(*item);
        });
        // Where the rules may make anything of a shield, a fight will tell whether it helps.
        const bool blocks =
            m_mode.traits().readsEquipment
            || std::ranges::any_of(combat.defences, [&](const Defence &defence) {
                   return defence.needs == DefenceNeed::Shield && knows(defence.skill);
               });
        std::vector<std::string> items;
        if (shield != m_cache.usableItems().end() && blocks)
            items.push_back((*shield)->id);
        if (weapon && !weapon->weapon->ranged && knows(combat.dualWieldSkill))
            items.push_back(weapon->id);
        return items;
    }

    void plan(double toBeat)
    {
        std::multimap<double, std::string, std::greater<>> promising;
        for (const SkillRow &row : m_character.skills) {
            if (!m_cache.usableAttacks().contains(row.skill)
                || !m_mode.canPlan(row.skill, m_content))
                continue;
            const SkillDefinition *skill = m_content.skills.find(row.skill);
            double promise = 0;
            if (skill->spell && skill->spell->effect == SpellEffect::Harm)
                promise = row.highestPower()
                          * promiseOf(skill->spell->dice, row.skill, skill->spell->parts);
            else if (!skill->spell)
                promise = promiseOf(skill->attack->damage, row.skill, skill->attack->parts);
            if (promise > toBeat)
                promising.emplace(promise, row.skill);
        }
        for (const auto &[promise, skill] : promising)
            m_fighter.plan.push_back({skill});
    }

    const Content &m_content;
    const Ladders &m_ladders;
    const OddsCache &m_cache;
    const FightMode &m_mode = inModeOf<FightMode>({}, m_content.rules());
    Fighter m_fighter;
    Character m_character;
    std::vector<PromiseScale::Scale> m_scales;
};

} // namespace

std::vector<Outfit> outfitsOf(const Content &content, const Ladders &ladders,
                              const OddsCache &cache, const std::string &classId,
                              const MatchupTerms &terms)
{
    Fighter fighter{.name = content.classes.nameOf(classId),
                    .lineage = {classId, terms.subclassId, terms.raceId}};
    if (terms.growth > 0)
        fighter.growth = terms.growth;
    // Of two in one slot the first is worn, so a class's own come before everyone's.
    std::vector<std::string> given = terms.gear.valueOr(classId, {});
    appendAll(given, terms.worn);
    return Outfitter(content, ladders, cache, std::move(fighter)).outfits(given);
}

std::string armsOf(const Fighter &fighter, const Content &content)
{
    std::vector<std::string> names;
    for (const PlanStep &step : fighter.plan)
        names.push_back(content.skills.nameOf(step.skill));
    for (const std::string &item : fighter.equipment.value())
        names.push_back(content.items.nameOf(item));
    return names.empty() ? tr("bare hands") : joined(names, ", ");
}

} // namespace skillwright
