#pragma once

#include "models/storage/character_store.h"

namespace skillwright {

/// For each value that the game lacks, the entry in which staff last changed it; the newest first.
std::vector<HistoryEntry> unsentEntriesOf(const std::string &id, CharacterStore &store);

/// The edits' reasons as one, the oldest first, each with its author unless that is the sender.
QString reasonFor(const std::vector<HistoryEntry> &edits, const QString &sender);

bool isUpdateFromTemplates(const HistoryEntry &edit);

} // namespace skillwright
