#include "models/storage/reading_tables.h"

#include "models/storage/history_tables.h"
#include "models/strings.h"
#include <algorithm>
#include <nlohmann/json.hpp>

namespace skillwright::tables {

namespace {

sql::Value secondsOrNull(std::optional<Instant> time)
{
    return time ? sql::Value(time->time_since_epoch().count()) : sql::Value();
}

std::optional<Instant> instantIn(const sql::Statement &row, int column)
{
    const std::optional<std::int64_t> seconds = row.number(column);
    return seconds ? std::optional(Instant(std::chrono::seconds(*seconds))) : std::nullopt;
}

/// An edit that also changed what is never sent, such as notes, stays listed for that.
void markAsSent(sql::Database &database, const std::string &id, const LedgerEntry &entry)
{
    const auto isSent = [&](const Change &change) {
        return change.path[0] == "skills"
               || std::ranges::count(entry.changes, change.path, &Change::path) > 0;
    };
    std::vector<std::int64_t> numbers;
    sql::Statement edits(database,
                         "SELECT number, changes FROM history_changes JOIN history USING (number) "
                         "WHERE character = (SELECT key FROM characters WHERE id = ?) "
                         "AND kind = 'staff' AND NOT is_sent AND changes IS NOT NULL AND number <= "
                         "? AND number > (SELECT since FROM link_state)",
                         {id, entry.sentThrough});
    while (edits.step()) {
        if (std::ranges::all_of(ChangeWords::worthShowing(decodeChanges(edits.text(1))), isSent))
            numbers.push_back(edits.number(0).value_or(0));
    }
    for (const std::int64_t number : numbers)
        sql::Statement(database,
                       "UPDATE history_changes SET is_sent = 1 WHERE number = ? AND character = "
                       "(SELECT key FROM characters WHERE id = ?)",
                       {number, id})
            .step();
}

void numberLastEntry(sql::Database &database, std::optional<std::int64_t> ledger,
                     const std::string &patch = {})
{
    sql::Statement(database,
                   "UPDATE history SET ledger = ?, patch = nullif(?, '') WHERE number = (SELECT "
                   "max(number) FROM history)",
                   {ledger ? sql::Value(*ledger) : sql::Value(), patch})
        .step();
}

} // namespace

bool isLinked(sql::Database &database)
{
    return sql::Statement(database, "SELECT 1 FROM link_state").step();
}

std::map<std::int64_t, GameFacts> readFacts(sql::Database &database, const std::string &id)
{
    std::map<std::int64_t, GameFacts> all;
    sql::Statement rows(
        database,
        "SELECT character, account, last_played, last_read, is_dead, is_gone, former_name, ledger "
        "FROM game_facts"
            + std::string(
                id.empty() ? "" : " WHERE character = (SELECT key FROM characters WHERE id = ?)"),
        id.empty() ? std::vector<sql::Value>() : std::vector<sql::Value>{id});
    while (rows.step())
        all[rows.number(0).value_or(0)] = {
            qs(rows.text(1)),          instantIn(rows, 2),  instantIn(rows, 3).value_or(Instant()),
            rows.number(4) != 0,       rows.number(5) != 0, qs(rows.text(6)),
            rows.number(7).value_or(0)};
    return all;
}

void writeFacts(sql::Database &database, const std::string &id, const GameFacts &facts)
{
    sql::Statement(
        database,
        "REPLACE INTO game_facts SELECT key, ?, ?, ?, ?, ?, ?, ? FROM characters WHERE id = ?",
        {facts.account.toStdString(), secondsOrNull(facts.lastPlayed),
         secondsOrNull(facts.lastRead), facts.isDead ? 1 : 0, facts.isGone ? 1 : 0,
         facts.formerName.toStdString(), facts.ledger, id})
        .step();
}

int markGone(sql::Database &database, const std::set<std::uint64_t> &objects, bool allBut)
{
    sql::Statement marked(
        database,
        std::string("INSERT INTO game_facts SELECT key, '', NULL, 0, 0, 1, '', 0 FROM characters "
                    "WHERE game_object IS NOT NULL AND game_object ")
            + (allBut ? "NOT IN" : "IN")
            + " (SELECT value FROM json_each(?)) ON CONFLICT DO UPDATE SET is_gone = 1 WHERE NOT "
              "is_gone RETURNING character",
        {Json(objects).dump()});
    int count = 0;
    while (marked.step())
        ++count;
    return count;
}

void writeLedgerEntry(sql::Database &database, const std::string &id, const LedgerEntry &entry,
                      bool isOwn)
{
    if (ChangeWords::worthShowing(entry.changes).empty() || onlyReorders(entry.changes))
        return;
    if (isOwn)
        markAsSent(database, id, entry);
    sql::Statement joins(database,
                         "UPDATE history SET characters = characters + 1, at = min(at, ?), ledger "
                         "= min(ledger, ?) WHERE patch = ? RETURNING number",
                         {secondsOrNull(entry.signature.at), entry.number, entry.patch});
    if (joins.step()) {
        const std::int64_t number = joins.number(0).value_or(0);
        joins.step();
        sql::Statement(
            database,
            "REPLACE INTO history_changes SELECT ?, key, ?, 0 FROM characters WHERE id = ?",
            {number, encodeChanges(entry.changes), id})
            .step();
        return;
    }
    writeHistory(database, entry.signature, {{id, entry.changes}});
    numberLastEntry(database, entry.number, entry.patch);
}

void writeGain(sql::Database &database, const std::string &id, const PlayersGain &gain,
               std::optional<std::int64_t> ledger, bool isListed)
{
    sql::Statement(database,
                   "INSERT INTO gains SELECT key, ?, ?, ?, ?, ? FROM characters WHERE id = ?",
                   {gain.skill, secondsOrNull(gain.at), secondsOrNull(gain.since),
                    gain.before.raw(), gain.after.raw(), id})
        .step();
    if (!isListed)
        return;
    const Change change{{"skills", gain.skill, std::string(keyFor(Field::Curr))},
                        gain.before.toDouble(),
                        gain.after.toDouble()};
    writeHistory(
        database,
        {QCoreApplication::translate("History", "Gained in play"), {}, gain.at, EntryKind::Play},
        {{id, Changes{change}}});
    numberLastEntry(database, ledger);
}

std::map<std::string, std::vector<PlayersGain>> readGains(sql::Database &database, Instant since,
                                                          const std::string &id)
{
    std::map<std::string, std::vector<PlayersGain>> all;
    std::vector<sql::Value> values{secondsOrNull(since)};
    if (!id.empty())
        values.emplace_back(id);
    sql::Statement rows(database,
                        std::string("SELECT id, skill, before, after, at, since FROM gains JOIN "
                                    "characters ON key = character WHERE NOT deleted AND at >= ?")
                            + (id.empty() ? "" : " AND id = ?") + " ORDER BY at, gains.rowid",
                        values);
    const auto curr = [&](int column) {
        return Hundredths::fromRaw(static_cast<int>(rows.number(column).value_or(0)));
    };
    while (rows.step())
        all[rows.text(0)].push_back({rows.text(1), curr(2), curr(3),
                                     instantIn(rows, 4).value_or(Instant()), instantIn(rows, 5)});
    return all;
}

} // namespace skillwright::tables
