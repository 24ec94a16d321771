#pragma once

#include "engine/records/rules_keys.h"

namespace skillwright::archive {

inline Purpose readOwn(const Json &json, const std::string &path, Tag<Purpose>)
{
    Words words;
    for (const PurposeSpec &spec : PurposeSpec::all())
        words.emplace_back(spec.key);
    return PurposeSpec::all()[readWord(json, words, path)].id;
}

inline Json writeOwn(Purpose purpose, Tag<Purpose>)
{
    return PurposeSpec::of(purpose).key;
}
inline Words spellings(Tag<Occurs>)
{
    return {"sometimes", "always", "never"};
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

void describe(auto &key, Tag<Flight>)
{
    key("from_round", &Flight::fromRound);
    key("below_percent", &Flight::belowPercent);
}

void describe(auto &key, Tag<Fighter>)
{
    key("name", &Fighter::name);
    key("character", &Fighter::character);
    describeLineage(key);
    key("growth", &Fighter::growth);
    key("skills", &Fighter::skills);
    key("stats", &Fighter::stats);
    key("health", &Fighter::health);
    key("start_health", &Fighter::startHealth);
    key("joins_in", &Fighter::joinsIn);
    key("equipment", &Fighter::equipment);
    key("modifiers", &Fighter::modifiers);
    key("plan", &Fighter::plan);
    key("target", &Fighter::target);
    key("flees", &Fighter::flees);
    key("frozen", &Fighter::frozen);
    key.extra(&Fighter::extra);
}

void describe(auto &key, Tag<Side>)
{
    key("name", &Side::name);
    key("fighters", &Side::fighters, Key::Required);
    key.extra(&Side::extra);
}

void describe(auto &key, Tag<Intervention>)
{
    key("step", &Intervention::step, Key::Required);
    key("fighter", &Intervention::fighter);
}

void describeRollKey(auto &key, auto rollKey)
{
    key("round", inner(rollKey, &RollKey::action, &ActionKey::round), Key::Required);
    key("actor", inner(rollKey, &RollKey::action, &ActionKey::actor), Key::Required);
    key("step", inner(rollKey, &RollKey::action, &ActionKey::step));
    key("for", inner(rollKey, &RollKey::purpose), Key::Required);
    key("nth", inner(rollKey, &RollKey::nth));
    key("label", inner(rollKey, &RollKey::label));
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
    key("modifiers", &Scenario::modifiers);
    key("learning", &Scenario::learning);
    key("start_time", &Scenario::startTime);
    key("max_rounds", &Scenario::maxRounds);
    key("sides", &Scenario::sides, Key::Required);
    key("expect", &Scenario::expect);
    key.extra(&Scenario::extra);
}

} // namespace skillwright::archive
