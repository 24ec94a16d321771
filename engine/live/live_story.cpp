#include "engine/live/live_story.h"

#include "engine/records/codec.h"
#include "engine/records/json_node.h"

namespace skillwright {

Json LiveStory::toJson() const
{
    Json json{{"format", currentFormat},  {"seed", std::to_string(seed)},
              {"start", toIso(start)},    {"learning", learning},
              {"round", round},           {"entrants", Json::array()},
              {"commands", Json::array()}};
    for (const Entrant &each : entrants)
        json["entrants"].push_back({{"side", each.side},
                                    {"character", characterToJson(each.character)},
                                    {"health", each.health ? Json(*each.health) : Json()},
                                    {"joins_in", each.joinsIn},
                                    {"flees_in", each.fleesIn ? Json(*each.fleesIn) : Json()},
                                    {"handed_back", each.handedBack}});
    for (const Command &each : commands)
        json["commands"].push_back({{"seat", each.seat}, {"round", each.round}, {"id", each.id}});
    return json;
}

LiveStory LiveStory::fromJson(const Json &json)
{
    refuseNewerFormat(json);
    const JsonNode root(json);
    LiveStory story{root["seed"].as<std::uint64_t>(), fromIso(root["start"].text()),
                    root["learning"].as<bool>(), root["round"].whole(0, limits::rounds)};
    for (const JsonNode &node : root["entrants"].elements()) {
        const auto ifAny = [&](const char *key) {
            return node.has(key) ? std::optional(node[key].whole(1)) : std::nullopt;
        };
        story.entrants.push_back({node["side"].text(), characterFromJson(node["character"].json()),
                                  ifAny("health"), node["joins_in"].whole(1), ifAny("flees_in"),
                                  node["handed_back"].whole(0, story.round)});
    }
    for (const JsonNode &node : root["commands"].elements())
        story.commands.push_back({node["seat"].whole(0, countOf(story.entrants) - 1),
                                  node["round"].whole(1), node["id"].text()});
    return story;
}

} // namespace skillwright
