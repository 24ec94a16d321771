#pragma once

#include "models/history/history.h"
#include "models/storage/sqlite.h"

/// History as rows of the database. The caller holds a transaction.
namespace skillwright::tables {

/// A character's id with its changes; none if it has just been created.
using Touched = std::pair<std::string, std::optional<Changes>>;

void writeHistory(sql::Database &database, const Signature &signature,
                  std::vector<Touched> touched);
std::string wordFor(EntryKind kind);
/// The latest first.
std::vector<HistoryEntry> readHistory(sql::Database &database, const HistoryQuery &query);

} // namespace skillwright::tables
