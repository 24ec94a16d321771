#include "models/game/game_export.h"

#include "engine/checks/checks.h"
#include "engine/core/text.h"
#include "engine/game/game_values.h"
#include "engine/records/codec.h"
#include "engine/skills/bases.h"
#include "engine/skills/ladders.h"
#include "models/python/python_literal.h"
#include "models/strings.h"

namespace skillwright {
namespace {

Json treeJson(const SkillTree &tree, const Content &content)
{
    // A template's every value is exported, under its usual key if the game has none for it.
    GameKeys keys = content.project.game.keys;
    const GameKeys usual;
    for (size_t field = 0; field < keys.fields.size(); ++field) {
        if (keys.fields.at(field).empty())
            keys.fields.at(field) = usual.fields.at(field);
    }
    keys.held = keys.held.empty() ? usual.held : keys.held;

    keys.children = keys.children.empty() ? usual.children : keys.children;
    return treeForGame(tree, keys, content.skills);
}

Json recordsJson(const Content &content, RecordKind kind, const Ladders &ladders)
{
    requireReadable(content, {kind, {}});
    const Content whole = withWholeTemplates(content);
    Json records = Json::object();
    for (const std::string &id : content.idsOf(kind)) {
        requireUsable(content, {kind, id});
        Json &record = records[id] = recordToJson(whole, {kind, id}, Detail::Complete);
        if (isTemplate(kind)) {
            record["skills"] = treeJson(whole.templates(kind).find(id)->skills, content);
            for (const char *key : {"includes", "without", "under"})
                record.erase(key);
        }
        if (kind == RecordKind::Skill)
            record["rank_starts"] =
                ladders.of(id).isPerk ? std::vector<int>() : ladders.of(id).starts;
    }
    return records;
}

} // namespace

std::string exportForGame(const Content &content, GameFormat format)
{
    for (const Problem &problem : content.unreadable) {
        if (problem.record.kind != RecordKind::Scenario && content.hasUseFor(problem.record.kind))
            requireReadable(content, problem.record);
    }
    requireUsable(content, {RecordKind::Project, {}});
    const Ladders ladders(content);
    Json json{{"format", 1},
              {"name", content.project.name},
              {"rules", recordToJson(content, {}, Detail::Complete)["rules"]}};
    for (const auto &[key, kind] : std::initializer_list<std::pair<const char *, RecordKind>>{
             {"skills", RecordKind::Skill},
             {"items", RecordKind::Item},
             {"classes", RecordKind::Class},
             {"subclasses", RecordKind::Subclass},
             {"races", RecordKind::Race}})
        json[key] = recordsJson(content, kind, ladders);
    for (const RecordKindSpec &spec : RecordKindSpec::all()) {
        if (content.hasUseFor(spec.kind))
            json[spec.plural] = recordsJson(content, spec.kind, ladders);
    }
    if (format == GameFormat::Json)
        return toFileText(json);

    std::string module =
        "\"\"\"Rules and templates from Skillwright. To change them, export again.\"\"\"\n\n"
        "from typing import Any\n";
    for (const auto &[key, value] : json.items())
        module += skillwright::format("\n{}: {} = {}\n", qs(key).toUpper().toStdString(),
                                      value.is_object()   ? "dict[str, Any]"
                                      : value.is_string() ? "str"
                                                          : "int",
                                      pythonLiteral(value));
    return module;
}

} // namespace skillwright
