#include "models/exchange/reports.h"

#include "engine/checks/checks.h"
#include "engine/combat/narration.h"
#include "models/strings.h"

#include <nlohmann/json.hpp>

namespace skillwright {
namespace {

Json orNull(const std::string &text)
{
    return text.empty() ? Json() : Json(text);
}

Json rowJson(const SkillTree::Link &link, const Content &content, const Ladders &ladders)
{
    const SkillRow &row = link.row;
    Json json{{"skill", row.skill},
              {"name", content.skills.nameOf(row.skill)},
              {"parent", orNull(link.parent)}};
    for (const Field field : {Field::Curr, Field::St, Field::Max, Field::GoOn, Field::OpensAt}) {
        const FieldValue value = row.get(field);
        json[keyFor(field)] = value ? Json(value->toDouble()) : Json();
    }
    json["rank"] = orNull(ladders.rankNameOf(row.skill, row.curr));
    const SkillDefinition *skill = content.skills.find(row.skill);
    if (row.hasPowerLevels() || (skill && skill->spell)) {
        json["power_min"] = row.lowestPower();
        json["power_max"] = row.highestPower();
    }
    json["held"] = row.held;
    json["timer_ends"] = row.timerEnds ? Json(toIso(*row.timerEnds).toStdString()) : Json();
    return json;
}

Json termsJson(const std::vector<Modifier> &terms)
{
    Json list = Json::array();
    for (const Modifier &term : terms)
        list.push_back({{"reason", term.reason}, {"amount", term.amount}});
    return list;
}

Json checkJson(const Check &check)
{
    return {{"roll", check.roll},
            {"target", check.target},
            {"success", check.succeeded()},
            {"terms", termsJson(check.terms)}};
}

Json attackJson(const AttackEvent &attack)
{
    Json json{{"type", attack.heals ? "heal" : "attack"},
              {"target", attack.target},
              {"move", attack.move},
              {"skill", attack.skill}};
    if (const auto &casting = attack.casting)
        json["casting"] = {{"power", casting->power},
                           {"cost", casting->cost},
                           {"pool", casting->pool},
                           {"pool_left", casting->poolLeft}};
    json["hit"] = checkJson(attack.hit);
    if (attack.defence) {
        json["defence"] = checkJson(*attack.defence);
        json["defence"]["skill"] = attack.defenceSkill;
    }
    if (const auto &damage = attack.damage) {
        json["damage"] = {{"dice", damage->dice},     {"faces", damage->faces},
                          {"rolled", damage->rolled}, {"terms", termsJson(damage->terms)},
                          {"amount", damage->amount}, {"body_part", orNull(attack.bodyPart)}};
    }
    json["health_after"] = attack.healthAfter;
    return json;
}

Json detailsJson(const Event &event)
{
    return std::visit(
        Overloaded{
            [](const AttackEvent &attack) { return attackJson(attack); },
            [](const InitiativeEvent &rolled) {
                return Json{{"type", "initiative"}, {"roll", rolled.roll}, {"bonus", rolled.bonus}};
            },
            [](const OffHandEvent &offHand) {
                return Json{{"type", "off_hand"}, {"check", checkJson(offHand.check)}};
            },
            [](const OutEvent &) { return Json{{"type", "out"}}; },
            [](const GainEvent &gain) {
                return Json{{"type", "gain"},
                            {"skill", gain.skill},
                            {"from", gain.from.toDouble()},
                            {"to", gain.to.toDouble()}};
            },
            [](const Branching &branch) {
                return Json{{"type", "branch"}, {"parent", branch.parent}, {"skill", branch.skill}};
            }},
        event.what);
}

} // namespace

Json sheetJson(const Character &character, const Content &content)
{
    Json json{{"id", orNull(character.id)}, {"name", orNull(character.name)}};
    for (const RecordKind kind : templateKinds)
        json[nounFor(kind)] = orNull(character.lineage[kind]);
    json["stats"] = Json::object();
    for (const auto &[stat, value] : character.stats)
        json["stats"][stat] = value;
    json["flags"] = character.flags;
    json["skills"] = Json::array();
    const Ladders ladders(content);
    for (const SkillTree::Link &link : character.skills.links())
        json["skills"].push_back(rowJson(link, content, ladders));
    return json;
}

Json ranksJson(const Content &content)
{
    const Ladders ladders(content);
    Json skills = Json::array();
    for (const SkillDefinition &skill : content.skills) {
        const Ladder ladder = ladders.of(skill.id);
        skills.push_back(
            {{"skill", skill.id},
             {"name", skill.name},
             {"ceiling", ladder.ceiling.toDouble()},
             {"thresholds", std::vector(ladder.starts.begin() + 1, ladder.starts.end())}});
    }
    return {{"skills", skills}};
}

Json problemsJson(const Problems &problems)
{
    Json list = Json::array();
    for (const Problem &problem : problems) {
        list.push_back({{"severity", problem.severity == Severity::Error ? "error" : "warning"},
                        {"file", fileOf(problem.record)},
                        {"message", problem.text()}});
    }
    return {{"problems", list}};
}

Json fightJson(const FightLog &log, const Encounter &encounter)
{
    Json fighters = Json::array();
    for (size_t index = 0; index < encounter.fighters.size(); ++index) {
        const Combatant &fighter = encounter.fighters[index];
        fighters.push_back({{"name", fighter.character.name},
                            {"side", fighter.side},
                            {"health", log.maxHealth[index]}});
    }
    Json events = Json::array();
    for (const Event &event : log.events) {
        Json json{{"round", event.round}, {"actor", event.actor}};
        json.update(detailsJson(event));
        json["text"] = narrate(event, encounter, log, std::nullopt);
        events.push_back(std::move(json));
    }
    return {{"winner", log.outcome.winner ? Json(*log.outcome.winner) : Json()},
            {"rounds", log.outcome.rounds},
            {"fighters", fighters},
            {"events", events}};
}

Json batchJson(const BatchTotals &totals)
{
    return {{"fights", totals.fights},
            {"wins", totals.wins},
            {"draws", totals.draws},
            {"mean_rounds", totals.meanRounds()}};
}

} // namespace skillwright
