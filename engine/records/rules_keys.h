#pragma once

#include "engine/formulas/formula.h"
#include "engine/records/archive.h"
#include "engine/records/grid_keys.h"
#include "engine/records/upgrade_keys.h"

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
inline Words spellings(Tag<CombatMode>)
{
    return {"rounds", "action_points", "real_time", "simultaneous", "waves"};
}
inline Words spellings(Tag<TurnOrder>)
{
    return {"listed", "initiative"};
}
inline Words spellings(Tag<CriticalEffect>)
{
    return {"ignore_dodge", "ignore_armour", "maximum_damage", "bonus_damage",
            "stun",         "knock_out",     "hurt_attacker",  "damage_weapon"};
}

template<class Attack>
void describeTraits(auto &key, Tag<Attack>)
{
    key("speed", inner(&Attack::traits, &AttackTraits::speed));
    key("range", inner(&Attack::traits, &AttackTraits::range));
    key("aptitude", inner(&Attack::traits, &AttackTraits::aptitude));
    key("poison", inner(&Attack::traits, &AttackTraits::poison));
    key("stun", inner(&Attack::traits, &AttackTraits::stun));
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
    for (const FormulaSpec &spec : formulaSpecs())
        key(std::string(spec.key), spec.text);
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
    describeTraits(key, Tag<Weapon>());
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

void describe(auto &key, Tag<Wording>)
{
    key("gained", &Wording::gained);
    key("branched", &Wording::branched);
    key("levelled", &Wording::levelled);
    key("hit", &Wording::hit);
    key("absorbed", &Wording::absorbed);
    key("missed", &Wording::missed);
    key("averted", &Wording::averted);
    key("healed", &Wording::healed);
    key("fizzled", &Wording::fizzled);
    key("falls", &Wording::falls);
    key("you_fall", &Wording::youFall);
    for (const Saying &saying : sayings)
        key(std::string(saying.key), saying.text);
    key("you", &Wording::you);
    key("your", &Wording::your);
    key("possessive", &Wording::possessive);
    key("blows", &Wording::blows);
    key("severities", &Wording::severities);
    key("body_parts", &Wording::bodyParts);
}

void describe(auto &key, Tag<Category>)
{
    key("id", &Category::id, Key::Required);
    key("name", &Category::name);
    key("stats", &Category::stats);
    key("levels", &Category::levels);
}

void describe(auto &key, Tag<ExperienceRules>)
{
    key("levels", &ExperienceRules::levels);
    key("scaled_by_stats", &ExperienceRules::scaledByStats);
    key("categories", &ExperienceRules::categories);
}

void describe(auto &key, Tag<SpeedRules>)
{
    key("least_points", &SpeedRules::leastPoints);
    key("ticks", &SpeedRules::ticks);
    key("stride_cost", &SpeedRules::strideCost);
    key("walk", &SpeedRules::walk);
    key("run", &SpeedRules::run);
    key("reach", &SpeedRules::reach);
    key("fair_gap", &SpeedRules::fairGap);
}

void describe(auto &key, Tag<FatigueRules>)
{
    key("attack", &FatigueRules::attack);
    key("running", &FatigueRules::running);
    key("laden", &FatigueRules::laden);
    key("wake_percent", &FatigueRules::wakePercent);
}

void describe(auto &key, Tag<AilmentRules>)
{
    key("poison_fades", &AilmentRules::poisonFades);
}

void describe(auto &key, Tag<SaveRules>)
{
    key("damage_percent", &SaveRules::damagePercent);
}

void describe(auto &key, Tag<CriticalRow>)
{
    key("effect", &CriticalRow::effect, Key::Required);
    key("weight", &CriticalRow::weight, Key::Required);
}

void describe(auto &key, Tag<CriticalRules>)
{
    key("percent", &CriticalRules::percent);
    key("bonus_percent", &CriticalRules::bonusPercent);
    key("stun_turns", &CriticalRules::stunTurns);
    key("self_damage", &CriticalRules::selfDamage);
    key("wear", &CriticalRules::wear);
    key("hits", &CriticalRules::hits);
    key("failures", &CriticalRules::failures);
}

void describe(auto &key, Tag<Deed>)
{
    key("name", &Deed::name, Key::Required);
    key("points", &Deed::points);
}

void describe(auto &key, Tag<FateRules>)
{
    key("deeds", &FateRules::deeds);
}

void describe(auto &key, Tag<Rules>)
{
    key("systems", &Rules::systems);
    key("die", &Rules::die);
    key("ranks", &Rules::ranks);
    key("gain", &Rules::gain);
    key("merge", &Rules::merge);
    key("stats", &Rules::stats);
    key("formulas", &Rules::formulas);
    key("damage_types", &Rules::damageTypes);
    key("combat", &Rules::combat);
    key("experience", &Rules::experience);
    key("speed", &Rules::speed);
    key("fatigue", &Rules::fatigue);
    key("ailments", &Rules::ailments);
    key("saves", &Rules::saves);
    key("criticals", &Rules::criticals);
    key("fate", &Rules::fate);
    key("grid", &Rules::grid);
    key("luck", &Rules::luck);
    key("parties", &Rules::parties);
    key("upgrades", &Rules::upgrades);
    key("shops", &Rules::shops);
    key("waves", &Rules::waves);
    key("wording", &Rules::wording);
    key.extra(&Rules::extra);
}

} // namespace skillwright::archive
