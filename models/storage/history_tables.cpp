#include "models/storage/history_tables.h"

#include "models/strings.h"

namespace skillwright::tables {

void writeHistory(sql::Database &database, const Signature &signature,
                  const std::vector<Touched> &touched)
{
    if (touched.empty())
        return;
    sql::Statement(database,
                   "INSERT INTO history (at, author, reason, characters) VALUES (?, ?, ?, ?)",
                   {signature.at.time_since_epoch().count(), signature.author.toStdString(),
                    signature.reason.trimmed().toStdString(), std::ssize(touched)})
        .step();
    sql::Statement insert(database, "INSERT INTO history_changes SELECT (SELECT max(number) FROM "
                                    "history), key, ? FROM characters WHERE id = ?");
    for (const auto &[id, changes] : touched)
        insert.bind({changes ? sql::Value(encodeChanges(*changes)) : sql::Value(), id}).step();
}

std::vector<HistoryEntry> readHistory(sql::Database &database, const HistoryQuery &query)
{
    std::string text = "SELECT number, at, author, reason, characters, id, name, changes "
                       "FROM history_changes JOIN history USING (number) JOIN characters ON key = "
                       "character WHERE 1";
    std::vector<sql::Value> values;
    const auto require = [&](const char *condition, sql::Value value) {
        text.append(" AND ").append(condition);
        values.push_back(std::move(value));
    };
    if (!query.characterId.empty())
        require("id = ?", query.characterId);
    if (query.number)
        require("number = ?", *query.number);

    sql::Statement rows(database, text + " ORDER BY history_changes.number DESC", values);
    const QString wanted = nameKey(query.text); // matched here, since SQLite folds only ASCII
    std::vector<HistoryEntry> entries;
    while (std::ssize(entries) != query.most && rows.step()) {
        if (!wanted.isEmpty()
            && !nameKey(qs(rows.text(2) + ' ' + rows.text(3) + ' ' + rows.text(6)))
                    .contains(wanted))
            continue;
        const std::string changes = rows.text(7);
        entries.push_back({.number = rows.number(0).value_or(0),
                           .signature = {qs(rows.text(3)), qs(rows.text(2)),
                                         Instant(std::chrono::seconds(rows.number(1).value_or(0)))},
                           .characterId = rows.text(5),
                           .characterName = rows.text(6),
                           .isCreation = changes.empty(),
                           .changes = changes.empty() ? Changes() : decodeChanges(changes),
                           .characterCount = static_cast<int>(rows.number(4).value_or(1))});
    }
    return entries;
}

} // namespace skillwright::tables
