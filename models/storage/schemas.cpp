#include "models/storage/schemas.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/storage/files.h"
#include "models/strings.h"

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

Json schemaOf(RecordKind kind)
{
    const auto read = [](std::string_view name) {
        return parseJson(Files::read(":/schemas/" + qs(name) + ".schema.json"));
    };
    if (kind == RecordKind::Skill || kind == RecordKind::Item) {
        const std::string list = format("{}s", nounFor(kind));
        return read(list)["properties"][list]["items"];
    }
    return read(isTemplate(kind) ? "template" : nounFor(kind));
}

} // namespace skillwright
