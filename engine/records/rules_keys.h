#pragma once

#include "engine/formulas/formula_specs.h"
#include "engine/records/archive.h"

namespace skillwright::archive {

inline Words spellings(Tag<GoOnChoice>)
{
    return {"higher", "lower"};
}
inline Words spellings(Tag<AttackKind>)
{
    return {"melee", "ranged", "spell", "trap"};
}
inline Words spellings(Tag<DefenceNeed>)
{
    return {"melee_weapon", "shield"};
}
inline Words spellings(Tag<TurnOrder>)
{
    return {"listed", "initiative"};
}

template<class Rule>
    requires std::is_same_v<Rule, GainRule> || std::is_same_v<Rule, GainOverride>
void describe(auto &key, Tag<Rule>)
{
    key("amount", &Rule::amount);
    key("hours", &Rule::hours);
}

template<class Rule>
void describe(auto &key, Tag<PerOutcome<Rule>>)
{
    key("success", &PerOutcome<Rule>::success);
    key("failure", &PerOutcome<Rule>::failure);
    key("teach", &PerOutcome<Rule>::teach);
}

void describe(auto &key, Tag<Formulas>)
{
    for (const FormulaSpec *spec : FormulaSpec::all())
        key(std::string(spec->key), spec->text);
}

void describe(auto &key, Tag<Rank>)
{
    key("name", &Rank::name, Key::Required);
    key("percent", &Rank::percent, Key::Required);
    key.extra(&Rank::extra);
}

void describe(auto &key, Tag<MergeRules>)
{
    key("go_on", &MergeRules::goOn);
}

void describe(auto &key, Tag<Weapon>)
{
    key("skill", &Weapon::skill);
    key("damage", &Weapon::damage, Key::Written);
    key("type", &Weapon::type, Key::Written);
    key("ranged", &Weapon::ranged);
    key("to_hit", &Weapon::toHit);
    key("blow", &Weapon::blow);
    key("range", &Weapon::range);
    key.extra(&Weapon::extra);
}

void describe(auto &key, Tag<Shield>)
{
    key.extra(&Shield::extra);
}

void describe(auto &key, Tag<Defence>)
{
    key("skill", &Defence::skill, Key::Required);
    key("against", &Defence::against, Key::Required);
    key("needs", &Defence::needs);
    key.extra(&Defence::extra);
}

void describe(auto &key, Tag<Injury>)
{
    key("below_percent", &Injury::belowPercent, Key::Required);
    key("modifier", &Injury::modifier, Key::Required);
    key.extra(&Injury::extra);
}

void describe(auto &key, Tag<CombatRules>)
{
    key("mode", &CombatRules::mode);
    key("turn_order", &CombatRules::turnOrder);
    key("round_seconds", &CombatRules::roundSeconds);
    key("defences", &CombatRules::defences);
    key("injuries", &CombatRules::injuries);
    key("dual_wield_skill", &CombatRules::dualWieldSkill);
    key("unarmed", &CombatRules::unarmed);
    key("pools", &CombatRules::pools);
}

void describe(auto &key, Tag<BlowSeverity>)
{
    key("from_percent", &BlowSeverity::fromPercent, Key::Required);
    key("verb", &BlowSeverity::verb, Key::Required);
}

void describeSayings(auto &key, std::string_view after)
{
    for (const Saying &saying : ruleSystems().all<Saying>()) {
        if (saying.follows == after)
            key(std::string(saying.key), saying.text);
    }
}

void describe(auto &key, Tag<Wording>)
{
    key("gained", &Wording::gained);
    key("branched", &Wording::branched);
    describeSayings(key, "branched");
    key("hit", &Wording::hit);
    key("absorbed", &Wording::absorbed);
    key("missed", &Wording::missed);
    key("averted", &Wording::averted);
    key("healed", &Wording::healed);
    key("fizzled", &Wording::fizzled);
    key("falls", &Wording::falls);
    key("you_fall", &Wording::youFall);
    describeSayings(key, "you_fall");
    key("joins", &Wording::joins);
    key("you_join", &Wording::youJoin);
    key("flees", &Wording::flees);
    key("you_flee", &Wording::youFlee);
    key("you", &Wording::you);
    key("your", &Wording::your);
    key("possessive", &Wording::possessive);
    key("blows", &Wording::blows);
    key("severities", &Wording::severities);
    key("body_parts", &Wording::bodyParts);
}

inline Words spellings(Tag<OwnFieldType>)
{
    return {"number", "text", "yes_no"};
}

inline Words spellings(Tag<OwnFieldOwner>)
{
    return {"skills", "templates", "items"};
}

void describe(auto &key, Tag<OwnField>)
{
    key("name", &OwnField::name, Key::Required);
    key("type", &OwnField::type, Key::Required);
    key("on", &OwnField::on, Key::Required);
}

void describe(auto &key, Tag<SkillGroup>)
{
    key("name", &SkillGroup::name, Key::Required);
    key("gain", &SkillGroup::gain);
}

void describe(auto &key, Tag<Rules>)
{
    key("systems", &Rules::systems);
    key("die", &Rules::die);
    key("ranks", &Rules::ranks);
    key("gain", &Rules::gain);
    key("groups", &Rules::groups);
    key("merge", &Rules::merge);
    key("stats", &Rules::stats);
    key("formulas", &Rules::formulas);
    key("damage_types", &Rules::damageTypes);
    key("armour_slots", &Rules::armourSlots);
    key("fields", &Rules::fields);
    key("combat", &Rules::combat);
    key("wording", &Rules::wording);
    key.extra(&Rules::extra);
}

} // namespace skillwright::archive
