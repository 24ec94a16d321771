#include "engine/replays/fight_json.h"

#include "engine/core/translation.h"
#include "engine/narration/narration.h"
#include "engine/records/json_node.h"
#include "engine/records/log_keys.h"
#include "engine/records/scenario_keys.h"
#include "engine/replays/mode_log.h"

namespace skillwright {
namespace {

Json fighterJson(const LoggedFight &fight, int index)
{
    Json pools = Json::object();
    for (const std::string &pool : fight.encounter.rules.poolNames()) {
        const int size = fight.log.pools[index][pools.size()];
        pools[pool] = size;
    }
    return {{"name", fight.encounter.nameOf(index)},
            {"side", fight.encounter.fighters[index].side},
            {"health", fight.log.maxHealth[index]},
            {"pools", pools}};
}

void describeRoll(LogKeys &key, Roll &roll, int lastFighter, int firstEvent)
{
    key("round", roll.key.action.round, 1);
    key("actor", roll.key.action.actor, 0, lastFighter);
    key("step", roll.key.action.step, 0);
    key("for", roll.key.purpose);
    key("nth", roll.key.nth, 0);
    key.ifAny("label", roll.key.label);
    key("face", roll.face, 1);
    key("sides", roll.sides, roll.face);
    key("forced", roll.forced);
    key.ifAny("inferred", roll.isInferred);
    key("event", roll.event, firstEvent, limits::events);
}

} // namespace

Json rollJson(Roll roll)
{
    Json json = Json::object();
    LogKeys key(json);
    describeRoll(key, roll, 0, 0);
    return json;
}

Json eventJson(Event event, const LoggedFight &fight)
{
    Json json = Json::object();
    LogKeys key(json);
    describeEvent(key, event, fight.encounter);
    const InEnglish english;
    json["text"] = narrate(event, fight.encounter, fight.log, std::nullopt);
    return json;
}

Json fightJson(const LoggedFight &fight)
{
    Json json = fightOutlineJson(fight);
    for (const Event &event : fight.log.events)
        json["events"].push_back(eventJson(event, fight));
    for (const Roll &roll : fight.log.rolls)
        json["rolls"].push_back(rollJson(roll));
    return json;
}

Json fightOutlineJson(const LoggedFight &fight)
{
    const FightLog &log = fight.log;
    Json fighters = Json::array();
    for (int index = 0; index < countOf(log.maxHealth); ++index)
        fighters.push_back(fighterJson(fight, index));
    Json json{{"seed", std::to_string(fight.script.seed)},
              {"index", fight.script.index},
              {"winner", log.outcome.winner ? Json(*log.outcome.winner) : Json()},
              {"rounds", log.outcome.rounds},
              {"fighters", std::move(fighters)},
              {"events", Json::array()},
              {"rolls", Json::array()}};
    if (!fight.script.interventions.empty())
        json["interventions"] = archive::write(fight.script.interventions, {}, Detail::Minimal);
    if (!fight.script.seats.empty())
        json["seats"] = fight.script.seats;
    return json;
}

LoggedFight fightFromJson(const Json &json, Encounter encounter)
{
    const JsonNode root(json);
    const int lastFighter = countOf(encounter.fighters) - 1;
    FightScript script{root["seed"].as<std::uint64_t>(), root["index"].as<std::uint64_t>()};
    FightLog log{.outcome = {.rounds = root["rounds"].whole(1, limits::rounds)}};
    if (!root["winner"].json().is_null())
        log.outcome.winner = root["winner"].whole(0, encounter.sideCount() - 1);
    for (const JsonNode &fighter : root["fighters"].elements()) {
        log.maxHealth.push_back(fighter["health"].whole(1, limits::number));
        log.pools.emplace_back();
        for (const std::string &pool : encounter.rules.poolNames())
            log.pools.back().push_back(fighter["pools"][pool].whole());
    }
    if (log.maxHealth.size() != encounter.fighters.size())
        archive::refuse("/fighters", tr("there are {}, but the scenario has {}",
                                        log.maxHealth.size(), encounter.fighters.size()));
    for (const JsonNode &node : root["events"].elements()) {
        const int firstRound = log.events.empty() ? 1 : log.events.back().round;
        LogKeys key(node);
        describeEvent(key, log.events.emplace_back(), encounter, firstRound);
    }
    if (root.has("interventions"))
        script.interventions = root["interventions"].as<std::vector<Intervention>>();
    if (root.has("seats"))
        script.seats = root["seats"].as<std::vector<int>>();
    for (const JsonNode &node : root["rolls"].elements()) {
        const int firstEvent = log.rolls.empty() ? 0 : log.rolls.back().event;
        Roll &roll = log.rolls.emplace_back();
        LogKeys key(node);
        describeRoll(key, roll, lastFighter, firstEvent);
        if (roll.forced)
            script.forced.push_back({roll.key, roll.face, roll.isInferred});
    }
    return {std::move(encounter), std::move(script), std::move(log)};
}

} // namespace skillwright
