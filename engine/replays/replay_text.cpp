#include "engine/replays/replay_text.h"

#include "engine/core/sha256.h"
#include "engine/core/translation.h"
#include "engine/core/version.h"
#include "engine/records/scenario_keys.h"
#include "engine/replays/fight_json.h"
#include "engine/replays/replay.h"

#include <map>

namespace skillwright {

namespace {

constexpr int replayFormat = 1;

/// Spells out what a value says, so that its spacing, key order and spelling of numbers do not
/// count.
void spell(std::string &said, const Json &json, std::string_view keyToSkip = {})
{
    const auto add = [&](const std::string &text) {
        said += text;
        said += ',';
    };
    if (json.is_object()) {
        std::map<std::string, const Json *> sorted;
        for (const auto &entry : json.items()) {
            if (keyToSkip.empty() || entry.key() != keyToSkip)
                sorted[entry.key()] = &entry.value();
        }
        add("{");
        for (const auto &[key, value] : sorted) {
            spell(said, key);
            spell(said, *value);
        }
        add("}");
    } else if (json.is_array()) {
        add("[");
        for (const Json &element : json)
            spell(said, element);
        add("]");
    } else {
        add(json.is_number() ? showFixed(json.get<double>(), 6)
                             : json.dump(-1, ' ', false, Json::error_handler_t::replace));
    }
}

std::string checksumOf(const Json &document)
{
    std::string said;
    spell(said, document, "checksum");
    return sha256Of(said);
}

/// A line for each key, and for each element of a list: short, and still good to diff.
std::string layOut(const Json &document)
{
    const auto compact = [](const Json &json) {
        return json.dump(-1, ' ', false, Json::error_handler_t::replace);
    };
    std::vector<std::string> entries;
    for (const auto &entry : document.items()) {
        std::vector<std::string> lines;
        if (entry.value().is_array())
            std::ranges::transform(entry.value(), std::back_inserter(lines), compact);
        entries.push_back(format("  \"{}\": {}", entry.key(),
                                 lines.empty() ? compact(entry.value())
                                               : "[\n    " + joined(lines, ",\n    ") + "\n  ]"));
    }
    return "{\n" + joined(entries, ",\n") + "\n}\n";
}

Json encounterJson(const Encounter &encounter, const std::string &projectName)
{
    PackedEncounter packed = pack(encounter);
    packed.content.project.name = projectName;
    const Content &content = packed.content;
    // Whole, so that a later release's defaults cannot change the fight.
    Json json{{"project", recordToJson(content, {}, Detail::Complete)},
              {"scenario_id", encounter.scenario.id},
              {"scenario", recordToJson(content, {RecordKind::Scenario, encounter.scenario.id},
                                        Detail::Complete)}};
    json["project"].erase("design");
    json["project"].erase("game");
    json["scenario"].erase("expect");
    for (const RecordKind kind : {RecordKind::Skill, RecordKind::Item}) {
        Json list = Json::array();
        for (const std::string &id : content.idsOf(kind))
            list.push_back(recordToJson(content, {kind, id}));
        json[format("{}s", nounFor(kind))] = std::move(list);
    }
    for (const RecordKindSpec &spec : RecordKindSpec::all()) {
        for (const std::string &id : content.idsOf(spec.kind))
            json[spec.plural][id] = recordToJson(content, {spec.kind, id});
    }
    for (const ReplayKeys &keys : ruleSystems().all<ReplayKeys>())
        keys.write(json, content);
    json["ceilings"] = archive::write(packed.ceilings, {}, Detail::Minimal);
    json["characters"] = Json::array();
    for (const Character &character : packed.characters)
        json["characters"].push_back(characterToJson(character));
    return json;
}

PackedEncounter packedFrom(const JsonNode &root)
{
    PackedEncounter packed;
    packed.ceilings = root["ceilings"].as<OrderedMap<Hundredths>>();
    for (const ReplayKeys &keys : ruleSystems().all<ReplayKeys>())
        keys.read(root, packed.content);
    const auto put = [&](const RecordKey &key, const JsonNode &node) {
        archive::located(node.path(), [&] { putRecordFromJson(packed.content, key, node.json()); });
    };
    put({}, root["project"]);
    put({RecordKind::Scenario, root["scenario_id"].text()}, root["scenario"]);
    for (const RecordKind kind : {RecordKind::Skill, RecordKind::Item}) {
        for (const JsonNode &record : root[format("{}s", nounFor(kind))].elements())
            put({kind, record["id"].text()}, record);
    }
    for (const RecordKindSpec &spec : RecordKindSpec::all()) {
        const std::string list(spec.plural);
        if (!root.has(list))
            continue;
        for (const auto &entry : root[list].json().items())
            put({spec.kind, entry.key()}, root[list][entry.key()]);
    }
    for (const JsonNode &node : root["characters"].elements())
        packed.characters.push_back(
            archive::located(node.path(), [&] { return characterFromJson(node.json()); }));
    return packed;
}

} // namespace

std::string replayText(const LoggedFight &fight, const std::string &projectName,
                       const std::optional<FightCondition> &sought)
{
    Json document{{"format", replayFormat},
                  {"kind", "replay"},
                  {"recorded_by", "Skillwright " + releaseNumber()},
                  {"checksum", ""}};
    if (sought)
        document["sought"] = archive::write(*sought, {}, Detail::Minimal);
    document.update(encounterJson(fight.encounter, projectName));
    // Adding a key copies the others, so the long lists are moved in when all keys are there.
    document.update(fightOutlineJson(fight));
    Json whole = fightJson(fight);
    for (const char *list : {"events", "rolls"})
        document[list] = std::move(whole[list]);
    document["checksum"] = checksumOf(document);
    return layOut(document);
}

Replay parseReplay(const std::string &text)
{
    if (trimmed(text).empty())
        throw Error(tr("It is empty"));
    const Json document = parseJson(text);
    if (!document.contains("kind") || document["kind"] != "replay")
        throw Error(tr("It is some other kind of JSON file"));
    const JsonNode root(document);
    if (const int number = root["format"].whole(1); number > replayFormat)
        throw Error(tr(
            "It is in format {}, and this release reads up to format {}. Use a newer Skillwright",
            number, replayFormat));
    const bool wasEdited = !root.has("checksum") || document["checksum"] != checksumOf(document);
    try {
        const PackedEncounter packed = packedFrom(root);
        return {fightFromJson(document, unpack(packed)),
                packed.content.project.name,
                root["recorded_by"].text(),
                wasEdited,
                text,
                root.has("sought") ? std::optional(root["sought"].as<FightCondition>())
                                   : std::nullopt};
    } catch (const Error &error) {
        if (!wasEdited)
            throw;
        throw Error(tr("It was edited after it was recorded. {}", error.what()));
    }
}

} // namespace skillwright
