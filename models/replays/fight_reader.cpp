#include "engine/records/scenario_keys.h"
#include "models/replays/fight_json.h"
#include "models/replays/grid_json.h"
#include "models/replays/speed_json.h"
#include "models/replays/wave_json.h"

namespace skillwright {
namespace {

Check checkFrom(const JsonNode &node)
{
    return {node["roll"].whole(), node["target"].whole(), termsFrom(node["terms"])};
}

DamageRoll damageFrom(const JsonNode &node)
{
    return {node["dice"].text(), node["faces"].as<std::vector<int>>(), node["rolled"].whole(),
            termsFrom(node["terms"]), node["amount"].whole(0)};
}

AttackEvent attackFrom(const JsonNode &node, const Encounter &encounter)
{
    const int lastFighter = countOf(encounter.fighters) - 1;
    AttackEvent attack{.target = node["target"].whole(0, lastFighter),
                       .move = node["move"].text(),
                       .blow = node["blow"].text(),
                       .skill = node["skill"].text(),
                       .heals = node["type"].text() == "heal",
                       .hit = checkFrom(node["hit"]),
                       .healthAfter = node["health_after"].whole(0, limits::number)};
    if (node.has("casting")) {
        const JsonNode casting = node["casting"];
        attack.casting = {casting["power"].whole(), casting["cost"].whole(), casting["pool"].text(),
                          casting["pool_left"].whole()};
    }
    if (node.has("defence")) {
        attack.defenceSkill = node["defence"]["skill"].text();
        attack.defence = checkFrom(node["defence"]);
    }
    if (node.has("damage")) {
        attack.damage = damageFrom(node["damage"]);
        if (node["damage"].has("body_part"))
            attack.bodyPart = node["damage"]["body_part"].text();
    }
    if (node.has("ready_in"))
        attack.readyIn = node["ready_in"].whole();
    if (node.has("critical"))
        attack.critical = criticalFrom(node["critical"]);
    if (node.has("save"))
        attack.save = checkFrom(node["save"]);
    if (node.has("target_after"))
        attack.targetAfter = vitalsFrom(node["target_after"]);
    if (encounter.isOnGrid())
        attack.onGrid = blowFrom(node["on_grid"]);
    if (encounter.isInWaves())
        attack.inWaves = waveBlowFrom(node["in_waves"]);
    return attack;
}

NoteEvent noteFrom(const JsonNode &node, Note kind)
{
    NoteEvent note{kind, node["amount"].whole(0), node.has("name") ? node["name"].text() : ""};
    if (node.has("defence"))
        note.defence = checkFrom(node["defence"]);
    if (node.has("damage"))
        note.damage = damageFrom(node["damage"]);
    if (kind == Note::SpendsFate)
        note.use = node["use"].as<FateUse>();
    if (kind == Note::SwitchesMode)
        note.mode = node["mode"].as<CombatMode>();
    return note;
}

Event eventFrom(const JsonNode &node, const Encounter &encounter, int firstRound)
{
    const int lastFighter = countOf(encounter.fighters) - 1;
    const bool hasBeat = encounter.rules.hasSpeedCombat();
    const bool isOnGrid = encounter.isOnGrid();
    Event event{node["round"].whole(firstRound, limits::rounds),
                node["actor"].whole(0, lastFighter)};
    const std::string type = node["type"].text();
    if (hasBeat)
        event.beat = beatFrom(node["beat"]);
    if (isOnGrid)
        event.placing = placingFrom(node["placing"]);
    if (encounter.isInWaves())
        event.pulse = pulseFrom(node["pulse"]);
    if (const std::optional<Note> note = noteOfType(type); note && hasBeat)
        event.what = noteFrom(node, *note);
    else if (const std::optional<TacticEvent> tactic = isOnGrid ? tacticFrom(node) : std::nullopt)
        event.what = *tactic;
    else if (const std::optional<WaveEvent> news = event.pulse ? newsFrom(node) : std::nullopt)
        event.what = *news;
    else if (isOnGrid && type == "plan")
        event.what = planFrom(node);
    else if (type == "attack" || type == "heal")
        event.what = attackFrom(node, encounter);
    else if (type == "initiative")
        event.what = InitiativeEvent{node["roll"].whole(), node["bonus"].whole()};
    else if (type == "off_hand")
        event.what = OffHandEvent{checkFrom(node["check"])};
    else if (type == "out")
        event.what = OutEvent();
    else if (type == "gain")
        event.what = GainEvent{node["skill"].text(), node["from"].as<Hundredths>(),
                               node["to"].as<Hundredths>()};
    else if (type == "experience")
        event.what =
            Award{node["skill"].text(), node["category"].text(), node["amount"].as<Points>(),
                  node["total"].as<Points>(), node["new_level"].as<std::optional<int>>()};
    else if (type == "branch")
        event.what = Branching{node["parent"].text(), node["skill"].text()};
    else
        archive::refuse(node.path(), format("'{}' is no type of event", type));
    return event;
}

Roll rollFrom(const JsonNode &node, int lastFighter, int firstEvent, int lastEvent)
{
    const int sides = node["sides"].whole(1);
    return {{{node["actor"].whole(0, lastFighter), node["round"].whole(1), node["step"].whole(0)},
             node["for"].as<Purpose>(),
             node["nth"].whole(0)},
            sides,
            node["face"].whole(1, sides),
            node["forced"].as<bool>(),
            node["event"].whole(firstEvent, lastEvent)};
}

} // namespace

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
        archive::refuse("/fighters", format("there are {}, but the scenario has {}",
                                            log.maxHealth.size(), encounter.fighters.size()));
    for (const JsonNode &event : root["events"].elements())
        log.events.push_back(
            eventFrom(event, encounter, log.events.empty() ? 1 : log.events.back().round));
    if (root.has("interventions"))
        script.interventions = root["interventions"].as<std::vector<Intervention>>();
    for (const JsonNode &node : root["rolls"].elements()) {
        const int firstEvent = log.rolls.empty() ? 0 : log.rolls.back().event;
        const Roll &roll =
            log.rolls.emplace_back(rollFrom(node, lastFighter, firstEvent, limits::events));
        if (roll.forced)
            script.forced.push_back({roll.key, roll.face});
    }
    return {std::move(encounter), std::move(script), std::move(log)};
}

} // namespace skillwright
