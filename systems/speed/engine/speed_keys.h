#pragma once

#include "engine/records/archive.h"
#include "systems/speed/engine/speed_records.h"

namespace skillwright::archive {

inline Words spellings(Tag<CriticalEffect>)
{
    return {"ignore_dodge", "ignore_armour", "maximum_damage", "bonus_damage",
            "stun",         "knock_out",     "hurt_attacker",  "damage_weapon"};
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

inline Words spellings(Tag<FateUse>)
{
    return {"critical_hit", "critical_failure", "heal",      "cure_poison", "restore_fatigue",
            "save",         "skill_check",      "full_spell"};
}

void describe(auto &key, Tag<FateOrder>)
{
    key("use", &FateOrder::use, Key::Required);
    key("from_round", &FateOrder::fromRound);
    key("below_percent", &FateOrder::belowPercent);
}

void describe(auto &key, Tag<Trap>)
{
    key("name", &Trap::name, Key::Required);
    key("position", &Trap::position, Key::Required);
    key("damage", &Trap::damage);
    key("type", &Trap::type, Key::Required);
    key("poison", &Trap::poison);
    key("stun", &Trap::stun);
    key("set_by", &Trap::setBy);
}

void describe(auto &key, Tag<ModeSwitch>)
{
    key("round", &ModeSwitch::round, Key::Required);
    key("mode", &ModeSwitch::mode, Key::Required);
}

template<class Attack>
void addTraitKeys(Registry &registry)
{
    addKeysBefore<Attack>(registry, "range", [](auto &key) { key("speed", &AttackTraits::speed); });
    addKeysAfter<Attack>(registry, "range", [](auto &key) {
        key("aptitude", &AttackTraits::aptitude);
        key("poison", &AttackTraits::poison);
        key("stun", &AttackTraits::stun);
    });
}

inline void addSpeedKeys(Registry &registry)
{
    addKeysAfter<Rules>(registry, "combat", [](auto &key) {
        key("speed", wholePart<SpeedRules>);
        key("fatigue", wholePart<FatigueRules>);
        key("ailments", wholePart<AilmentRules>);
        key("saves", wholePart<SaveRules>);
        key("criticals", wholePart<CriticalRules>);
        key("fate", wholePart<FateRules>);
    });
    addTraitKeys<Weapon>(registry);
    addTraitKeys<SkillAttack>(registry);
    addTraitKeys<Spell>(registry);
    addKeysAfter<SkillDefinition>(registry, "description",
                                  [](auto &key) { key("stat", &SpeedSkill::stat); });
    addKeysAfter<Item>(registry, "description",
                       [](auto &key) { key("weight", &SpeedItem::weight); });
    addKeysAfter<Character>(registry, "equipment",
                            [](auto &key) { key("fate_points", &SpeedCharacter::fatePoints); });
    addKeysBefore<Fighter>(registry, "frozen", [](auto &key) {
        key("position", &SpeedFighter::position);
        key("runs", &SpeedFighter::runs);
        key("deed", &SpeedFighter::deed);
        key("fate_points", &SpeedFighter::fatePoints);
        key("fate", &SpeedFighter::fate);
    });
    addKeysAfter<Side>(registry, "name", [](auto &key) { key("position", &SpeedSide::position); });
    addKeysAfter<Scenario>(registry, "mode", [](auto &key) {
        key("aptitude", &SpeedScenario::aptitude);
        key("switches", &SpeedScenario::switches);
        key("traps", &SpeedScenario::traps);
    });
    addKeysAfter<Intervention>(registry, "fighter", [](auto &key) {
        key("fate", &SpeedIntervention::fate);
        key("mode", &SpeedIntervention::mode);
    });
}

} // namespace skillwright::archive
