#include "models/storage/character_store.h"

/// How the store keeps track of what was sent to the game.
namespace skillwright {
namespace {

constexpr std::array<std::string_view, 4> patchStates{"waiting", "missed", "seen", "arrived"};

} // namespace

SentPatches CharacterStore::patchesOf(const std::string &id)
{
    SentPatches patches;
    m_database.read([&](sql::Database &database) {
        sql::Statement rows(database,
                            "SELECT patch, state, changes FROM sent_patches JOIN characters ON key "
                            "= character WHERE id = ? ORDER BY number",
                            {id});
        while (rows.step())
            patches.push_back(
                {rows.text(0),
                 static_cast<SentPatch::State>(std::ranges::find(patchStates, rows.text(1))
                                               - patchStates.begin()),
                 decodeChanges(rows.text(2))});
    });
    return patches;
}

void CharacterStore::changePatches(const std::string &id, const SentPatches &before,
                                   const SentPatches &after)
{
    transact([&](sql::Database &database) {
        for (const SentPatch &patch : before) {
            if (std::ranges::count(after, patch.id, &SentPatch::id) == 0)
                sql::Statement(database,
                               "DELETE FROM sent_patches WHERE patch = ? AND character = (SELECT "
                               "key FROM characters WHERE id = ?)",
                               {patch.id, id})
                    .step();
        }
        for (const SentPatch &patch : after)
            sql::Statement(database,
                           "INSERT INTO sent_patches (character, patch, state, changes) SELECT "
                           "key, ?1, ?2, ?3 FROM characters WHERE id = ?4 "
                           "ON CONFLICT DO UPDATE SET state = ?2, changes = ?3",
                           {patch.id, std::string(patchStates.at(static_cast<size_t>(patch.state))),
                            encodeChanges(patch.changes), id})
                .step();
    });
}

std::vector<std::string> CharacterStore::idsInPatch(const std::string &patch)
{
    std::vector<std::string> ids;
    m_database.read([&](sql::Database &database) {
        sql::Statement rows(database,
                            "SELECT id FROM sent_patches JOIN characters ON key = character WHERE "
                            "patch = ? ORDER BY name_key",
                            {patch});
        while (rows.step())
            ids.push_back(rows.text(0));
    });
    return ids;
}

} // namespace skillwright
