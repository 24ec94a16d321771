#include "models/storage/character_store.h"

#include "engine/core/lists.h"
#include "models/storage/character_tables.h"
#include "models/storage/codec.h"
#include "models/storage/files.h"
#include "models/storage/history_tables.h"
#include "models/strings.h"

#include <QDir>
#include <QUuid>

namespace skillwright {

namespace {

bool isOfAnotherParty(const Conflict &conflict, const Character &character)
{
    const Change &change = conflict.change;
    return change.path.front() == "party"
           && change.before.value("name", "") != character.party.name;
}

} // namespace

CharacterStore::CharacterStore(const QString &projectPath)
    : m_database(projectPath,
                 [projectPath](sql::Database &database) { addSamples(database, projectPath); })
{}

void CharacterStore::addSamples(sql::Database &database, const QString &projectPath)
{
    for (const QFileInfo &sample :
         QDir(projectPath + "/sample_characters").entryInfoList({"*.json"}, QDir::Files)) {
        Character character = readFile(sample.filePath());
        // The same id before and after the database is made.
        if (character.id.empty())
            character.id = QUuid::createUuidV5(QUuid(), sample.fileName())
                               .toString(QUuid::WithoutBraces)
                               .toStdString();
        insert(database, character, {tr("One of the project's sample characters")});
    }
}

void CharacterStore::transact(const CharacterDatabase::Work &work)
{
    if (m_isDryRun)
        m_database.rehearse(work);
    else
        m_database.write(work);
}

std::vector<CharacterSummary> CharacterStore::list(const std::string &id)
{
    std::vector<CharacterSummary> summaries;
    m_database.read([&](sql::Database &database) {
        sql::Statement query(database,
                             "SELECT key, id, name, name_key, class, subclass, race, deleted, "
                             "customised, about_to_branch, unsent "
                             "FROM characters "
                                 + std::string(id.empty() ? "ORDER BY name_key" : "WHERE id = ?"),
                             id.empty() ? std::vector<sql::Value>() : std::vector<sql::Value>{id});
        while (query.step()) {
            summaries.push_back({query.number(0).value_or(0),
                                 query.text(1),
                                 query.text(2),
                                 query.text(3),
                                 {query.text(4), query.text(5), query.text(6)},
                                 query.number(7) != 0,
                                 query.number(8) != 0,
                                 query.number(9) != 0,
                                 query.number(10) != 0});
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
    if (!kind)
        return keysFrom("SELECT character FROM character_details, json_each(details, '$.stats') AS "
                        "stat WHERE stat.key = ?",
                        {id});
    if (kind == RecordKind::Item)
        return keysFrom("SELECT character FROM character_details, json_each(details, "
                        "'$.equipment') AS item WHERE item.value = ?",
                        {id});
    if (kind == RecordKind::Skill)
        return keysFrom("SELECT character FROM character_skills WHERE skill = ?", {id});
    if (isTemplate(*kind))
        return keysFrom("SELECT key FROM characters WHERE " + std::string(nounFor(*kind)) + " = ?",
                        {id});
    return {};
}

std::map<std::string, std::vector<std::string>> CharacterStore::parties()
{
    std::map<std::string, std::vector<std::string>> members;
    m_database.read([&](sql::Database &database) {
        // Looking for the word first spares most characters from being parsed.
        sql::Statement query(
            database, "SELECT json_extract(details, '$.party.name') AS party, id FROM characters "
                      "JOIN character_details ON character = key WHERE NOT deleted AND "
                      "instr(details, '\"party\"') AND party != '' ORDER BY name_key");
        while (query.step())
            members[query.text(0)].push_back(query.text(1));
    });
    return members;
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

Character CharacterStore::find(sql::Database &database, const QString &idOrName, bool evenDeleted)
{
    sql::Statement query(database,
                         "SELECT id, deleted AND id != ?1 FROM characters WHERE id = ?1 OR "
                         "name_key = ?1 ORDER BY id = ?1 DESC, deleted, key DESC",
                         {nameKey(idOrName).toStdString()});
    if (!query.step())
        fail(tr("There is no character '%1'").arg(idOrName));
    if (query.number(1) != 0 && !evenDeleted)
        fail(tr("The character '%1' has been deleted; it can be restored").arg(idOrName));
    return tables::readCharacter(database, query.text(0)).value();
}

void CharacterStore::write(sql::Database &database, const Character &character)
{
    const QString name = qs(character.name);
    if (name.trimmed().isEmpty())
        fail(tr("A character needs a name"));
    if (!character.deleted
        && sql::Statement(database,
                          "SELECT 1 FROM characters WHERE name_key = ? AND id != ? AND NOT deleted",
                          {nameKey(name).toStdString(), character.id})
               .step())
        fail(tr("There is a character called '%1' already").arg(name));
    tables::writeCharacter(database, character);
}

void CharacterStore::writeNew(sql::Database &database, Character &character)
{
    const QUuid id = character.id.empty() ? QUuid::createUuid() : QUuid(qs(character.id));
    if (id.isNull())
        fail(tr("The id of %1, '%2', is not a UUID").arg(qs(character.name), qs(character.id)));
    character.id = id.toString(QUuid::WithoutBraces).toStdString();
    if (const std::optional<Character> existing = tables::readCharacter(database, character.id))
        fail((existing->deleted ? tr("This character is here already, deleted, as '%1'")
                                : tr("This character is here already, as '%1'"))
                 .arg(qs(existing->name)));
    write(database, character);
}

void CharacterStore::insert(sql::Database &database, Character &character,
                            const Signature &signature)
{
    writeNew(database, character);
    tables::writeHistory(database, signature, {{character.id, std::nullopt}});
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

Character CharacterStore::load(const QString &idOrName, bool evenDeleted)
{
    Character character;
    m_database.read(
        [&](sql::Database &database) { character = find(database, idOrName, evenDeleted); });
    return character;
}

Character CharacterStore::add(Character character, const Signature &signature)
{
    transact([&](sql::Database &database) { insert(database, character, signature); });
    return character;
}

Revision CharacterStore::update(const QString &idOrName,
                                const std::function<void(Character &)> &change,
                                const Signature &signature)
{
    Revision revision;
    transact([&](sql::Database &database) {
        revision.before = revision.after = find(database, idOrName, false);
        change(revision.after);
        if (revision.after != revision.before) {
            write(database, revision.after);
            tables::writeHistory(
                database, signature,
                {{revision.after.id, changesBetween(revision.before, revision.after)}});
        }
    });
    return revision;
}

void CharacterStore::commit(const Revisions &revisions, const Signature &signature)
{
    std::vector<Character> none;
    commit(revisions, none, signature);
}

void CharacterStore::commit(const Revisions &revisions, std::vector<Character> &newcomers,
                            const Signature &signature)
{
    transact([&](sql::Database &database) {
        std::vector<tables::Touched> touched;
        for (const auto &[before, after] : revisions) {
            const Character stored = find(database, qs(before.id), true);
            if (stored != before && !conflictsOf(stored, changesBetween(before, after)).empty())
                fail(tr("Someone else has just changed one of the same values of %1, so nothing "
                        "was stored. Cancel, then do it again to see their change.")
                         .arg(qs(before.name)));
            const Character result =
                stored == before ? after : merged(stored, changesBetween(before, after), before);
            if (result != stored) {
                write(database, result);
                touched.emplace_back(stored.id, changesBetween(stored, result));
            }
        }
        for (Character &character : newcomers) {
            writeNew(database, character);
            touched.emplace_back(character.id, std::nullopt);
        }
        tables::writeHistory(database, signature, touched);
    });
}

std::vector<HistoryEntry> CharacterStore::history(const HistoryQuery &query)
{
    std::vector<HistoryEntry> entries;
    m_database.read(
        [&](sql::Database &database) { entries = tables::readHistory(database, query); });
    return entries;
}

Character CharacterStore::asOf(const QString &idOrName, Instant time)
{
    Character character;
    m_database.read([&](sql::Database &database) {
        character = find(database, idOrName, true);
        // Back in the order stored, since the clocks of two machines need not agree.
        for (const HistoryEntry &entry :
             tables::readHistory(database, {.characterId = character.id})) {
            if (entry.signature.at <= time)
                break;
            if (entry.isCreation)
                fail(tr("%1 did not exist until %2")
                         .arg(qs(character.name), localTime(entry.signature.at)));
            character = withChanges(character, inverted(entry.changes));
        }
    });
    return character;
}

Reversal CharacterStore::reversalOf(std::int64_t number)
{
    Reversal reversal;
    m_database.read([&](sql::Database &database) {
        const std::vector<HistoryEntry> entries = tables::readHistory(database, {.number = number});
        if (entries.empty())
            fail(tr("There is no change number %1").arg(number));
        for (const HistoryEntry &entry : entries) {
            const Character current = find(database, qs(entry.characterId), true);
            Changes undoing = inverted(entry.changes);
            for (const Conflict &conflict : conflictsOf(current, undoing)) {
                // What has been learned of the game since then is still true.
                // And one that has gone to another party stays there.
                if (isOfGameLink(conflict.change) || isOfAnotherParty(conflict, current))
                    std::erase(undoing, conflict.change);
                else
                    reversal.overwritten.push_back(conflict);
            }
            // With later changes in play, the old values may make a branch due.
            const bool isLatest =
                tables::readHistory(database, {.characterId = current.id, .most = 1}).front().number
                == number;
            Character reverted =
                isLatest ? withChanges(current, undoing) : merged(current, undoing, {});
            reverted.deleted |= entry.isCreation;
            if (reverted != current)
                reversal.revisions.push_back({current, std::move(reverted)});
        }
    });
    includeLaterMembers(reversal.revisions);
    return reversal;
}

/// What is taken back from a party as a whole is taken back from those who have joined it since.
void CharacterStore::includeLaterMembers(Revisions &revisions)
{
    const auto isOfWholeParty = [](const Revision &revision) {
        return revision.before.party != revision.after.party
               && revision.before.party.name == revision.after.party.name;
    };
    const auto model = std::ranges::find_if(revisions, isOfWholeParty);
    if (model == revisions.end())
        return;
    const Party party = model->after.party;
    const std::vector<std::string> members = parties()[party.name];
    for (const std::string &id : members) {
        if (std::ranges::count(revisions, id,
                               [](const Revision &revision) { return revision.before.id; })
            > 0)
            continue;
        Revision revision{load(qs(id))};
        revision.after = revision.before;
        revision.after.party = party;
        revisions.push_back(std::move(revision));
    }
}

Character CharacterStore::readFile(const QString &path)
{
    const std::string text = Files::read(path);
    try {
        return characterFromJson(parseJson(text));
    } catch (const Error &error) {
        fail(path + ": " + error.what());
    }
}

void CharacterStore::writeFile(const QString &path, const Character &character)
{
    Files::write(path, toFileText(characterToJson(character)));
}

} // namespace skillwright
