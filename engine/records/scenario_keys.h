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
    return {"sometimes", "always", "never", "between"};
}

inline Words spellings(Tag<LogIs>)
{
    return {spellingsOfLogIs.begin(), spellingsOfLogIs.end()};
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
    key("start_pools", &Fighter::startPools);
    key("joins_in", &Fighter::joinsIn);
    key("equipment", &Fighter::equipment);
    key("modifiers", &Fighter::modifiers);
    key("plan", &Fighter::plan);
    key("target", &Fighter::target);
    key("flees", &Fighter::flees);
    key("known_as", &Fighter::knownAs);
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
    key("inferred", &ForcedRoll::isInferred);
}

void describePattern(auto &key, auto pattern)
{
    key("fighter", inner(pattern, &EventPattern::fighter));
    key("event", inner(pattern, &EventPattern::kind));
    key("skill", inner(pattern, &EventPattern::skill));
    key("at_least", inner(pattern, &EventPattern::amount, &Bounds::least));
    key("at_most", inner(pattern, &EventPattern::amount, &Bounds::most));
    key("against", inner(pattern, &EventPattern::against));
    key("defence", inner(pattern, &EventPattern::defence));
    key("move", inner(pattern, &EventPattern::move));
    key("in_round", inner(pattern, &EventPattern::round));
    key("step", inner(pattern, &EventPattern::step));
    key("says", inner(pattern, &EventPattern::says));
}

inline constexpr auto itself = [](auto &owner) -> auto & { return owner; };

void describe(auto &key, Tag<EventPattern>)
{
    describePattern(key, itself);
}

void describeCondition(auto &key, auto condition)
{
    const auto bounds = [&](const std::string &name, Bounds FightCondition::*member) {
        key("min_" + name, inner(condition, member, &Bounds::least));
        key("max_" + name, inner(condition, member, &Bounds::most));
    };
    describePattern(key, inner(condition, &FightCondition::event));
    key("times", inner(condition, &FightCondition::times));
    key("in_a_row", inner(condition, &FightCondition::inARow));
    key("without", inner(condition, &FightCondition::withoutEvent));
    key("after", inner(condition, &FightCondition::after));
    key("winner", inner(condition, &FightCondition::winner));
    key("draw", inner(condition, &FightCondition::isDraw));
    bounds("rounds", &FightCondition::rounds);
    key("health_of", inner(condition, &FightCondition::healthOf));
    bounds("health", &FightCondition::health);
    bounds("lives", &FightCondition::lives);
}

void describe(auto &key, Tag<FightCondition>)
{
    describeCondition(key, itself);
}

void describeLabel(auto &key, auto label)
{
    key("name", inner(label, &CheckLabel::name));
    key("note", inner(label, &CheckLabel::note));
    key("link", inner(label, &CheckLabel::link));
}

/// `between` lists the check's own keys, which are read before the long lists.
void describeKeptFight(auto &key, auto fight, const auto &between)
{
    const auto script = inner(fight, &KeptFight::script);
    key("seed", inner(script, &FightScript::seed), Key::Required);
    key("index", inner(script, &FightScript::index));
    between();
    key("forced", inner(script, &FightScript::forced));
    key("interventions", inner(script, &FightScript::interventions));
    key("seats", inner(script, &FightScript::seats));
    key("line_up", inner(fight, &KeptFight::lineUp));
}

void describe(auto &key, Tag<ExpectedChance>)
{
    describeLabel(key, &ExpectedChance::label);
    key("winner", &ExpectedChance::winner);
    key("at_least", &ExpectedChance::atLeast);
    key("at_most", &ExpectedChance::atMost);
}

void describe(auto &key, Tag<ExpectedOutcome>)
{
    describeLabel(key, &ExpectedOutcome::label);
    describeKeptFight(key, &ExpectedOutcome::fight, [&] {
        key("winner", &ExpectedOutcome::winner);
        key("rounds", &ExpectedOutcome::rounds);
    });
}

void describe(auto &key, Tag<ExpectedFight>)
{
    describeLabel(key, &ExpectedFight::label);
    describeKeptFight(key, &ExpectedFight::fight,
                      [&] { describeCondition(key, &ExpectedFight::condition); });
}

void describe(auto &key, Tag<ExpectedEvent>)
{
    describeLabel(key, &ExpectedEvent::label);
    describeCondition(key, &ExpectedEvent::condition);
    key("occurs", &ExpectedEvent::occurs, Key::Required);
    key("min_percent", &ExpectedEvent::leastPercent);
    key("max_percent", &ExpectedEvent::mostPercent);
    key("fights", &ExpectedEvent::fights);
    key("seed", &ExpectedEvent::seed);
}

void describe(auto &key, Tag<ReportedLine>)
{
    key("text", &ReportedLine::text);
    key("health", &ReportedLine::health);
    key("percent", &ReportedLine::percent);
}

void describe(auto &key, Tag<ExpectedLog>)
{
    describeLabel(key, &ExpectedLog::label);
    key("seen_by", inner(&ExpectedLog::report, &Report::seenBy), Key::Required);
    key("mid_fight", inner(&ExpectedLog::report, &Report::isMidFight));
    key("commands", inner(&ExpectedLog::report, &Report::hasCommands));
    key("verdict", &ExpectedLog::verdict, Key::Required);
    key("lines", inner(&ExpectedLog::report, &Report::lines), Key::Required);
}

void describe(auto &key, Tag<Expectations>)
{
    key("chances", &Expectations::chances);
    key("outcomes", &Expectations::outcomes);
    key("fights", &Expectations::fights);
    key("events", &Expectations::events);
    key("logs", &Expectations::logs);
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
