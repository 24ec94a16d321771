#include "engine/checks/record_checks.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/translation.h"
#include "engine/skills/loadout.h"

namespace skillwright {
namespace {

void checkDamageType(const Reporter &report, const std::string &type)
{
    report.requireOneOf(tr("damage type"), type, report.content().rules().damageTypes);
}

void checkWait(const Reporter &report, int rounds)
{
    report.at("every_rounds")
        .requireRange(tr("The number of rounds between uses"), rounds, 1, limits::rounds);
}

void checkAttack(const Reporter &report, const auto &attack)
{
    // Each mode but plain rounds has distances.
    const Rules &rules = report.content().rules();
    if (std::ranges::any_of(ModeSpec::all(), [&](const ModeSpec *mode) {
            return mode->system && rules.has(mode->system);
        }))
        report.at("range").requireRange(tr("The range"), attack.range, 0, limits::number);
    checkInSystems(&SystemChecks::ofAttack, report, attack.parts);
}

} // namespace

void checkGain(const Reporter &report, const PerOutcome<GainOverride> &gain)
{
    for (const auto &[key, rule] :
         {std::pair("success", gain.success), std::pair("failure", gain.failure),
          std::pair("teach", gain.teach)}) {
        const Reporter atRule = report.at("gain").at(key, tr("Gain on {}", key));
        atRule.at("amount").requireRange(
            tr("The amount"), rule.amount.value_or(Hundredths()).toDouble(), 0, limits::number);
        atRule.at("hours").requireRange(tr("The number of hours"), rule.hours.value_or(0), 0,
                                        limits::number);
    }
}

void checkWeaponDamage(const Reporter &report, const Weapon &weapon)
{
    report.at("damage").requireDice(weapon.damage);
    checkDamageType(report.at("type"), weapon.type);
    checkAttack(report, weapon);
}

void checkEquipment(const Reporter &report, const std::vector<std::string> &items,
                    const std::vector<std::string> &flags, Severity ifMissing)
{
    for (int index = 0; index < countOf(items); ++index)
        report.at(index).requireRecord({RecordKind::Item, items[index]}, ifMissing);
    for (const Item &item : Loadout::equip(items, report.content(), flags).unused)
        report.warning(
            tr("No {} is free for {}, so it is not used",
               (item.weapon || item.shield) && item.slot.empty() ? tr("hand") : tr("slot"),
               item.name));
}

void check(const Reporter &report, const SkillDefinition &skill)
{
    checkGain(report, skill.gain);
    if (!skill.group.empty() && !report.content().rules().group(skill.group))
        report.at("group").error(tr("The rules have no group '{}'", skill.group));
    checkInSystems(&SystemChecks::ofSkill, report, skill);
    if (skill.attack) {
        const Reporter attack = report.at("attack", tr("Attack"));
        attack.at("damage").requireDice(skill.attack->damage);
        checkDamageType(attack.at("type"), skill.attack->type);
        checkWait(attack, skill.attack->everyRounds);
        checkAttack(attack, *skill.attack);
    }
    if (skill.spell) {
        const Reporter spell = report.at("spell", tr("Spell"));
        spell.at("dice").requireDice(skill.spell->dice);
        if (skill.spell->effect == SpellEffect::Harm)
            checkDamageType(spell.at("type"), skill.spell->type);
        spell.at("pool").requireOneOf(tr("pool"), skill.spell->pool,
                                      report.content().rules().poolNames());
        checkWait(spell, skill.spell->everyRounds);
        checkAttack(spell, *skill.spell);
        if (skill.attack)
            spell.error(tr("A skill can be an attack or a spell, but not both"));
    }
}

void check(const Reporter &report, const Item &item)
{
    if (item.weapon) {
        const Reporter weapon = report.at("weapon", tr("Weapon"));
        if (item.weapon->skill.empty())
            weapon.at("skill").error(tr("It needs a skill"));
        else
            weapon.at("skill").requireRecord({RecordKind::Skill, item.weapon->skill});
        checkWeaponDamage(weapon, *item.weapon);
    }
    if (!item.slot.empty())
        report.at("slot").requireOneOf(tr("slot"), item.slot, report.content().rules().armourSlots);
    checkInSystems(&SystemChecks::ofItem, report, item);
    for (const auto &[type, amount] : item.armour)
        checkDamageType(report.at("armour", tr("Armour")), type);
}

} // namespace skillwright
