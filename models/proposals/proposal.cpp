#include "models/proposals/proposal.h"

#include "engine/core/lists.h"
#include "engine/records/archive.h"
#include "engine/skills/bases.h"
#include "models/names.h"
#include "models/strings.h"
#include <algorithm>
#include <map>
#include <utility>

namespace skillwright {

namespace {

constexpr int proposalFormat = 1;
constexpr auto orderKey = "order";

/// A template's rows under their skills' ids, each with its parent.
Json rowsOf(Content content, const RecordKey &key, Template source)
{
    const SkillTree tree = source.skills;
    for (int position = 0; position < tree.size(); ++position)
        source.skills[position].depth = 0;
    content.templates(key.kind).put(std::move(source));
    const Json flat = recordToJson(content, key, Detail::Complete)["skills"];
    Json rows = Json::object();
    for (int position = 0; position < tree.size(); ++position) {
        Json &row = rows[tree[position].skill] = flat[position];
        row.erase("skill");
        row["parent"] = tree.parentSkillOf(position);
    }
    return rows;
}

/// Makes a row that the template inherits its own, so that one value of it can be edited and the
/// others are still what the base gives.
void takeOverRow(Json &record, const std::string &skill, const Content &content,
                 const RecordKey &key)
{
    if (!content.contains(key) || !record.is_object() || !record["skills"].is_object()
        || record["skills"].contains(skill))
        return;
    Content withoutOwn = content;
    withoutOwn.templates(key.kind).update(key.id, [](Template &source) { source.skills = {}; });
    if (Json rows = rowsOf(content, key, wholeTemplate(withoutOwn, key)); rows.contains(skill)) {
        rows[skill]["parent"] = "";
        record["skills"][skill] = rows[skill];
    }
}

/// Null if there is none. A template's rows go by their skills, so that an edit finds its row
/// wherever that has moved.
Json editableJson(const Content &content, const RecordKey &key)
{
    if (!content.contains(key))
        return nullptr;
    if (key.kind == RecordKind::Project)
        return {{"rules", recordToJson(content, key, Detail::Complete)["rules"]}};
    if (!isTemplate(key.kind))
        return recordToJson(content, key, Detail::Complete);
    Json json = recordToJson(content, key, Detail::Complete);
    json["skills"] = rowsOf(content, key, *content.templates(key.kind).find(key.id));
    return json;
}

void putTemplate(Content &content, const RecordKey &key, Json json)
{
    const Json rows = std::exchange(json["skills"], Json::array());
    const Json order = json.value(orderKey, Json::array());
    json.erase(orderKey);
    archive::expect(rows.is_object(), translated(trNoop("an object")), rows, "/skills");
    for (const auto &entry : rows.items()) {
        archive::expect(entry.value().is_object(), translated(trNoop("an object")), entry.value(),
                        "/skills/" + entry.key());
        Json &row = json["skills"].emplace_back(entry.value());
        row.erase("parent");
        row["skill"] = entry.key();
    }
    putRecordFromJson(content, key, json);
    content.templates(key.kind).update(key.id, [&](Template &source) {
        std::vector<SkillTree::Link> links = source.skills.links();
        for (SkillTree::Link &link : links)
            archive::read(rows.value(link.row.skill, Json::object()).value("parent", Json("")),
                          link.parent, "/skills/" + link.row.skill + "/parent");
        std::ranges::stable_sort(links, {}, [&](const SkillTree::Link &link) {
            return std::find(order.begin(), order.end(), link.row.skill) - order.begin();
        });
        source.skills = SkillTree::fromLinks(std::move(links));
    });
}

void putEditable(Content &content, const RecordKey &key, const Json &json)
{
    archive::expect(json.is_object() || (json.is_null() && key.kind != RecordKind::Project),
                    translated(trNoop("an object")), json, "");
    if (json.is_null()) {
        visitRecords(content, key.kind, [&](auto &list) { list.remove(key.id); });
    } else if (key.kind == RecordKind::Project) {
        Json whole = recordToJson(content, key);
        whole["rules"] = json.value("rules", Json());
        putRecordFromJson(content, key, whole);
    } else if (isTemplate(key.kind)) {
        putTemplate(content, key, json);
    } else {
        putRecordFromJson(content, key, json);
    }
}

void addDifferences(const Proposal::Edit &whole, std::vector<Proposal::Edit> &edits)
{
    if (!whole.from.is_object() || !whole.to.is_object()) {
        if (whole.from != whole.to)
            edits.push_back(whole);
        return;
    }
    Json keys = whole.from;
    keys.update(whole.to);
    for (const auto &entry : keys.items()) {
        Proposal::Edit part{whole.record, whole.place, whole.from.value(entry.key(), Json()),
                            whole.to.value(entry.key(), Json())};
        part.place.push_back(entry.key());
        addDifferences(part, edits);
    }
}

Json orderOf(const Content &content, const RecordKey &key)
{
    Json order = Json::array();
    for (const SkillRow &row : content.templates(key.kind).find(key.id)->skills)
        order.push_back(row.skill);
    return order;
}

QString placeOf(const Proposal::Edit &edit, const Content &content)
{
    QStringList words{edit.record.kind == RecordKind::Project ? Names::title(edit.record.kind)
                                                              : qs(content.nameOf(edit.record))};
    const bool isRow =
        isTemplate(edit.record.kind) && edit.place.size() > 1 && edit.place[0] == "skills";
    for (size_t index = isRow || edit.record.kind == RecordKind::Project ? 1 : 0;
         index < edit.place.size(); ++index) {
        const std::string &key = edit.place[index];
        const std::optional<Field> field = isRow && index == 2 ? fieldWithKey(key) : std::nullopt;
        words << (field                 ? qs(labelFor(*field))
                  : isRow && index == 1 ? qs(content.skills.nameOf(key))
                                        : qs(key).replace('_', ' '));
    }
    return words.join(" > ");
}

QString wordsFor(const Json &value)
{
    return value.is_null()     ? Proposal::tr("none")
           : value.is_number() ? QString::number(value.get<double>(), 'g', 12)
                               : qs(value.dump());
}

/// Returns why it clashes, if it does.
QString make(const Proposal::Edit &edit, Json &record, const Content &content)
{
    Json *owner = nullptr;
    Json *place = &record;
    Json absent;
    for (const std::string &key : edit.place) {
        if (!place->is_object())
            return edit.to.is_null()
                       ? QString()
                       : Proposal::tr("%1 is no longer there, so that edit is passed over.")
                             .arg(placeOf(edit, content));
        owner = place;
        place = place->contains(key) ? &(*place)[key] : &absent;
    }
    const Json now = *place;
    if (!owner)
        record = edit.to;
    else if (edit.to.is_null())
        owner->erase(edit.place.back());
    else
        (*owner)[edit.place.back()] = edit.to;
    // The order of an object's keys is no difference.
    const auto isNow = [&](const Json &value) { return Json::diff(now, value).empty(); };
    if (isNow(edit.from) || isNow(edit.to) || edit.place == std::vector<std::string>{orderKey})
        return {};
    if (now.is_structured() || edit.from.is_structured() || edit.to.is_structured())
        return Proposal::tr("%1 has changed since, and the proposal replaces that.")
            .arg(placeOf(edit, content));
    return Proposal::tr("%1 was %2 and is now %3. The proposal makes it %4.")
        .arg(placeOf(edit, content), wordsFor(edit.from), wordsFor(now), wordsFor(edit.to));
}

Proposal::Edit editFrom(const Json &json, const std::string &path)
{
    archive::expect(json.is_object(), translated(trNoop("an object")), json, path);
    const std::vector<std::string> keys{"kind", "id", "at", "from", "to"};
    for (const auto &entry : json.items()) {
        if (!contains(keys, entry.key()))
            archive::refuse(path, translated(trNoop("unknown key '{}'.{}"), entry.key(),
                                             suggestion(entry.key(), keys)));
    }
    for (const std::string &key : keys) {
        if (!json.contains(key))
            archive::refuse(path, translated(trNoop("the key '{}' is missing"), key));
    }
    Proposal::Edit edit{{}, {}, json["from"], json["to"]};
    std::string noun;
    archive::read(json["kind"], noun, path + "/kind");
    archive::read(json["id"], edit.record.id, path + "/id");
    archive::read(json["at"], edit.place, path + "/at");
    const std::optional<RecordKind> kind = kindWithNoun(noun);
    archive::expect(kind && *kind != RecordKind::Character,
                    translated(trNoop("a kind of record, such as class")), json["kind"],
                    path + "/kind");
    edit.record.kind = kind.value();
    archive::expect(kind == RecordKind::Project ? edit.record.id.empty()
                                                : isValidId(edit.record.id),
                    translated(trNoop("a record's id")), json["id"], path + "/id");
    return edit;
}

} // namespace

void Proposal::take(const Content &before, const Content &after)
{
    for (const RecordKey &key : changedRecords(before, after)) {
        Proposal more;
        Edit whole{key, {}, editableJson(before, key), editableJson(after, key)};
        const bool isTreeEdit = isTemplate(key.kind) && before.contains(key) && after.contains(key);
        for (const SkillRow &row :
             isTreeEdit ? after.templates(key.kind).find(key.id)->skills : SkillTree())
            takeOverRow(whole.from, row.skill, before, key);
        addDifferences(whole, more.edits);
        if (isTreeEdit && orderOf(more.appliedTo(before).content, key) != orderOf(after, key))
            more.edits.push_back({key, {orderKey}, orderOf(before, key), orderOf(after, key)});
        for (Edit &edit : more.edits) {
            const auto earlier = std::ranges::find_if(edits, [&](const Edit &other) {
                return other.record == key && other.place == edit.place;
            });
            if (earlier != edits.end()) {
                edit.from = earlier->from;
                edits.erase(earlier);
            }
            if (edit.from != edit.to)
                edits.push_back(std::move(edit));
        }
    }
}

Proposal::Applied Proposal::appliedTo(const Content &content) const
{
    Applied applied{content};
    std::vector<RecordKey> keys;
    std::map<RecordKey, Json> records;
    for (const Edit &edit : edits) {
        if (const Problem *why = content.whyUnreadable(edit.record))
            throw Error(why->text());
        if (records.try_emplace(edit.record).second) {
            records[edit.record] = editableJson(content, edit.record);
            keys.push_back(edit.record);
        }
        if (isTemplate(edit.record.kind) && edit.place.size() > 2 && edit.place[0] == "skills")
            takeOverRow(records[edit.record], edit.place[1], content, edit.record);
        if (const QString clash = make(edit, records[edit.record], content); !clash.isEmpty())
            applied.clashes << clash;
    }
    for (const RecordKey &key : keys) {
        try {
            putEditable(applied.content, key, records[key]);
        } catch (const Error &error) {
            fail(tr("The proposal %1 does not fit %2. %3")
                     .arg(name, qs(fileOf(key)), qs(asSentence(error.what()))));
        }
    }
    return applied;
}

std::string Proposal::toText() const
{
    Json list = Json::array();
    for (const Edit &edit : edits)
        list.push_back({{"kind", nounFor(edit.record.kind)},
                        {"id", edit.record.id},
                        {"at", edit.place},
                        {"from", edit.from},
                        {"to", edit.to}});
    return toFileText(
        {{"format", proposalFormat}, {"proposal", name.toStdString()}, {"edits", list}});
}

Proposal Proposal::fromText(const std::string &text)
{
    const Json json = parseJson(text, Lists::AnyLength);
    if (!json.is_object() || !json.contains("proposal") || !json.contains("edits"))
        fail(tr("It is not a proposal, which has the keys 'proposal' and 'edits'"));
    refuseNewerFormat(json);
    std::string name;
    archive::read(json["proposal"], name, "/proposal");
    archive::expect(!trimmed(name).empty(), translated(trNoop("a name")), json["proposal"],
                    "/proposal");
    archive::expect(json["edits"].is_array(), translated(trNoop("a list")), json["edits"],
                    "/edits");
    Proposal proposal{qs(name).simplified()};
    for (const Json &edit : json["edits"])
        proposal.edits.push_back(editFrom(edit, format("/edits/{}", proposal.edits.size())));
    return proposal;
}

} // namespace skillwright
