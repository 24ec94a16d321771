#include "models/replays/speed_json.h"

#include "engine/records/scenario_keys.h"

namespace skillwright {
namespace {

constexpr std::array<std::string_view, 16> noteTypes{
    "walk", "run",   "wasted", "reel",       "trap",           "stunned", "poisoned", "poison",
    "rest", "faint", "wake",   "hurts_self", "damages_weapon", "fate",    "deed",     "switch"};

} // namespace

Json vitalsJson(const Vitals &vitals)
{
    std::vector<FateUse> waiting;
    std::ranges::copy_if(allFateUses, std::back_inserter(waiting),
                         [&](FateUse use) { return vitals.boons.has(use); });
    return {{"health", vitals.health},
            {"fatigue", vitals.fatigue},
            {"position", vitals.position},
            {"poison", vitals.poison},
            {"stun", vitals.stun},
            {"fate_points", vitals.fatePoints},
            {"unconscious", vitals.unconscious},
            {"fate_waiting", written(waiting)}};
}

Vitals vitalsFrom(const JsonNode &node)
{
    Vitals vitals{node["health"].whole(0, limits::number),
                  node["fatigue"].whole(0, limits::number),
                  node["position"].whole(),
                  node["poison"].whole(0),
                  node["stun"].whole(0),
                  node["fate_points"].whole(0),
                  node["unconscious"].as<bool>()};
    for (const FateUse use : node["fate_waiting"].as<std::vector<FateUse>>())
        vitals.boons.add(use);
    return vitals;
}

Json beatJson(const Beat &beat)
{
    return {{"step", beat.step},
            {"mode", written(beat.mode)},
            {"began", beat.began},
            {"tick", beat.tick},
            {"cost", beat.cost},
            {"points_left", beat.pointsLeft},
            {"after", vitalsJson(beat.after)}};
}

Beat beatFrom(const JsonNode &node)
{
    const int tick = node["tick"].whole(0, limits::number);
    return {node["step"].whole(0),
            node["mode"].as<CombatMode>(),
            node["began"].whole(-limits::number * limits::actionCost, tick),
            tick,
            node["cost"].whole(0, limits::actionCost),
            node["points_left"].whole(0, limits::speed),
            vitalsFrom(node["after"])};
}

Json criticalJson(const Critical &critical)
{
    return {{"margin", critical.margin},
            {"sides", critical.sides},
            {"roll", critical.roll},
            {"chance", critical.chance},
            {"table_sides", critical.tableSides},
            {"table_roll", critical.tableRoll},
            {"effect", written(critical.effect)}};
}

Critical criticalFrom(const JsonNode &node)
{
    return {node["margin"].whole(0),
            node["sides"].whole(0),
            node["roll"].whole(0),
            node["chance"].whole(0),
            node["table_sides"].whole(0),
            node["table_roll"].whole(0),
            node["effect"].as<std::optional<CriticalEffect>>()};
}

std::string typeOf(Note note)
{
    return std::string(noteTypes.at(static_cast<size_t>(note)));
}

std::optional<Note> noteOfType(const std::string &type)
{
    const auto *found = std::ranges::find(noteTypes, type);
    if (found == noteTypes.end())
        return std::nullopt;
    return static_cast<Note>(found - noteTypes.begin());
}

} // namespace skillwright
