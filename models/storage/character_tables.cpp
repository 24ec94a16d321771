#include "models/storage/character_tables.h"

#include "engine/characters/drift.h"
#include "engine/characters/requests.h"
#include "engine/core/text.h"
#include "engine/records/codec.h"
#include "engine/skills/unsent.h"
#include "models/strings.h"

#include <nlohmann/json.hpp>

namespace skillwright::tables {
namespace {

std::vector<std::string> skillColumns()
{
    std::vector<std::string> columns{"skill", "parent", "held", "timer_ends", "extra"};
    for (const Field field : allFields)
        columns.emplace_back(keyFor(field));
    columns.emplace_back("template_parent");
    for (const Field field : templateFields)
        columns.push_back(format("template_{}", keyFor(field)));
    return columns;
}

sql::Value stored(FieldValue value)
{
    return value ? sql::Value(value->raw()) : sql::Value();
}

/// In the order of skillColumns().
std::vector<sql::Value> valuesOf(const SkillTree::Link &link)
{
    const SkillRow &row = link.row;
    std::vector<sql::Value> values{
        row.skill, link.parent, row.held ? 1 : 0,
        row.timerEnds ? sql::Value(row.timerEnds->time_since_epoch().count()) : sql::Value(),
        row.extra};
    for (const Field field : allFields)
        values.push_back(stored(row.get(field)));
    values.push_back(row.baseline ? sql::Value(row.baseline->parent) : sql::Value());
    for (const Field field : templateFields)
        values.push_back(stored(row.baseline ? row.baseline->values.get(field) : std::nullopt));
    return values;
}

SkillTree::Link linkFrom(const sql::Statement &query)
{
    int column = 0;
    const auto nextValue = [&] {
        const std::optional<std::int64_t> raw = query.number(column++);
        return raw ? FieldValue(Hundredths::fromRaw(static_cast<int>(*raw))) : std::nullopt;
    };
    SkillTree::Link link;
    SkillRow &row = link.row;
    row.skill = query.text(column++);
    link.parent = query.text(column++);
    row.held = query.number(column++) != 0;
    if (const std::optional<std::int64_t> seconds = query.number(column++))
        row.timerEnds = Instant(std::chrono::seconds(*seconds));
    row.extra = query.text(column++);
    for (const Field field : allFields)
        row.set(field, nextValue());
    if (query.number(column)) {
        row.baseline = Baseline{.parent = query.text(column++)};
        for (const Field field : templateFields) {
            if (const FieldValue value = nextValue())
                row.baseline->values.set(field, value);
        }
    }
    return link;
}

} // namespace

std::optional<Character> readCharacter(sql::Database &database, const std::string &id)
{
    sql::Statement head(database,
                        "SELECT name, class, subclass, race, details, key FROM characters JOIN "
                        "character_details ON character = key WHERE id = ?",
                        {id});
    if (!head.step())
        return std::nullopt;
    Character character;
    try {
        character = characterFromJson(parseJson(head.text(4), Lists::AnyLength));
    } catch (const Error &error) {
        throw Error(translated(trNoop("{} cannot be read from the database. {}"), head.text(0),
                               error.what()));
    }
    character.id = id;
    character.name = head.text(0);
    character.lineage = {head.text(1), head.text(2), head.text(3)};

    sql::Statement rows(
        database,
        format("SELECT {} FROM character_skills WHERE character = ? ORDER BY position",
               joined(skillColumns(), ", ")),
        {head.number(5).value_or(0)});
    std::vector<SkillTree::Link> links;
    while (rows.step())
        links.push_back(linkFrom(rows));
    character.skills = SkillTree::fromLinks(std::move(links));
    return character;
}

void writeCharacter(sql::Database &database, const Character &character)
{
    // What has columns of its own is left out of the details.
    Character details = character;
    details.id = details.name = {};
    details.lineage = {};
    details.skills = {};
    const Lineage &lineage = character.lineage;
    const std::optional<GameLink> &game = character.game;
    // A patch that a reading missed may have been applied since, and this edit may take it back.
    if (game)
        sql::Statement(database,
                       "UPDATE sent_patches SET state = 'waiting' WHERE state = 'missed' AND "
                       "character = (SELECT key FROM characters WHERE id = ? AND unsent)",
                       {character.id})
            .step();
    sql::Statement head(
        database,
        "INSERT INTO characters (id, name, name_key, class, subclass, race, "
        "deleted, customised, about_to_branch, game_object, game_name_key, unsent) "
        "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12) "
        "ON CONFLICT (id) DO UPDATE "
        "SET name = ?2, name_key = ?3, class = ?4, subclass = ?5, race = ?6, "
        "deleted = ?7, customised = ?8, about_to_branch = ?9, game_object = ?10, "
        "game_name_key = ?11, unsent = ?12 RETURNING key",
        {character.id, character.name, nameKey(qs(character.name)).toStdString(), lineage.classId,
         lineage.subclassId, lineage.raceId, character.deleted ? 1 : 0,
         (isCustomised(character) ? 1 : 0) + (hasUnknownOrigins(character) ? 2 : 0),
         isAboutToBranch(character.skills) ? 1 : 0,
         game && game->object ? sql::Value(static_cast<std::int64_t>(*game->object)) : sql::Value(),
         game ? sql::Value(nameKey(qs(game->name)).toStdString()) : sql::Value(),
         hasUnsentChanges(character) ? 1 : 0});
    head.step();
    const std::int64_t key = head.number(0).value_or(0);
    head.step();
    sql::Statement(database, "REPLACE INTO character_details VALUES (?, ?)",
                   {key, characterToJson(details).dump()})
        .step();
    sql::Statement(database, "DELETE FROM character_skills WHERE character = ?", {key}).step();

    const std::vector<std::string> columns = skillColumns();
    sql::Statement insert(
        database,
        format("INSERT INTO character_skills ({}, character, position) VALUES ({}, ?, ?)",
               joined(columns, ", "), joined(std::vector<std::string>(columns.size(), "?"), ", ")));
    int position = 0;
    for (const SkillTree::Link &link : character.skills.links()) {
        std::vector<sql::Value> values = valuesOf(link);
        values.emplace_back(key);
        values.emplace_back(position++);
        insert.bind(values).step();
    }
}

} // namespace skillwright::tables
