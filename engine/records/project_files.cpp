#include "engine/records/project_files.h"

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/records/archive.h"

namespace skillwright {
namespace {

std::string listKey(RecordKind kind)
{
    return std::string(nounFor(kind)) + 's';
}

/// One faulty record does not take the others with it.
void readList(Content &content, RecordKind kind, const Json &json)
{
    const std::string name = listKey(kind);
    for (const auto &entry : json.items()) {
        if (entry.key() != name && entry.key() != "extra")
            throw Error(
                tr("unknown key '{}'.{}", entry.key(), suggestion(entry.key(), {name, "extra"})));
    }
    const Json list = json.value(name, Json::array());
    archive::expect(list.is_array(), tr("a list"), list, "/" + name);
    for (size_t index = 0; index < list.size(); ++index) {
        const Json &record = list[index];
        const bool hasId = record.contains("id") && record["id"].is_string();
        RecordKey key{kind, hasId ? record["id"].get<std::string>() : ""};
        try {
            if (content.contains(key))
                throw Error(tr("the id '{}' is used twice", key.id));
            putRecordFromJson(content, key, record);
        } catch (const Error &error) {
            content.unreadable.push_back({.record = key,
                                          .place = hasId ? key.id : format("/{}/{}", name, index),
                                          .message = error.what()});
        }
    }
}

} // namespace

bool sharesFile(RecordKind kind)
{
    return kind == RecordKind::Skill || kind == RecordKind::Item;
}

std::optional<RecordKey> keyOfFile(std::string_view path)
{
    const std::string_view name = path.substr(path.rfind('/') + 1);
    for (const RecordKind kind : listedKinds()) {
        RecordKey key{kind, std::string(sharesFile(kind) ? "" : name.substr(0, name.rfind('.')))};
        if (fileOf(key) == path && !name.starts_with('.'))
            return key;
    }
    return path == fileOf({}) ? std::optional(RecordKey()) : std::nullopt;
}

void readProjectFile(Content &content, const RecordKey &key,
                     const std::function<std::optional<std::string>()> &fetch)
{
    Json json;
    try {
        const std::optional<std::string> text = fetch();
        if (!text)
            return;
        json = parseJson(*text);
        archive::expect(json.is_object(), tr("an object"), json, "");
        json.erase("$schema");
        if (sharesFile(key.kind))
            readList(content, key.kind, json);
        else
            putRecordFromJson(content, key, json);
    } catch (const Error &error) {
        if (key.kind == RecordKind::Project)
            archive::located(fileOf(key), [&] { refuseNewerFormat(json); });
        content.unreadable.push_back({.record = key, .message = error.what()});
    }
}

std::optional<std::string> writeProjectFile(const Content &content, const RecordKey &key,
                                            const std::optional<std::string> &oldText)
{
    if (!sharesFile(key.kind) && !content.contains(key))
        return std::nullopt;
    const Json old = oldText ? parseJson(*oldText) : Json::object();
    Json json = Json::object();
    if (old.contains("$schema"))
        json["$schema"] = old["$schema"];
    if (sharesFile(key.kind)) {
        Json list = Json::array();
        for (const std::string &id : content.idsOf(key.kind))
            list.push_back(recordToJson(content, {key.kind, id}));
        json[listKey(key.kind)] = std::move(list);
        if (old.contains("extra"))
            json["extra"] = old["extra"];
    } else {
        json.update(recordToJson(content, key));
    }
    std::string text = toFileText(json);
    Content reread;
    readProjectFile(reread, key, [&] { return text; });
    if (!reread.unreadable.empty())
        throw Error(tr("{} could not be opened again, so nothing was saved. {}", fileOf(key),
                       reread.unreadable.front().text()));
    return text;
}

} // namespace skillwright
