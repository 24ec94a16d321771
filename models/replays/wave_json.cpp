#include "models/replays/wave_json.h"

namespace skillwright {

namespace archive {

static Words spellings(Tag<News> /*type*/)
{
    return {"summon", "boost", "recall", "cast",    "refused", "enter",
            "escape", "die",   "bleed",  "blasted", "pushed"};
}

static Words spellings(Tag<Refusal> /*type*/)
{
    return {"unknown", "no_energy",      "on_the_map", "not_on_the_map",
            "fallen",  "no_more_boosts", "no_room",    "no_target"};
}

} // namespace archive

Json pulseJson(const Pulse &pulse)
{
    return {{"tick", pulse.tick},        {"energy", pulse.energy}, {"lives", pulse.lives},
            {"nth", pulse.nth},          {"health", pulse.health}, {"total", pulse.total},
            {"progress", pulse.progress}};
}

Pulse pulseFrom(const JsonNode &node)
{
    return {node["tick"].whole(0, limits::rounds * ticksASecond),
            node["energy"].whole(0),
            node["lives"].whole(0),
            node["nth"].whole(0, limits::enemies),
            node["health"].whole(0, limits::number),
            node["total"].whole(0, limits::number),
            node["progress"].whole(0)};
}

Json waveBlowJson(const WaveBlow &blow)
{
    return {{"nth", blow.nth}, {"health", blow.health}};
}

WaveBlow waveBlowFrom(const JsonNode &node)
{
    return {node["nth"].whole(0, limits::enemies), node["health"].whole(0, limits::number)};
}

Json newsJson(const WaveEvent &news)
{
    return {{"type", written(news.what)}, {"amount", news.amount},  {"boost", news.boost},
            {"name", news.name},          {"at", written(news.at)}, {"why", written(news.why)}};
}

std::optional<WaveEvent> newsFrom(const JsonNode &node)
{
    if (!contains(spellings(archive::Tag<News>()), node["type"].text()))
        return std::nullopt;
    return WaveEvent{
        node["type"].as<News>(), node["amount"].whole(0), node["boost"].whole(0, limits::boosts),
        node["name"].text(),     node["at"].as<Square>(), node["why"].as<std::optional<Refusal>>()};
}

} // namespace skillwright
