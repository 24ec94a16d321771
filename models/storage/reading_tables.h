#pragma once

#include "models/history/game_reading.h"
#include "models/storage/sqlite.h"
#include <map>
#include <set>

namespace skillwright::tables {

/// What readings of the game leave beside a character's values. The caller holds a transaction.

/// Whether the characters have ever been read through the link.
bool isLinked(sql::Database &database);

/// By the characters' keys; with an id, only that one's.
std::map<std::int64_t, GameFacts> readFacts(sql::Database &database, const std::string &id = {});
void writeFacts(sql::Database &database, const std::string &id, const GameFacts &facts);
/// Marks those of the game's objects as gone, or with `allBut` all the others. Returns how many
/// were not.
int markGone(sql::Database &database, const std::set<std::uint64_t> &objects, bool allBut);

/// Adds it to the history. If it is for this database's own patch, it stands in for the edits in
/// that.
void writeLedgerEntry(sql::Database &database, const std::string &id, const LedgerEntry &entry,
                      bool isOwn);
/// With an entry in the history, unless an import has one already.
void writeGain(sql::Database &database, const std::string &id, const PlayersGain &gain,
               std::optional<std::int64_t> ledger, bool isListed);

/// By id, the oldest first; with an id, only that one's.
std::map<std::string, std::vector<PlayersGain>> readGains(sql::Database &database, Instant since,
                                                          const std::string &id = {});

} // namespace skillwright::tables
