#include "models/storage/history_tables.h"

#include "models/storage/reading_tables.h"
#include "models/strings.h"
#include <array>

namespace skillwright::tables {

namespace {

constexpr std::array entryKinds{"staff", "import", "reading", "shared", "play"};

} // namespace

std::string wordFor(EntryKind kind)
{
    return entryKinds.at(static_cast<size_t>(kind));
}

void writeHistory(sql::Database &database, const Signature &signature, std::vector<Touched> touched)
{
    std::erase_if(touched, [&](Touched &each) {
        // The link reads all day, and its record of the game is no change that anyone would revert.
        if (each.second && signature.kind == EntryKind::Reading)
            std::erase_if(*each.second, isOfGameLink);
        return each.second && (each.second->empty() || onlyReorders(*each.second));
    });
    if (touched.empty())
        return;
    sql::Statement(
        database,
        "INSERT INTO history (at, author, reason, characters, kind) VALUES (?, ?, ?, ?, ?)",
        {signature.at.time_since_epoch().count(), signature.author.toStdString(),
         signature.reason.trimmed().toStdString(), std::ssize(touched), wordFor(signature.kind)})
        .step();
    sql::Statement insert(
        database,
        "INSERT INTO history_changes (number, character, changes) SELECT (SELECT max(number) FROM "
        "history), key, ? FROM characters WHERE id = ?");
    for (const auto &[id, changes] : touched)
        insert.bind({changes ? sql::Value(encodeChanges(*changes)) : sql::Value(), id}).step();
}

std::vector<HistoryEntry> readHistory(sql::Database &database, const HistoryQuery &query)
{
    static constexpr std::array scopes{"kind NOT IN ('shared', 'play')",
                                       "kind NOT IN ('reading', 'play') AND NOT is_sent",
                                       "kind IN ('import', 'play')", "NOT is_sent"};
    std::string text =
        "SELECT number, at, author, reason, characters, id, name, changes, kind FROM "
        "history_changes JOIN history USING (number) JOIN characters ON key = character WHERE ";
    text += query.number ? "1" : scopes.at(static_cast<size_t>(query.scope));
    std::vector<sql::Value> values;
    const auto require = [&](const char *condition, sql::Value value) {
        text.append(" AND ").append(condition);
        values.push_back(std::move(value));
    };
    if (!query.characterId.empty())
        require("id = ?", query.characterId);
    if (query.number)
        require("number = ?", *query.number);

    // Each editor hears of the game's entries in an order of its own.
    const bool goesByTime = query.scope != HistoryQuery::Scope::Stored && isLinked(database);
    sql::Statement rows(
        database,
        text
            + (goesByTime
                   ? " ORDER BY at DESC, ledger DESC NULLS FIRST, history.number DESC, name_key"
                   : " ORDER BY history_changes.number DESC"),
        values);
    const QString wanted = nameKey(query.text); // matched here, since SQLite folds only ASCII
    std::vector<HistoryEntry> entries;
    while (std::ssize(entries) != query.most && rows.step()) {
        const std::string changes = rows.text(7);
        const auto mentions = [&](const QString &words) { return nameKey(words).contains(wanted); };
        if (!wanted.isEmpty()
            && !mentions(qs(rows.text(2) + ' ' + rows.text(3) + ' ' + rows.text(6)))
            && !(query.content && !changes.empty()
                 && mentions(ChangeWords(*query.content).summary(decodeChanges(changes), INT_MAX))))
            continue;
        entries.push_back(
            {.number = rows.number(0).value_or(0),
             .signature = {qs(rows.text(3)), qs(rows.text(2)),
                           Instant(std::chrono::seconds(rows.number(1).value_or(0))),
                           static_cast<EntryKind>(std::ranges::find(entryKinds, rows.text(8))
                                                  - entryKinds.begin())},
             .characterId = rows.text(5),
             .characterName = rows.text(6),
             .isCreation = changes.empty(),
             .changes = changes.empty() ? Changes() : decodeChanges(changes),
             .characterCount = static_cast<int>(rows.number(4).value_or(1))});
    }
    return entries;
}

} // namespace skillwright::tables
