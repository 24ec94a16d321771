#include "engine/records/own_fields.h"

#include "engine/core/lists.h"
#include <nlohmann/json.hpp>

namespace skillwright {

namespace {

Json objectIn(const Extra &extra)
{
    return extra.empty() ? Json::object() : parseJson(extra, Lists::AnyLength);
}

} // namespace

std::optional<OwnFieldOwner> fieldOwnerFor(RecordKind kind)
{
    if (kind == RecordKind::Skill)
        return OwnFieldOwner::Skills;
    if (kind == RecordKind::Item)
        return OwnFieldOwner::Items;
    return isInLineage(kind) ? std::optional(OwnFieldOwner::Templates) : std::nullopt;
}

std::vector<OwnField> ownFieldsOf(const Rules &rules, RecordKind kind)
{
    std::vector<OwnField> fields;
    for (const OwnField &field : rules.fields) {
        if (contains(field.on, fieldOwnerFor(kind)))
            fields.push_back(field);
    }
    return fields;
}

Json ownValuesOf(const Content &content, const RecordKey &key)
{
    const std::vector<OwnField> fields = ownFieldsOf(content.rules(), key.kind);
    Json values = Json::object();
    if (fields.empty())
        return values;
    const Json extra = visitRecords(
        content, key.kind, [&](const auto &list) { return objectIn(list.find(key.id)->extra); });
    for (const OwnField &field : fields)
        values[field.name] =
            extra.value(field.name, field.type == OwnFieldType::YesNo ? Json(false) : Json());
    return values;
}

double ownNumberIn(const Extra &extra, const std::string &field)
{
    const Json value = objectIn(extra).value(field, Json());
    return value.is_number() ? value.get<double>() : value == true ? 1 : 0;
}

void changeExtraKeys(Extra &extra, const std::function<void(std::string &)> &change)
{
    const Json before = objectIn(extra);
    Json after = Json::object();
    for (const auto &entry : before.items()) {
        std::string key = entry.key();
        change(key);
        // A game's own value under the new name is not written over.
        after[before.contains(key) ? entry.key() : key] = entry.value();
    }
    if (after != before)
        extra = after.dump();
}

} // namespace skillwright
