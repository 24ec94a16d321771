#include "models/storage/schemas.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/storage/files.h"
#include "models/strings.h"

#include "engine/records/own_fields.h"
#include "engine/records/project_files.h"
#include <QCoreApplication>
#include <nlohmann/json.hpp>

namespace skillwright {

bool isInPlay(const Json &schema, const Rules &rules)
{
    // A lone name is iterated as a list of one.
    return !schema.contains("x-system")
           || std::ranges::any_of(schema["x-system"], [&](const Json &system) {
                  return contains(rules.systems, system.get<std::string>());
              });
}

Json schemaOf(RecordKind kind, const Rules &rules)
{
    const std::string name(
        isTemplate(kind) ? "template" : format("{}{}", nounFor(kind), sharesFile(kind) ? "s" : ""));
    Json schema = parseJson(Files::read(":/schemas/" + qs(name) + ".schema.json"));
    if (sharesFile(kind))
        schema = Json(schema["properties"][name]["items"]);

    Json &properties = schema["properties"];
    // A base hands on nothing that belongs to a rule system.
    for (auto each = properties.begin(); kind == RecordKind::Base && each != properties.end();)
        each = each->contains("x-system") ? properties.erase(each) : std::next(each);
    if (isInLineage(kind))
        properties["not_with"]["properties"][std::string(nounFor(kind))]["x-when"] = "never";

    Json own = Json::object();
    for (const OwnField &field : ownFieldsOf(rules, kind)) {
        own[field.name] = {
            {"title", field.name},
            {"x-users-words", true},
            {"type", std::array{"number", "string", "boolean"}.at(static_cast<size_t>(field.type))},
            {"x-blank", ""}};
    }
    if (!own.empty())
        properties["extra"] = {
            {"title", trNoop("Your own fields")}, {"type", "object"}, {"properties", own}};
    return schema;
}

QString wordsIn(const Json &schema, const char *key, const QString &otherwise)
{
    if (!schema.contains(key))
        return otherwise;
    const std::string words = schema[key];
    return qs(schema.contains("x-users-words") ? words : translated(words));
}

} // namespace skillwright
