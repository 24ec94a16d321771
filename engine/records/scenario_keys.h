#pragma once

#include "engine/records/rules_keys.h"

namespace skillwright::archive {

inline Words spellings(Tag<Purpose>)
{
    return {"hit",        "defence",  "damage",          "off_hand",       "body_part",
            "initiative", "critical", "critical_effect", "save",           "self_damage",
            "order",      "luck",     "luck_in_dealing", "luck_in_taking", "luck_in_suffering"};
}
inline Words spellings(Tag<EventKind>)
{
    return {"hit",    "miss",  "averted",  "heal",          "out",     "gain",
            "branch", "level", "critical", "fumble",        "stunned", "poisoned",
            "faints", "trap",  "fate",     "friendly_fire", "luck",    "escape"};
}
inline Words spellings(Tag<Occurs>)
{
    return {"sometimes", "always", "never"};
}
inline Words spellings(Tag<FateUse>)
{
    return {"critical_hit", "critical_failure", "heal",      "cure_poison", "restore_fatigue",
            "save",         "skill_check",      "full_spell"};
}

void describeLineage(auto &key)
{
    for (const RecordKind kind : templateKinds)
        key(std::string(nounFor(kind)),
            [kind](auto &owner) -> auto & { return owner.lineage[kind]; });
}

void describe(auto &key, Tag<Modifier>)
{
    key("reason", &Modifier::reason, Key::Required);
    key("amount", &Modifier::amount, Key::Required);
    key.extra(&Modifier::extra);
}

void describe(auto &key, Tag<PlanStep>)
{
    key("skill", &PlanStep::skill, Key::Required);
    key("power", &PlanStep::power);
    key("from_round", &PlanStep::fromRound);
    key("below_percent", &PlanStep::belowPercent);
}

void describe(auto &key, Tag<FateOrder>)
{
    key("use", &FateOrder::use, Key::Required);
    key("from_round", &FateOrder::fromRound);
    key("below_percent", &FateOrder::belowPercent);
}

void describe(auto &key, Tag<Fighter>)
{
    key("name", &Fighter::name);
    key("character", &Fighter::character);
    describeLineage(key);
    key("growth", &Fighter::growth);
    key("level", &Fighter::level);
    key("wave", &Fighter::wave);
    key("points", &Fighter::points);
    key("skills", &Fighter::skills);
    key("levels", &Fighter::levels);
    key("stats", &Fighter::stats);
    key("health", &Fighter::health);
    key("equipment", &Fighter::equipment);
    key("modifiers", &Fighter::modifiers);
    key("plan", &Fighter::plan);
    key("target", &Fighter::target);
    key("square", &Fighter::square);
    key("orders", &Fighter::byHand);
    key("position", &Fighter::position);
    key("runs", &Fighter::runs);
    key("deed", &Fighter::deed);
    key("fate_points", &Fighter::fatePoints);
    key("fate", &Fighter::fate);
    key("frozen", &Fighter::frozen);
    key.extra(&Fighter::extra);
}

void describe(auto &key, Tag<Side>)
{
    key("name", &Side::name);
    key("position", &Side::position);
    key("heroes", &Side::heroes);
    key("power_level", &Side::powerLevel);
    key("fighters", &Side::fighters, Key::Required);
    key.extra(&Side::extra);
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

void describe(auto &key, Tag<Intervention>)
{
    key("step", &Intervention::step, Key::Required);
    key("fighter", &Intervention::fighter);
    key("fate", &Intervention::fate);
    key("mode", &Intervention::mode);
}

void describeRollKey(auto &key, auto rollKey)
{
    key("round", inner(rollKey, &RollKey::action, &ActionKey::round), Key::Required);
    key("actor", inner(rollKey, &RollKey::action, &ActionKey::actor), Key::Required);
    key("step", inner(rollKey, &RollKey::action, &ActionKey::step));
    key("for", inner(rollKey, &RollKey::purpose), Key::Required);
    key("nth", inner(rollKey, &RollKey::nth));
}

void describe(auto &key, Tag<ForcedRoll>)
{
    describeRollKey(key, &ForcedRoll::key);
    key("face", &ForcedRoll::face, Key::Required);
}

void describe(auto &key, Tag<ExpectedChance>)
{
    key("winner", &ExpectedChance::winner);
    key("at_least", &ExpectedChance::atLeast);
    key("at_most", &ExpectedChance::atMost);
}

void describe(auto &key, Tag<ExpectedOutcome>)
{
    key("seed", inner(&ExpectedOutcome::script, &FightScript::seed), Key::Required);
    key("index", inner(&ExpectedOutcome::script, &FightScript::index));
    key("winner", &ExpectedOutcome::winner);
    key("rounds", &ExpectedOutcome::rounds);
    key("forced", inner(&ExpectedOutcome::script, &FightScript::forced));
    key("interventions", inner(&ExpectedOutcome::script, &FightScript::interventions));
    key("line_up", &ExpectedOutcome::lineUp);
}

void describe(auto &key, Tag<ExpectedEvent>)
{
    key("fighter", inner(&ExpectedEvent::pattern, &EventPattern::fighter));
    key("event", inner(&ExpectedEvent::pattern, &EventPattern::kind), Key::Required);
    key("skill", inner(&ExpectedEvent::pattern, &EventPattern::skill));
    key("at_least", inner(&ExpectedEvent::pattern, &EventPattern::atLeast));
    key("occurs", &ExpectedEvent::occurs, Key::Required);
    key("fights", &ExpectedEvent::fights);
    key("seed", &ExpectedEvent::seed);
}

void describe(auto &key, Tag<Expectations>)
{
    key("chances", &Expectations::chances);
    key("outcomes", &Expectations::outcomes);
    key("events", &Expectations::events);
}

void describe(auto &key, Tag<Scenario>)
{
    key("name", &Scenario::name, Key::Required);
    key("description", &Scenario::description);
    key("mode", &Scenario::mode);
    key("aptitude", &Scenario::aptitude);
    key("switches", &Scenario::switches);
    key("traps", &Scenario::traps);
    key("modifiers", &Scenario::modifiers);
    key("learning", &Scenario::learning);
    key("start_time", &Scenario::startTime);
    key("max_rounds", &Scenario::maxRounds);
    key("map", inner(&Scenario::map, &Battlefield::rows));
    key("defence", &Scenario::siege);
    key("sides", &Scenario::sides, Key::Required);
    key("expect", &Scenario::expect);
    key.extra(&Scenario::extra);
}

} // namespace skillwright::archive
