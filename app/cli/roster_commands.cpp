#include "app/cli/character_editing.h"
#include "app/cli/printing.h"
#include "engine/checks/checks.h"
#include "engine/core/text.h"
#include "models/history/bulk_edit.h"
#include "models/history/template_updates.h"
#include "models/storage/roster_search.h"
#include "models/tables/table.h"

namespace skillwright::cli {
namespace {

std::vector<CharacterSummary> matching(Call &call)
{
    const std::vector<CharacterSummary> roster = call.characters().list();
    std::vector<CharacterSummary> found;
    for (const int position :
         RosterSearch::run(call.text("--where"), roster, call.content(), call.characters()))
        found.push_back(roster[position]);
    return found;
}

Status list(Call &call)
{
    TextRows rows{{"Name", "Class", "Subclass", "Race"}};
    Json characters = Json::array();
    for (const CharacterSummary &summary : matching(call)) {
        rows.push_back({summary.name});
        characters.push_back({{"id", summary.id}, {"name", summary.name}});
        for (const RecordKind kind : templateKinds) {
            const std::string &id = summary.lineage[kind];
            rows.back().push_back(call.content().nameOf({kind, id}));
            characters.back()[nounFor(kind)] = id.empty() ? Json() : Json(id);
        }
    }
    return call.answer({{"characters", characters}}, columns(rows));
}

Status compare(Call &call)
{
    const Character one = call.characters().load(call.text("NAME"));
    const Character other = call.characters().load(call.text("OTHER"));
    const ChangeWords words(call.content());
    const Changes changes = differencesBetween(one, other);
    TextRows rows{{"", one.name, other.name}};
    for (const Change &change : changes)
        rows.push_back({words.subject(change).toStdString(),
                        words.value(change, change.before).toStdString(),
                        words.value(change, change.after).toStdString()});
    return call.answer({{"changes", changesJson(changes)}}, columns(rows));
}

Status setDeleted(Call &call, bool deleted)
{
    return commitAll(call, signatureOf(call), [&] {
        const Character before = call.characters().load(call.text("NAME"), !deleted);
        Character after = before;
        after.deleted = deleted;
        if (call.has("--as"))
            after.name = call.text("--as").trimmed().toStdString();
        return RosterChange{{{before, after}}};
    });
}

Status commitUpdates(Call &call, const std::function<void(TemplateUpdates &)> &addCharacters)
{
    std::vector<std::string> leftOut;
    const Status status = commitAll(call, signatureOf(call), [&] {
        TemplateUpdates updates(call.content());
        addCharacters(updates);
        leftOut.clear();
        for (TemplateUpdates::Item &item : updates.items()) {
            item.ticked |= call.has("--all");
            if (!item.ticked)
                leftOut.push_back(format("left out: {}: {} ({})", updates.nameOf(item),
                                         describe(item.update, call.content().skills),
                                         item.update.caution));
        }
        return RosterChange{updates.revisions()};
    });
    std::ranges::for_each(leftOut, Call::say);
    return status;
}

Status updateOne(Call &call)
{
    return commitUpdates(call, [&](TemplateUpdates &updates) {
        const Character character = call.characters().load(call.text("NAME"));
        updates.add(character, call.lineage(character.lineage));
    });
}

Status updateMany(Call &call)
{
    return commitUpdates(call, [&](TemplateUpdates &updates) {
        for (const CharacterSummary &summary : matching(call))
            updates.add(call.characters().load(qs(summary.id)));
    });
}

Status bulk(Call &call)
{
    using enum BulkEdit::Action;
    const auto action = call.choice<BulkEdit::Action>("ACTION", {{"set", Set},
                                                                 {"raise", Raise},
                                                                 {"add", Add},
                                                                 {"remove", Remove},
                                                                 {"clear-timer", ClearTimer}});
    BulkEdit edit{action, call.record(RecordKind::Skill, "SKILL")};
    requireUsable(call.content(), {RecordKind::Skill, edit.skill});
    if (action == Set || action == Raise) {
        if (!Table::fieldFor(call.text("--field")) || !call.has("--value"))
            throw Error("Give --field, such as max or go_on, and --value");
        edit.field = *Table::fieldFor(call.text("--field"));
        edit.value = call.fieldValue("--value");
    }
    return commitAll(call, signatureOf(call), [&] {
        RosterChange change;
        for (const CharacterSummary &summary : matching(call))
            edit.collect(change.revisions, call.characters().load(qs(summary.id)), call.content());
        return change;
    });
}

Status history(Call &call)
{
    constexpr int usualCount = 50;
    HistoryQuery query{.text = call.text("--find"),
                       .most = call.has("--limit")
                                   ? static_cast<int>(call.number("--limit", 1, INT32_MAX))
                                   : usualCount};
    if (call.has("--character"))
        query.characterId = call.characters().load(call.text("--character"), true).id;
    Json entries = Json::array();
    TextRows rows{{"No.", "When", "Who", "Character", "Why", "What"}};
    for (const HistoryEntry &entry : call.characters().history(query)) {
        const Signature &signature = entry.signature;
        entries.push_back({{"number", entry.number},
                           {"at", toIso(signature.at)},
                           {"author", signature.author.toStdString()},
                           {"reason", signature.reason.toStdString()},
                           {"id", entry.characterId},
                           {"name", entry.characterName},
                           {"created", entry.isCreation},
                           {"changes", changesJson(entry.changes)}});
        rows.push_back(
            {std::to_string(entry.number), toIso(signature.at), signature.author.toStdString(),
             entry.characterName, signature.reason.toStdString(),
             entry.isCreation ? "Created"
                              : ChangeWords(call.content()).summary(entry.changes).toStdString()});
    }
    return call.answer({{"entries", entries}}, columns(rows, 0, 0));
}

Status revert(Call &call)
{
    Signature signature = signatureOf(call);
    signature.reason = ("Reverts " + call.text("NUMBER") + ". " + signature.reason).trimmed();
    return commitAll(call, signature, [&] {
        const Reversal reversal = call.characters().reversalOf(
            static_cast<std::int64_t>(call.number("NUMBER", 1, INT64_MAX)));
        if (!reversal.overwritten.empty() && !call.has("--force"))
            fail(ChangeWords(call.content()).subject(reversal.overwritten.front().change)
                 + " has changed again since; --force overwrites that");
        return RosterChange{reversal.revisions};
    });
}

Status backup(Call &call)
{
    const std::string file = call.characters().database().backUp(call.text("--to")).toStdString();
    return call.answer({{"file", file}}, file + '\n');
}

Status restore(Call &call)
{
    CharacterDatabase &database = call.characters().database();
    const std::string kept = database.restore(call.text("FILE")).toStdString();
    return call.answer({{"database", database.file().toStdString()}, {"kept", orNull(kept)}},
                       kept.empty()
                           ? "Restored.\n"
                           : format("Restored. What it held before is kept as {}\n", kept));
}

} // namespace

Commands rosterCommands()
{
    const Argument name{"NAME", "The character"};
    const Argument where{"--where",
                         "A search, such as \"Ranger, Archery at Master\"; everyone if left out",
                         "SEARCH"};
    const Argument all{"--all", "Also what would drop a skill or overwrite a change by staff"};
    return {{"character", "list", "List the characters", {where}, list},
            {"character",
             "compare",
             "Show how two characters differ",
             {name, {"OTHER", "The other character"}},
             compare},
            storing({"character",
                     "delete",
                     "Delete a character; it can be restored",
                     {name},
                     [](Call &call) { return setDeleted(call, true); }}),
            storing({"character",
                     "restore",
                     "Bring a deleted character back",
                     {name, {"--as", "Under this name", "NAME"}},
                     [](Call &call) { return setDeleted(call, false); }}),
            storing({"character", "update", "Update a character from its templates, or change them",
                     withLineage({name, all}, false), updateOne}),
            storing({"roster",
                     "update",
                     "Update many characters from their templates",
                     {where, all},
                     updateMany}),
            storing({"roster",
                     "edit",
                     "Change one skill on many characters",
                     {{"ACTION", "set, raise, add, remove or clear-timer"},
                      {"SKILL", "The skill"},
                      where,
                      {"--field", "For set and raise", "FIELD"},
                      {"--value", "For set and raise", "V"}},
                     bulk}),
            {"",
             "history",
             "List stored changes, the latest first",
             {{"--character", "Of this character only", "NAME"},
              {"--find", "Part of an author, a reason or a name", "TEXT"},
              {"--limit", "How many (50)", "N"}},
             history},
            storing({"",
                     "revert",
                     "Take back a stored change, as a new one",
                     {{"NUMBER", "Its number in the history"},
                      {"--force", "Even values that have changed again since"}},
                     revert}),
            {"",
             "backup",
             "Copy the character database",
             {{"--to", "Where; beside the database if left out", "FILE"}},
             backup},
            {"",
             "restore",
             "Put a backup in the database's place, keeping a copy of what is there",
             {{"FILE", "The backup"}},
             restore}};
}

} // namespace skillwright::cli
