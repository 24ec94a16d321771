#pragma once

#include "models/link/link_client.h"
#include "models/storage/character_database.h"
#include <map>
#include <set>

namespace skillwright {

/// By the number of each of the game's objects, a digest of what the game stores of it.
using ObjectVersions = std::map<std::uint64_t, std::string>;

/// Which version of each character has been read, and from which game.
class LinkCache
{
    Q_DECLARE_TR_FUNCTIONS(LinkCache)
public:
    /// What was read by another mapping counts as not read.
    LinkCache(CharacterDatabase &database, std::string mappingDigest);

    /// Throws an Error if the characters are another game's.
    void requireOwn(const GameInfo &game);

    /// Empty unless everyone was up to date when it was noted.
    std::string cursor();
    ObjectVersions versions();
    std::int64_t lastLedgerEntryOf(std::uint64_t object);

    /// Those objects, or with `allBut` all the others, are no longer in the game.
    void markGone(const std::set<std::uint64_t> &objects, bool allBut);

    /// An empty version forgets the one that was known.
    void note(const GameInfo &game, const ObjectVersions &versions, const std::string &cursor = {});

private:
    CharacterDatabase &m_database;
    std::string m_mapping;
};

} // namespace skillwright
