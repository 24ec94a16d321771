#include "engine/analysis/knobs.h"

#include "engine/combat/arena.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

namespace skillwright {
namespace {

using Kind = Knob::Kind;

void addDamage(Combatant &fighter, const Rules &rules, int bonus)
{
    if (!fighter.loadout.mainHand) {
        // Bare hands are the rules' own weapon, so this fighter gets a copy to itself. It is not
        // among the items in use, and so meets no defence's need.
        fighter.loadout.mainHand = Item{.name = "Unarmed", .weapon = rules.combat.unarmed};
    }
    for (std::optional<Item> *hand : {&fighter.loadout.mainHand, &fighter.loadout.offHand}) {
        if (*hand && (*hand)->weapon)
            (*hand)->weapon->damage += withSign(bonus);
    }
}

void addArmour(Combatant &fighter, const Rules &rules, int bonus)
{
    Item &armour = fighter.loadout.inUse.emplace_back(Item{.name = "added armour"});
    for (const std::string &type : rules.damageTypes)
        armour.armour[type] = bonus;
}

} // namespace

std::vector<Knob> knobsOf(const Encounter &encounter, int fighter)
{
    std::vector<Knob> knobs;
    for (const SkillRow &row : encounter.fighters.at(fighter).character.skills) {
        if (row.isKnown())
            knobs.push_back({fighter, Kind::Skill, row.skill});
    }
    for (const std::string &stat : encounter.rules.stats.keys())
        knobs.push_back({fighter, Kind::Stat, stat});
    const FightMode &mode = encounter.mode();
    for (const Kind kind : {Kind::Health, Kind::ToHit, Kind::Damage, Kind::Armour}) {
        if (mode.traits().hasPreparedAttacks || mode.traits().readsEquipment
                ? kind != Kind::ToHit || mode.traits().rollsToHit
                : kind == Kind::Health && !mode.isCrowd(encounter.fighters[fighter]))
            knobs.push_back({fighter, kind});
    }
    return knobs;
}

std::string nameOf(const Knob &knob, const Encounter &encounter)
{
    switch (knob.kind) {
    case Kind::Skill:
        return encounter.catalogue.nameOf(knob.id);
    case Kind::Stat:
        return knob.id;
    case Kind::Health:
        return tr("Health");
    case Kind::ToHit:
        return tr("Added to hit");
    case Kind::Damage:
        return tr("Added damage");
    case Kind::Armour:
        break;
    }
    return tr("Added armour");
}

int valueOf(const Knob &knob, const Encounter &encounter)
{
    const Character &character = encounter.fighters.at(knob.fighter).character;
    if (knob.kind == Kind::Skill)
        return character.skills.currOf(knob.id).whole();
    if (knob.kind == Kind::Stat)
        return character.stats.valueOr(knob.id, encounter.rules.stats.valueOr(knob.id, 0));
    return knob.kind == Kind::Health ? Arena(encounter).fighters()[knob.fighter].maxHealth : 0;
}

KnobRange usualRange(const Knob &knob, const Encounter &encounter)
{
    const int value = valueOf(knob, encounter);
    const int half = std::max(value / 2, 5);
    if (const StatScale *scale =
            knob.kind == Kind::Stat ? StatScale::of(knob.id, encounter.rules) : nullptr)
        return {scale->least, scale->most};
    switch (knob.kind) {
    case Kind::Skill:
        return {0, std::max(encounter.rules.die, value)};
    case Kind::Stat:
    case Kind::Health:
        return {std::max(value - half, std::min(value, 1)), std::min(value + half, limits::number)};
    case Kind::ToHit:
        return {-encounter.rules.die / 2, encounter.rules.die / 2};
    case Kind::Damage:
    case Kind::Armour:
        break;
    }
    return {-half, half};
}

Encounter turned(Encounter encounter, const Knob &knob, int value)
{
    const int least = knob.kind == Kind::Health  ? 1
                      : knob.kind == Kind::Skill ? 0
                                                 : -limits::number;
    if (value < least || value > limits::number)
        throw Error(tr("{} must be from {} to {}, not {}", nameOf(knob, encounter), least,
                       limits::number, value));
    Combatant &fighter = encounter.fighters.at(knob.fighter);
    switch (knob.kind) {
    case Kind::Skill: {
        // The fraction stays, so that the knob at its own value changes nothing.
        SkillTree &tree = fighter.character.skills;
        const int fraction = value > 0 ? tree.currOf(knob.id).raw() % 100 : 0;
        setFightingSkill(tree, knob.id, Hundredths::fromRaw(100 * value + fraction),
                         encounter.ladders);
        break;
    }
    case Kind::Stat:
        fighter.character.stats[knob.id] = value;
        break;
    case Kind::Health:
        fighter.orders.health = value;
        break;
    case Kind::ToHit:
        fighter.orders.modifiers.push_back({trNoop("added"), value});
        break;
    case Kind::Damage:
        addDamage(fighter, encounter.rules, value);
        break;
    case Kind::Armour:
        addArmour(fighter, encounter.rules, value);
        break;
    }
    return encounter;
}

} // namespace skillwright
