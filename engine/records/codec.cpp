#include "engine/records/codec.h"

#include "engine/core/translation.h"
#include "engine/records/record_keys.h"

namespace skillwright {
namespace archive {
namespace {

/// Only a character's rows have progress of their own.
enum class Owner { Template, Character };

void describeValues(auto &key, auto values)
{
    const auto at = [values](auto member) {
        return
            [values, member](auto &owner) -> auto & { return std::invoke(values, owner).*member; };
    };
    key("st", at(&SkillValues::st), Key::Required);
    key("max", at(&SkillValues::max), Key::Required);
    key("go_on", at(&SkillValues::goOn));
    key("opens_at", at(&SkillValues::opensAt));
    key("power_min", at(&SkillValues::powerMin));
    key("power_max", at(&SkillValues::powerMax));
}

} // namespace

void describe(auto &key, Tag<Baseline>)
{
    key("parent", &Baseline::parent);
    describeValues(key, &Baseline::values);
}

namespace {

void describeRow(auto &key, Owner owner)
{
    key("skill", &SkillRow::skill, Key::Required);
    if (owner == Owner::Character)
        key("curr", &SkillRow::curr, Key::Required);
    describeValues(key, &SkillRow::values);
    key("held", &SkillRow::held);
    if (owner == Owner::Character) {
        key("timer_ends", &SkillRow::timerEnds);
        key("template", &SkillRow::baseline);
    }
    key.extra(&SkillRow::extra);
    key.allow("branches");
}

void readRows(const Json &list, SkillTree &tree, int depth, Owner owner, const std::string &path)
{
    expect(list.is_array(), tr("a list"), list, path);
    for (size_t index = 0; index < list.size(); ++index) {
        const Json &json = list[index];
        const bool named = json.contains("skill") && json["skill"].is_string();
        const std::string place =
            named ? format("{}/{} ({})", path, index, json["skill"].get<std::string>())
                  : format("{}/{}", path, index);
        SkillRow row{.depth = depth};
        Reader<SkillRow> reader(json, row, place);
        describeRow(reader, owner);
        reader.finish();
        if (row.skill.empty())
            refuse(place, tr("the skill is empty"));
        located(place, [&] { tree.append(row); });
        if (json.contains("branches"))
            readRows(json["branches"], tree, depth + 1, owner, place + "/branches");
    }
}

Json writeRows(const SkillTree &tree, int parent, Owner owner, Detail detail)
{
    const SkillRow defaults;
    Json list = Json::array();
    for (const int position : tree.childrenOf(parent)) {
        Json json = Json::object();
        Writer<SkillRow> writer(json, tree[position], defaults, detail);
        describeRow(writer, owner);
        if (Json branches = writeRows(tree, position, owner, detail); !branches.empty())
            json["branches"] = std::move(branches);
        list.push_back(std::move(json));
    }
    return list;
}

template<class Record>
constexpr bool hasTree = std::is_same_v<Record, Template> || std::is_same_v<Record, Character>;
template<class Record>
constexpr Owner ownerOf = std::is_same_v<Record, Template> ? Owner::Template : Owner::Character;

template<class Record>
Json toJson(const Record &record, Detail detail)
{
    Json json = write(record, Record(), detail);
    if constexpr (hasTree<Record>)
        json["skills"] = writeRows(record.skills, SkillTree::none, ownerOf<Record>, detail);
    return json;
}

template<class Record>
Record fromJson(const Json &json)
{
    Record record;
    read(json, record, "");
    if constexpr (hasTree<Record>) {
        if (json.contains("skills"))
            readRows(json["skills"], record.skills, 0, ownerOf<Record>, "/skills");
    }
    return record;
}

/// A rule system adds its keys after the noun of its kind.
void describeSystemRecord(auto &key, RecordKind kind)
{
    key("name", &SystemRecord::name, Key::Required);
    key("description", &SystemRecord::description);
    AddedKeys<SystemRecord>::walk(key, std::string(nounFor(kind)), false);
    key.extra(&SystemRecord::extra);
}

template<class Record>
Json toJson(const Record &record, RecordKind kind, Detail detail)
{
    if constexpr (std::is_same_v<Record, SystemRecord>) {
        Json json = Json::object();
        const SystemRecord defaults;
        Writer<SystemRecord> writer(json, record, defaults, detail);
        describeSystemRecord(writer, kind);
        return json;
    } else {
        return toJson(record, detail);
    }
}

template<class Record>
Record fromJson(const Json &json, RecordKind kind)
{
    if constexpr (std::is_same_v<Record, SystemRecord>) {
        SystemRecord record;
        Reader<SystemRecord> reader(json, record, "");
        describeSystemRecord(reader, kind);
        reader.finish();
        return record;
    } else {
        return fromJson<Record>(json);
    }
}

Json withFormat(const Json &record)
{
    Json json{{"format", currentFormat}};
    json.update(record);
    return json;
}

void requireFormat(const Json &json)
{
    expect(json.is_object(), tr("an object"), json, "");
    refuseNewerFormat(json);
    if (!json.contains("format"))
        refuse("", tr("the key 'format' is missing"));
    expect(json["format"] == currentFormat, std::to_string(currentFormat), json["format"],
           "/format");
}

} // namespace

void read(const Json &json, std::optional<Character> &character, const std::string &path)
{
    character.reset();
    if (!json.is_null())
        character = located(path, [&] { return characterFromJson(json); });
}

Json write(const std::optional<Character> &character, const std::optional<Character> &, Detail)
{
    return character ? characterToJson(*character) : Json();
}

void read(const Json &json, SkillTree &tree, const std::string &path)
{
    tree = {};
    readRows(json, tree, 0, Owner::Character, path);
    located(path, [&] { return SkillTree::fromLinks(tree.links()); }); // no skill is there twice
}

Json write(const SkillTree &tree, const SkillTree &, Detail detail)
{
    return writeRows(tree, SkillTree::none, Owner::Character, detail);
}

} // namespace archive

Json recordToJson(const Content &content, const RecordKey &key, Detail detail)
{
    if (key.kind == RecordKind::Project)
        return archive::withFormat(archive::toJson(content.project, detail));
    return visitRecords(content, key.kind, [&](const auto &list) {
        return archive::toJson(*list.find(key.id), key.kind, detail);
    });
}

void putRecordFromJson(Content &content, const RecordKey &key, const Json &json)
{
    if (key.kind == RecordKind::Project) {
        archive::requireFormat(json);
        content.project = archive::fromJson<ProjectInfo>(json);
        return;
    }
    visitRecords(content, key.kind, [&]<class Record>(Records<Record> &list) {
        auto record = archive::fromJson<Record>(json, key.kind);
        record.id = key.id;
        list.put(std::move(record));
    });
}

Json characterToJson(const Character &character, Detail detail)
{
    return archive::withFormat(archive::toJson(character, detail));
}

Character characterFromJson(const Json &json)
{
    archive::requireFormat(json);
    auto character = archive::fromJson<Character>(json);
    SkillTree::fromLinks(character.skills.links()); // refuses a skill that is listed twice
    return character;
}

void refuseNewerFormat(const Json &json)
{
    if (json.contains("format") && json["format"].is_number() && json["format"] > currentFormat) {
        throw Error(tr(
            "It is in format {}, and this release reads up to format {}. Use a newer Skillwright",
            json["format"].dump(), currentFormat));
    }
}

} // namespace skillwright
