#include "models/storage/character_store.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/design/renaming.h"
#include "models/storage/character_tables.h"
#include "models/storage/reading_tables.h"
#include "models/strings.h"
#include "models/system_models.h"
#include <span>

/// How the store finds characters without reading them all.
namespace skillwright {

std::vector<CharacterSummary> CharacterStore::list(const std::string &id)
{
    std::vector<CharacterSummary> summaries;
    m_database.read([&](sql::Database &database) {
        sql::Statement query(database,
                             "SELECT key, id, name, name_key, class, subclass, race, deleted, "
                             "customised, about_to_branch, unsent OR EXISTS (SELECT 1 FROM "
                             "sent_patches WHERE character = key AND state = 'waiting'), "
                             "game_name_key IS NOT NULL FROM characters "
                                 + std::string(id.empty() ? "ORDER BY name_key" : "WHERE id = ?"),
                             id.empty() ? std::vector<sql::Value>() : std::vector<sql::Value>{id});
        while (query.step()) {
            summaries.push_back({query.number(0).value_or(0),
                                 query.text(1),
                                 query.text(2),
                                 query.text(3),
                                 {query.text(4), query.text(5), query.text(6)},
                                 query.number(7) != 0,
                                 query.number(8).value_or(0) % 2 != 0,
                                 query.number(9) != 0,
                                 query.number(10) != 0,
                                 query.number(8) >= 2,
                                 query.number(11) != 0});
        }
        const std::map<std::int64_t, GameFacts> facts = tables::readFacts(database, id);
        for (CharacterSummary &summary :
             facts.empty() ? std::span<CharacterSummary>() : summaries) {
            if (const auto found = facts.find(summary.key); found != facts.end()) {
                summary.facts = std::make_shared<const GameFacts>(found->second);
                summary.hasUnsentChanges &= !found->second.isGone;
            }
        }
    });
    return summaries;
}

std::map<Hundredths, int> CharacterStore::valuesOf(const std::string &skill)
{
    std::map<Hundredths, int> counts;
    m_database.read([&](sql::Database &database) {
        sql::Statement query(
            database,
            "SELECT curr, count(*) FROM character_skills WHERE skill = ? AND curr > 0 "
            "AND character NOT IN (SELECT key FROM characters WHERE deleted) GROUP BY curr",
            {skill});
        while (query.step())
            counts[Hundredths::fromRaw(static_cast<int>(query.number(0).value_or(0)))] =
                static_cast<int>(query.number(1).value_or(0));
    });
    return counts;
}

std::map<std::int64_t, Hundredths> CharacterStore::currsOf(const std::string &skill)
{
    std::map<std::int64_t, Hundredths> currs;
    m_database.read([&](sql::Database &database) {
        for (sql::Statement rows(
                 database,
                 "SELECT character, curr FROM character_skills WHERE skill = ? AND curr > 0",
                 {skill});
             rows.step();)
            currs[rows.number(0).value_or(0)] =
                Hundredths::fromRaw(static_cast<int>(rows.number(1).value_or(0)));
    });
    return currs;
}

std::vector<std::int64_t> CharacterStore::keysWith(const std::string &skill, Hundredths least,
                                                   Hundredths most)
{
    return keysFrom(
        "SELECT character FROM character_skills WHERE skill = ? AND curr BETWEEN ? AND ?",
        {skill, least.raw(), most.raw()});
}

std::vector<std::int64_t> CharacterStore::keysUsing(std::optional<RecordKind> kind,
                                                    const std::string &id)
{
    const NamedInRules *family = kind ? nullptr : NamedInRules::of(id);
    const std::string_view prefix = family ? family->prefix : "";
    std::vector<std::string> queries;
    if (!kind && !family)
        queries.emplace_back(
            "SELECT character FROM character_details, json_each(details, '$.stats') "
            "AS entry WHERE entry.key = ?1");
    if (kind == RecordKind::Item)
        queries.emplace_back("SELECT character FROM character_details, json_each(details, "
                             "'$.equipment') AS item WHERE item.value = ?1");
    if (kind == RecordKind::Skill)
        queries.emplace_back("SELECT character FROM character_skills WHERE skill = ?1");
    for (const CharacterQuery &query : systemModels().all<CharacterQuery>()) {
        if (query.kind == kind && query.prefix == prefix)
            queries.push_back(query.keysWith);
    }
    if (!queries.empty())
        return keysFrom(joined(queries, " UNION "), {id.substr(prefix.size())});
    if (kind && isInLineage(*kind))
        return keysFrom("SELECT key FROM characters WHERE " + std::string(nounFor(*kind)) + " = ?",
                        {id});
    return {};
}

std::vector<std::string> CharacterStore::idsRemembering(std::optional<RecordKind> kind,
                                                        const std::string &id)
{
    std::vector<std::int64_t> keys = keysUsing(kind, id);
    if (kind == RecordKind::Skill)
        appendAll(keys, keysFrom("SELECT character FROM character_details, json_each(details, "
                                 "'$.given.skills') AS given WHERE given.value = ?1 UNION SELECT "
                                 "character FROM character_skills WHERE template_parent = ?1",
                                 {id}));
    std::ranges::sort(keys);
    std::vector<std::string> ids;
    for (const CharacterSummary &character :
         keys.empty() ? std::vector<CharacterSummary>() : list()) {
        if (std::ranges::binary_search(keys, character.key))
            ids.push_back(character.id);
    }
    return ids;
}

std::vector<std::string> CharacterStore::skillsInUse()
{
    std::vector<std::string> skills;
    m_database.read([&](sql::Database &database) {
        // Each step leaps along the index, where DISTINCT would walk all of it.
        sql::Statement next(
            database, "SELECT skill FROM character_skills WHERE skill > ? ORDER BY skill LIMIT 1",
            {""});
        while (next.step())
            next.bind({skills.emplace_back(next.text(0))});
        for (const CharacterQuery &query : systemModels().all<CharacterQuery>()) {
            if (query.allIds.empty())
                continue;
            for (sql::Statement others(database, query.allIds); others.step();)
                appendOnce(skills, others.text(0));
        }
    });
    return skills;
}

std::vector<std::int64_t> CharacterStore::keysFrom(const std::string &query,
                                                   const std::vector<sql::Value> &values)
{
    std::vector<std::int64_t> keys;
    m_database.read([&](sql::Database &database) {
        sql::Statement rows(database, query, values);
        while (rows.step())
            keys.push_back(rows.number(0).value_or(0));
    });
    std::ranges::sort(keys);
    return keys;
}

std::optional<Character> CharacterStore::firstOf(const std::string &query, const sql::Value &value)
{
    std::optional<Character> character;
    m_database.read([&](sql::Database &database) {
        if (sql::Statement ids(database, query, {value}); ids.step())
            character = tables::readCharacter(database, ids.text(0));
    });
    return character;
}

std::optional<Character> CharacterStore::findByGameObject(std::uint64_t object)
{
    return firstOf("SELECT id FROM characters WHERE game_object = ? ORDER BY deleted, key",
                   static_cast<std::int64_t>(object));
}

std::optional<Character> CharacterStore::findByGameName(const QString &name)
{
    return firstOf("SELECT id FROM characters WHERE (game_name_key = ?1 OR name_key = ?1) "
                   "AND NOT deleted ORDER BY game_name_key IS ?1 DESC, name_key = ?1 DESC",
                   nameKey(name).toStdString());
}

int CharacterStore::countInGame(const QString &name)
{
    return countOf(keysFrom("SELECT DISTINCT game_object FROM characters WHERE game_name_key = ? "
                            "AND game_object IS NOT NULL AND NOT deleted",
                            {nameKey(name).toStdString()}));
}

std::map<std::uint64_t, std::string> CharacterStore::idsByGameObject()
{
    std::map<std::uint64_t, std::string> ids;
    m_database.read([&](sql::Database &database) {
        sql::Statement rows(database, "SELECT game_object, id FROM characters WHERE game_object IS "
                                      "NOT NULL ORDER BY deleted, key");
        while (rows.step())
            ids.try_emplace(static_cast<std::uint64_t>(rows.number(0).value_or(0)), rows.text(1));
    });
    return ids;
}

bool CharacterStore::hasAnyFromGame()
{
    return !keysFrom("SELECT key FROM characters WHERE game_name_key IS NOT NULL LIMIT 1", {})
                .empty();
}

std::optional<std::string> CharacterStore::gameNameOf(const std::string &skill)
{
    const std::optional<Character> character = firstOf(
        "SELECT id FROM character_skills JOIN characters ON key = character JOIN character_details "
        "USING (character) WHERE skill = ?1 AND game_name_key IS NOT NULL AND EXISTS "
        "(SELECT 1 FROM json_each(details, '$.game.rows') AS row WHERE row.key = ?1)",
        skill);
    return character && character->game
               ? std::optional(character->game->rows.valueOr(skill, {}).name)
               : std::nullopt;
}

} // namespace skillwright
