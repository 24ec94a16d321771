#include "models/reports/content_edits.h"

#include "engine/records/codec.h"
#include "models/design/content_changes.h"

namespace skillwright {

namespace {

using Pointer = Json::json_pointer;

/// The smallest parts that differ. A list that has grown or shrunk is one part.
void addDifferences(const Json &was, const Json &is, const Pointer &place,
                    std::vector<Pointer> &places)
{
    if (was == is || place == Pointer("/expect"))
        return;
    if (was.is_object() && is.is_object()) {
        Json keys = was;
        keys.update(is);
        for (const auto &entry : keys.items())
            addDifferences(was.value(entry.key(), Json()), is.value(entry.key(), Json()),
                           place / entry.key(), places);
    } else if (was.is_array() && is.is_array() && was.size() == is.size()) {
        for (size_t index = 0; index < is.size(); ++index)
            addDifferences(was[index], is[index], place / index, places);
    } else {
        places.push_back(place);
    }
}

/// The content with one part of a record, or with no place the whole of it, as `source` has it.
Content withPartOf(const Content &source, Content content, const RecordKey &key,
                   const Pointer &place)
{
    if (!source.contains(key)) {
        visitRecords(content, key.kind, [&](auto &records) { records.remove(key.id); });
        return content;
    }
    const Json wanted = recordToJson(source, key, Detail::Complete);
    Json record = place.empty() ? wanted : recordToJson(content, key, Detail::Complete);
    if (wanted.contains(place))
        record[place] = wanted[place];
    else
        record[place.parent_pointer()].erase(place.back());
    putRecordFromJson(content, key, record);
    return content;
}

} // namespace

std::vector<ContentEdit> editsBetween(const Content &before, const Content &after)
{
    constexpr size_t mostApart = 200;
    std::vector<ContentEdit> edits;
    const auto editAt = [&](const RecordKey &key, const Pointer &place) {
        Content without = withPartOf(before, after, key, place);
        return ContentEdit{ContentChanges::between(without, after, {}).join("; "), without,
                           withPartOf(after, before, key, place)};
    };
    for (const RecordKey &key : changedRecords(before, after)) {
        std::vector<Pointer> places{Pointer()};
        if (before.contains(key) && after.contains(key)) {
            places.clear();
            addDifferences(recordToJson(before, key, Detail::Complete),
                           recordToJson(after, key, Detail::Complete), Pointer(), places);
        }
        if (!places.empty() && edits.size() + places.size() > mostApart)
            places = {Pointer()};
        const size_t known = edits.size();
        try {
            for (const Pointer &place : places)
                edits.push_back(editAt(key, place));
        } catch (const Error &) {
            // Some keys make sense only together, such as those of a step that has changed its
            // kind.
            edits.resize(known);
            edits.push_back(editAt(key, Pointer()));
        }
    }
    return edits;
}

} // namespace skillwright
