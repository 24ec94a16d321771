#include "models/link/link_cache.h"

#include "models/storage/reading_tables.h"
#include "models/strings.h"
#include <utility>

namespace skillwright {

LinkCache::LinkCache(CharacterDatabase &database, std::string mappingDigest)
    : m_database(database)
    , m_mapping(std::move(mappingDigest))
{}

void LinkCache::requireOwn(const GameInfo &game)
{
    m_database.read([&](sql::Database &database) {
        if (sql::Statement other(database, "SELECT name FROM link_state WHERE game != ?",
                                 {game.id});
            other.step())
            fail(tr("The characters here were read from another game, %1. Give this game a "
                    "character database of its own first")
                     .arg(qs(other.text(0))));
    });
}

std::string LinkCache::cursor()
{
    std::string cursor;
    m_database.read([&](sql::Database &database) {
        if (sql::Statement state(database, "SELECT cursor FROM link_state WHERE mapping = ?",
                                 {m_mapping});
            state.step())
            cursor = state.text(0);
    });
    return cursor;
}

ObjectVersions LinkCache::versions()
{
    ObjectVersions versions;
    m_database.read([&](sql::Database &database) {
        sql::Statement rows(
            database, "SELECT object, version FROM link_versions, link_state WHERE mapping = ?",
            {m_mapping});
        while (rows.step())
            versions[static_cast<std::uint64_t>(rows.number(0).value_or(0))] = rows.text(1);
    });
    return versions;
}

void LinkCache::note(const GameInfo &game, const ObjectVersions &versions,
                     const std::string &cursor)
{
    m_database.write([&](sql::Database &database) {
        sql::Statement(database,
                       "DELETE FROM link_versions WHERE (SELECT mapping FROM link_state) != ?",
                       {m_mapping})
            .step();
        sql::Statement(database,
                       "REPLACE INTO link_state VALUES (1, ?, ?, ?, ?, coalesce((SELECT since FROM "
                       "link_state), (SELECT max(number) FROM history), 0))",
                       {game.id, game.name.toStdString(), m_mapping, cursor})
            .step();
        sql::Statement replace(database, "REPLACE INTO link_versions VALUES (?, ?)");
        for (const auto &[object, version] : versions)
            replace.bind({static_cast<std::int64_t>(object), version}).step();
    });
}

std::int64_t LinkCache::lastLedgerEntryOf(std::uint64_t object)
{
    std::int64_t number = 0;
    m_database.read([&](sql::Database &database) {
        if (sql::Statement last(database,
                                "SELECT max(ledger) FROM game_facts JOIN characters ON key = "
                                "character WHERE game_object = ?",
                                {static_cast<std::int64_t>(object)});
            last.step())
            number = last.number(0).value_or(0);
    });
    return number;
}

void LinkCache::markGone(const std::set<std::uint64_t> &objects, bool allBut)
{
    // Only a real change is written, since every editor that shares the database then reads it
    // again.
    int count = 0;
    m_database.rehearse(
        [&](sql::Database &database) { count = tables::markGone(database, objects, allBut); });
    if (count > 0)
        m_database.write([&](sql::Database &database) {
            tables::markGone(database, objects, allBut);
            sql::Statement(database,
                           "DELETE FROM link_versions WHERE object IN (SELECT game_object FROM "
                           "characters JOIN game_facts ON key = character WHERE is_gone)")
                .step();
        });
}

} // namespace skillwright
