#include "models/history/changes.h"

#include "engine/core/lists.h"
#include "engine/records/codec.h"
#include "engine/skills/branching.h"
#include "models/strings.h"

namespace skillwright {
namespace {

using Path = std::vector<std::string>;

/// An object that keeps its order is searched key by key, which is too slow for a tree's rows.
std::unordered_map<std::string_view, const Json *> indexOf(const Json &object)
{
    std::unordered_map<std::string_view, const Json *> index;
    for (const auto &entry : object.items())
        index[entry.key()] = &entry.value();
    return index;
}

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
            rows.get_ref<Json::object_t &>().emplace_back(nested["skill"], std::move(row));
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
    auto unlisted = indexOf(object);
    Path keys = order.get<Path>();
    std::erase_if(keys, [&](const std::string &key) { return unlisted.erase(key) == 0; });
    for (const auto &entry : object.items()) {
        if (unlisted.contains(entry.key()))
            keys.push_back(entry.key());
    }
    return keys;
}

Character gathered(Json json)
{
    const Json rows = json["skills"];
    const auto rowsBySkill = indexOf(rows);
    const Path skills = keysInOrder(rows, json["order"]);
    Json stats = Json::object();
    for (const std::string &stat : keysInOrder(json["stats"], json["stat_order"]))
        stats[stat] = json["stats"][stat];
    json["stats"] = stats;
    json.erase("order");
    json.erase("stat_order");
    json["skills"] = Json::array();
    for (const std::string &skill : skills) {
        json["skills"].push_back(*rowsBySkill.at(skill));
        json["skills"].back().erase("parent");
        json["skills"].back()["skill"] = skill;
    }

    Character character = characterFromJson(json);
    std::vector<SkillTree::Link> links = character.skills.links();
    for (SkillTree::Link &link : links) {
        // A row whose parent is gone stays, at the top level.
        if (const std::string parent = rowsBySkill.at(link.row.skill)->value("parent", "");
            rowsBySkill.contains(parent))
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
    const bool hasParts =
        path.empty()
        || (path.size() == 1
            && (path[0] == "stats" || path[0] == "experience" || path[0] == "career"))
        || (path.size() < 3 && path[0] == "skills");
    if (before == after)
        return;
    if (!hasParts || before.is_null() || after.is_null()) {
        changes.push_back({path, before, after});
        return;
    }
    const auto descend = [&](const std::string &key, const Json &was, const Json &is) {
        Path inner = path;
        inner.push_back(key);
        compare(was, is, inner, changes);
    };
    const Json none;
    auto gone = indexOf(before);
    for (const auto &entry : after.items()) {
        const auto old = gone.extract(entry.key());
        descend(entry.key(), old ? *old.mapped() : none, entry.value());
    }
    for (const auto &entry : before.items()) {
        if (gone.contains(entry.key()))
            descend(entry.key(), entry.value(), none);
    }
}

bool isOrder(const Change &change)
{
    return change.path[0] == "order" || change.path[0] == "stat_order";
}

bool isBookkeeping(const Change &change)
{
    return change.path[0] == "given" || change.path[0] == "unknown_origins" || isOfGameLink(change)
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

bool onlyReorders(const Changes &changes)
{
    return std::ranges::any_of(changes, isOrder)
           && std::ranges::all_of(changes, [](const Change &change) {
                  return isOrder(change) || isOfGameLink(change);
              });
}

std::optional<Character> withIntents(const Character &now, Character base, Character own,
                                     Raises raises)
{
    followIntents(base.skills, own.skills, now.skills, raises);
    const Changes changes = changesBetween(base, own);
    if (!conflictsOf(now, changes).empty())
        return std::nullopt;
    Character result = merged(now, changes, base);
    openOverdue(result.skills, base.skills, own.skills);
    return result;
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
        else if (change.path.size() == 3 && change.path[2] == "held"
                 && result.skills.find(change.path[1]))
            openIfDue(result.skills, result.skills.positionOf(change.path[1]));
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
        for (const Json &change : parseJson(text, Lists::AnyLength)) {
            changes.push_back(
                {change.at("path").get<Path>(), change.at("before"), change.at("after")});
            if (changes.back().path.empty())
                throw Error(translated(trNoop("A stored change names no value")));
        }
    } catch (const Json::exception &error) {
        throw Error(translated(trNoop("A stored change is damaged: {}"), error.what()));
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

} // namespace skillwright
