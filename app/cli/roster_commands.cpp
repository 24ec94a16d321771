#include "app/cli/character_editing.h"
#include "app/cli/printing.h"
#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/core/text.h"
#include "models/exchange/table_export.h"
#include "models/history/bulk_edit.h"
#include "models/history/template_updates.h"
#include "models/roster/players_growth.h"
#include "models/roster/roster_columns.h"
#include "models/storage/output.h"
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
    if (const QString unknown =
            found.empty() ? RosterSearch::unknownTerms(call.text("--where"), roster, call.content())
                          : QString();
        !unknown.isEmpty())
        Call::say(unknown.toStdString());
    return found;
}

std::vector<CharacterSummary> matchingInPlay(Call &call)
{
    std::vector<CharacterSummary> found = matching(call);
    if (const size_t count =
            RosterSearch::reachesOutOfPlay(call.text("--where"))
                ? 0
                : std::erase_if(found, std::mem_fn(&CharacterSummary::isOutOfPlay));
        count > 0)
        Call::say(format("Passed over, being dead or gone: {}.", count));
    return found;
}

Status exportRoster(Call &call)
{
    QStringList words =
        call.has("--columns") ? listIn(call.text("--columns")) : RosterColumns::words();
    for (QString &word : words) {
        if (RosterColumns::words().contains(word))
            continue;
        const std::optional<std::string> skill =
            Names::find(call.content(), RecordKind::Skill, word);
        if (!skill)
            fail("'" + word + "' is no skill, nor one of the columns "
                 + RosterColumns::words().join(", "));
        word = RosterColumns::wordOfSkill(*skill);
    }
    const std::vector<CharacterSummary> found = matching(call);
    std::vector<const CharacterSummary *> rows;
    std::ranges::transform(found, std::back_inserter(rows),
                           [](const CharacterSummary &each) { return &each; });
    Output::write(call.text("FILE"),
                  asCsv(RosterColumns(words, call.content(), call.characters()).table(rows)));
    return call.answer({{"file", call.text("FILE").toStdString()}}, "");
}

Status showGrowth(Call &call)
{
    const Instant since = call.has("--since") ? fromIso(call.text("--since").toStdString())
                                              : currentInstant() - std::chrono::days(30);
    const FigureTable fastest =
        PlayersGrowth::fastest(call.content(), call.characters(), since).table;
    const FigureTable findings =
        PlayersGrowth::findings(call.content(), call.characters(), since).table;
    Json json{{"fastest", Json::array()}, {"findings", Json::array()}};
    for (const QStringList &row : fastest.rows)
        json["fastest"].push_back({{"name", row[0].toStdString()},
                                   {"most_in", row[1].toStdString()},
                                   {"gained", row[3].toDouble()}});
    for (const QStringList &row : findings.rows)
        json["findings"].push_back({{"name", row[0].toStdString()},
                                    {"skill", row[1].toStdString()},
                                    {"finding", row[2].toStdString()}});
    return call.answer(json, (fastest.rows.isEmpty() ? "No gain is on record.\n" : printed(fastest))
                                 + (findings.rows.isEmpty() ? "" : '\n' + printed(findings)));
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
        if (const GameFacts *facts = summary.facts.get())
            characters.back().update(
                {{"account", orNull(facts->account.toStdString())},
                 {"last_played", facts->lastPlayed ? Json(toIso(*facts->lastPlayed)) : Json()},
                 {"last_read", toIso(facts->lastRead)},
                 {"unsent", summary.hasUnsentChanges},
                 {"dead", facts->isDead},
                 {"gone", facts->isGone},
                 {"renamed_from", orNull(facts->formerName.toStdString())}});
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
        const bool isBehind =
            call.has("--unknown")
            && call.choice<bool>("--unknown", {{"behind", true}, {"staff", false}});
        updates.takeUnknownAsStaffs(call.has("--unknown"));
        for (TemplateUpdates::Item &item : updates.items()) {
            item.ticked |= call.has("--all") || (isBehind && item.update.isOfUnknownOrigin());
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
        const Lineage lineage = call.lineage(character.lineage);
        if (lineage != character.lineage && !call.has("--insist"))
            requireAllowed(call.content(), lineage);
        updates.add(character, lineage);
    });
}

Status updateMany(Call &call)
{
    return commitUpdates(call, [&](TemplateUpdates &updates) {
        for (const CharacterSummary &summary : matchingInPlay(call))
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
        for (const CharacterSummary &summary : matchingInPlay(call))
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
                                   : usualCount,
                       .scope = HistoryQuery::Scope::Work,
                       .content = &call.content()};
    if (call.has("--show"))
        query.scope =
            call.choice<HistoryQuery::Scope>("--show", {{"staff", HistoryQuery::Scope::Work},
                                                        {"play", HistoryQuery::Scope::Play},
                                                        {"all", HistoryQuery::Scope::All}});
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
                           {"from_game", signature.who() != signature.author},
                           {"changes", changesJson(entry.changes)}});
        rows.push_back(
            {std::to_string(entry.number), toIso(signature.at), signature.who().toStdString(),
             entry.characterName, signature.reason.toStdString(),
             entry.isCreation ? "Created"
                              : ChangeWords(call.content()).summary(entry.changes).toStdString()});
    }
    return call.answer({{"entries", entries}}, columns(rows, 0, 0));
}

Status revert(Call &call)
{
    Signature signature = signatureOf(call);
    const auto number = static_cast<std::int64_t>(call.number("NUMBER", 1, INT64_MAX));
    const std::vector<HistoryEntry> entry =
        call.characters().history({.number = number, .most = 1});
    signature.reason =
        ("Reverts " + (entry.empty() ? QString() : entry[0].reference()) + ". " + signature.reason)
            .trimmed();
    return commitAll(call, signature, [&] {
        const Reversal reversal = call.characters().reversalOf(number);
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
    const Argument unknown{"--unknown", "Count what is of unknown origin as behind, or as staff's",
                           "behind|staff"};
    return {
        {"character", "list", "List the characters", {where}, list},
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
                 withLineage({name, all, unknown, insistence}, false), updateOne}),
        storing({"roster",
                 "update",
                 "Update many characters from their templates",
                 {where, all, unknown},
                 updateMany}),
        {"roster",
         "export",
         "Write the roster as CSV",
         {{"FILE", "Where"},
          where,
          {"--columns",
           "Between commas: " + RosterColumns::words().join(", ").toStdString() + ", or any skill",
           "COLUMNS"}},
         exportRoster},
        {"roster",
         "growth",
         "List who has gained most, and what the rules do not explain",
         {{"--since", "30 days ago if left out", "TIME"}},
         showGrowth},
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
          {"--find", "Part of an author, a reason, a name or what changed", "TEXT"},
          {"--show", "staff (their work, as usual), play or all", "WHAT"},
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
