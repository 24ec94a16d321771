#include "models/history/changes.h"

#include "engine/core/lists.h"
#include "engine/skills/branching.h"
#include "models/storage/codec.h"
#include "models/strings.h"

namespace skillwright {
namespace {

using Path = std::vector<std::string>;

/// A character as a shallow object: its rows by skill, each naming its parent, and their order.
Json spread(const Character &character)
{
    Json json = characterToJson(character, Detail::Complete);
    Json rows = Json::object();
    Json order = Json::array();
    const auto add = [&](const auto &self, const Json &list, const Json &parent) -> void {
        for (const Json &nested : list) {
            Json row{{"parent", parent}};
            for (const auto &[key, value] : nested.items()) {
                if (key != "branches" && key != "skill")
                    row[key] = value;
            }
            rows[nested["skill"].get<std::string>()] = std::move(row);
            order.push_back(nested["skill"]);
            if (nested.contains("branches"))
                self(self, nested["branches"], nested["skill"]);
        }
    };
    add(add, json["skills"], "");
    json["skills"] = std::move(rows);
    json["order"] = std::move(order);
    json["stat_order"] = character.stats.keys();
    return json;
}

/// The object's keys: first those that `order` lists, then the rest.
Path keysInOrder(const Json &object, const Json &order)
{
    Path keys = order.get<Path>();
    std::erase_if(keys, [&](const std::string &key) { return !object.contains(key); });
    for (const auto &entry : object.items())
        appendOnce(keys, entry.key());
    return keys;
}

Character gathered(Json json)
{
    const Json rows = json["skills"];
    const Path skills = keysInOrder(rows, json["order"]);
    Json stats = Json::object();
    for (const std::string &stat : keysInOrder(json["stats"], json["stat_order"]))
        stats[stat] = json["stats"][stat];
    json["stats"] = stats;
    json.erase("order");
    json.erase("stat_order");
    json["skills"] = Json::array();
    for (const std::string &skill : skills) {
        json["skills"].push_back(rows[skill]);
        json["skills"].back().erase("parent");
        json["skills"].back()["skill"] = skill;
    }

    Character character = characterFromJson(json);
    std::vector<SkillTree::Link> links = character.skills.links();
    for (SkillTree::Link &link : links) {
        // A row whose parent is gone stays, at the top level.
        if (const std::string parent = rows[link.row.skill].value("parent", "");
            rows.contains(parent))
            link.parent = parent;
    }
    character.skills = SkillTree::fromLinks(std::move(links));
    return character;
}

const Json &valueAt(const Json &json, const Path &path)
{
    static const Json none;
    const Json *value = &json;
    for (const std::string &key : path)
        value = value->contains(key) ? &value->at(key) : &none;
    return *value;
}

bool same(const Json &one, const Json &other)
{
    // The order of a row's keys depends on when each was set.
    return one == other || (one.is_object() && nlohmann::json(one) == nlohmann::json(other));
}

void compare(const Json &before, const Json &after, const Path &path, Changes &changes)
{
    const bool hasParts = path.empty()
                          || (path.size() == 1 && (path[0] == "stats" || path[0] == "experience"))
                          || (path.size() < 3 && path[0] == "skills");
    if (before == after)
        return;
    if (!hasParts || before.is_null() || after.is_null()) {
        changes.push_back({path, before, after});
        return;
    }
    Path keys = keysInOrder(after, Json::array());
    for (const auto &entry : before.items())
        appendOnce(keys, entry.key());
    for (const std::string &key : keys) {
        Path inner = path;
        inner.push_back(key);
        compare(valueAt(before, {key}), valueAt(after, {key}), inner, changes);
    }
}

bool isOrder(const Change &change)
{
    return change.path[0] == "order" || change.path[0] == "stat_order";
}

bool isBookkeeping(const Change &change)
{
    return change.path[0] == "given" || isOfGameLink(change)
           || (change.path.size() == 3 && change.path[2] == "template");
}

bool isOfLostRow(const Json &json, const Change &change)
{
    return change.path.size() == 3 && !json["skills"].contains(change.path[1]);
}

bool isMove(const Change &change)
{
    return change.path.size() == 3 && change.path[2] == "parent";
}

/// Whether the change removes a row that has since been given a branch which it knows nothing of.
bool strandsAChild(const Json &json, const Change &change, const Changes &changes)
{
    if (change.path.size() != 2 || change.path[0] != "skills" || !change.after.is_null())
        return false;
    for (const auto &row : json["skills"].items()) {
        const auto settles = [&](const Change &other) {
            return other.path == Path{"skills", row.key()}
                   || other.path == Path{"skills", row.key(), "parent"};
        };
        if (row.value()["parent"] == change.path[1] && std::ranges::none_of(changes, settles))
            return true;
    }
    return false;
}

} // namespace

Changes changesBetween(const Character &before, const Character &after)
{
    Changes changes;
    if (before != after)
        compare(spread(before), spread(after), {}, changes);
    return changes;
}

Changes differencesBetween(const Character &one, const Character &other)
{
    Changes changes = ChangeWords::worthShowing(changesBetween(one, other));
    std::erase_if(changes, [](const Change &change) {
        return change.path[0] == "id" || change.path[0] == "name";
    });
    return changes;
}

Changes inverted(Changes changes)
{
    for (Change &change : changes)
        change.before.swap(change.after);
    return changes;
}

std::vector<Conflict> conflictsOf(const Character &character, const Changes &changes)
{
    const Json json = spread(character);
    std::vector<Conflict> conflicts;
    for (const Change &change : changes) {
        const Json &found = valueAt(json, change.path);
        const bool differs = !same(found, change.before) && !same(found, change.after);
        if (!isOrder(change) && (!isBookkeeping(change) || isOfGameLink(change))
            && (differs || isOfLostRow(json, change) || strandsAChild(json, change, changes)))
            conflicts.push_back({change, found});
    }
    try {
        if (conflicts.empty() && std::ranges::any_of(changes, isMove))
            withChanges(character, changes);
    } catch (const Error &) {
        // Each side moved a skill under the other's, so the moves cannot all stand.
        for (const Change &change : changes) {
            if (isMove(change))
                conflicts.push_back({change, valueAt(json, change.path)});
        }
    }
    return conflicts;
}

Character withChanges(const Character &character, const Changes &changes, const Character &donor)
{
    Json json = spread(character);
    for (const Change &change : changes) {
        const Path &path = change.path;
        if (isOfLostRow(json, change)) {
            if (!donor.skills.find(path[1]) || isBookkeeping(change))
                continue;
            json["skills"][path[1]] = spread(donor)["skills"][path[1]];
        }
        Json *holder = &json;
        for (size_t step = 0; step + 1 < path.size(); ++step)
            holder = &(*holder)[path[step]];
        if (change.after.is_null())
            holder->erase(path.back());
        else
            (*holder)[path.back()] = change.after;
    }
    return gathered(std::move(json));
}

Character merged(const Character &theirs, const Changes &mine, const Character &base)
{
    Character result = withChanges(theirs, mine, base);
    for (const Change &change : mine) {
        if (change.path.size() == 3
            && (change.path[2] == keyFor(Field::Curr) || change.path[2] == keyFor(Field::GoOn))
            && result.skills.find(change.path[1]))
            branchFrom(result.skills, result.skills.positionOf(change.path[1]));
    }
    return result;
}

std::string encodeChanges(const Changes &changes)
{
    Json list = Json::array();
    for (const Change &change : changes)
        list.push_back({{"path", change.path}, {"before", change.before}, {"after", change.after}});
    return list.dump();
}

Changes decodeChanges(const std::string &text)
{
    Changes changes;
    try {
        for (const Json &change : parseJson(text)) {
            changes.push_back(
                {change.at("path").get<Path>(), change.at("before"), change.at("after")});
            if (changes.back().path.empty())
                throw Error("A stored change names no value");
        }
    } catch (const Json::exception &error) {
        throw Error(std::string("A stored change is damaged: ") + error.what());
    }
    return changes;
}

Changes ChangeWords::worthShowing(Changes changes)
{
    std::erase_if(changes, isBookkeeping);
    if (!std::ranges::all_of(changes, isOrder))
        std::erase_if(changes, isOrder);
    return changes;
}

QString ChangeWords::subject(const Change &change) const
{
    const Path &path = change.path;
    static const std::map<std::string, QString> titles{{"name", tr("Name")},
                                                       {"class", tr("Class")},
                                                       {"subclass", tr("Subclass")},
                                                       {"race", tr("Race")},
                                                       {"flags", tr("Flags")},
                                                       {"equipment", tr("Equipment")},
                                                       {"notes", tr("Notes")},
                                                       {"portrait", tr("Portrait")},
                                                       {"tool_skills", tr("Skills held in tools")},
                                                       {"fate_points", tr("Fate points")},
                                                       {"party", tr("Party")},
                                                       {"fountains", tr("Fountains")},
                                                       {"deleted", tr("Deleted")},
                                                       {"order", tr("Order of skills")},
                                                       {"stat_order", tr("Order of stats")},
                                                       {"parent", tr("Branches from")},
                                                       {"held", tr("Held")},
                                                       {"timer_ends", tr("Timer")},
                                                       {"extra", tr("Game data")}};
    if (path.size() == 2 && path[0] == "experience")
        return tr("Experience in %1").arg(qs(m_content.rules().experience.titleOf(path[1])));

    if (path.size() == 2)
        return path[0] == "stats" ? tr("Stat %1").arg(qs(path[1]))
                                  : qs(m_content.skills.nameOf(path[1]));
    const std::optional<Field> field = fieldWithKey(path.back());
    const QString title = field                          ? qs(labelFor(*field))
                          : titles.contains(path.back()) ? titles.at(path.back())
                                                         : qs(path.back());
    return path.size() == 1 ? title : tr("%1: %2").arg(qs(m_content.skills.nameOf(path[1])), title);
}

QString ChangeWords::value(const Change &change, const Json &value) const
{
    const Path &path = change.path;
    const auto shown = [](Field field, const Json &number) {
        return qs(showValue(field, Hundredths::fromDouble(number.get<double>())));
    };
    if (path.size() == 2 && path[0] == "skills") {
        QStringList parts;
        for (const Field field : allFields) {
            if (value.contains(keyFor(field)))
                parts << qs(labelFor(field)) + ' ' + shown(field, value.at(keyFor(field)));
        }
        return value.is_null() ? tr("not on the tree") : parts.join(", ");
    }
    if (value.empty() || value == "")
        return tr("none");
    if (value.is_boolean())
        return value == true ? tr("yes") : tr("no");
    if (value.is_number())
        return path.size() == 3 && fieldWithKey(path[2]) ? shown(*fieldWithKey(path[2]), value)
                                                         : qs(value.dump());
    if (value.is_array()) {
        QStringList parts;
        for (const Json &element : value)
            parts << this->value(change, element);
        return parts.join(", ");
    }
    if (path[0] == "party" && value.is_object())
        return value.value("name", "").empty()
                   ? tr("none")
                   : tr("%1, at power level %2")
                         .arg(qs(value.value("name", "")),
                              QString::number(value.value("power_level", 0)));
    if (path[0] == "fountains" && value.is_object())
        return qs(value.value("name", ""));
    if (!value.is_string())
        return qs(value.dump());
    static const std::map<std::string, RecordKind> references{
        {"class", RecordKind::Class},      {"subclass", RecordKind::Subclass},
        {"race", RecordKind::Race},        {"equipment", RecordKind::Item},
        {"parent", RecordKind::Skill},     {"order", RecordKind::Skill},
        {"tool_skills", RecordKind::Skill}};
    const std::string text = value.get<std::string>();
    if (path.back() == "timer_ends")
        return localTime(fromIso(qs(text)));
    return qs(references.contains(path.back())
                  ? m_content.nameOf({references.at(path.back()), text})
                  : text);
}

QString ChangeWords::summary(const Changes &changes, int most) const
{
    const Changes shown = worthShowing(changes);
    QStringList parts;
    for (const Change &change : shown) {
        if (parts.size() == most) {
            parts << tr("and %1 more").arg(countOf(shown) - most);
            break;
        }
        if (change.path[0] == "deleted")
            parts << (change.after == true ? tr("Deleted") : tr("Restored"));
        else
            parts << tr("%1 %2 \u2192 %3")
                         .arg(subject(change), value(change, change.before),
                              value(change, change.after));
    }
    if (!parts.isEmpty())
        return parts.join("; ");
    return std::ranges::any_of(changes, isOfGameLink) ? tr("Its record of what the game has")
                                                      : tr("Its record of the templates");
}

} // namespace skillwright
