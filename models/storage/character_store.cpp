#include "models/storage/character_store.h"

#include "engine/core/limits.h"
#include "engine/records/codec.h"
#include "models/history/change_rules.h"
#include "models/storage/character_tables.h"
#include "models/storage/files.h"
#include "models/storage/history_tables.h"
#include "models/storage/output.h"
#include "models/strings.h"

#include "engine/core/lists.h"
#include <QDir>
#include <QRegularExpression>
#include <QUuid>

namespace skillwright {

namespace {

/// Whether nothing in it is anywhere near the limits on a text of JSON.
bool isModest(const Json &json, int depth = 0)
{
    constexpr int modestDepth = 64;
    return !json.is_structured()
           || (depth < modestDepth && json.size() < limits::entries
               && std::ranges::all_of(
                   json, [&](const Json &each) { return isModest(each, depth + 1); }));
}

/// Why an export of it would be refused, as would a part of its history; empty if it would not.
QString whyUnreadable(const Character &character)
{
    try {
        const Json json = characterToJson(character);
        if (!isModest(json))
            parseJson(json.dump());
        characterFromJson(json);
        return {};
    } catch (const Error &error) {
        return QString(error.what())
            .remove(QRegularExpression("^[^:/]*\\b1: ")) /* a line's number would mean nothing */;
    }
}

/// Two people who raise one value alike have each raised it, so theirs does not stand for ours.
bool touchesTheSame(const Character &stored, Changes changes)
{
    if (!conflictsOf(stored, changes).empty())
        return true;
    std::erase_if(changes, [](const Change &change) { return change.before.is_null(); });
    for (Change &change : changes)
        change.after = change.before;
    return !conflictsOf(stored, changes).empty();
}

} // namespace

CharacterStore::CharacterStore(const QString &projectPath, Progress progress)
    : m_database(
          projectPath,
          [projectPath](sql::Database &database) { addSamples(database, projectPath); },
          std::move(progress))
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

void CharacterStore::noteRehearsed(const Revisions &revisions,
                                   const std::vector<Character> &newcomers)
{
    if (m_isDryRun) {
        appendAll(m_rehearsed.revisions, revisions);
        appendAll(m_rehearsed.newcomers, newcomers);
    }
}

void CharacterStore::atomically(const std::function<void()> &work)
{
    transact([&](sql::Database &) { work(); });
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
    if (character.name.size() > limits::nameLength)
        fail(tr("A name can be at most %1 bytes long").arg(limits::nameLength));
    if (!character.deleted
        && sql::Statement(database,
                          "SELECT 1 FROM characters WHERE name_key = ? AND id != ? AND NOT deleted",
                          {nameKey(name).toStdString(), character.id})
               .step())
        fail(tr("There is a character called '%1' already").arg(name));
    // One that release 1.0 stored beyond the limits can still be mended, or deleted.
    if (const QString why = whyUnreadable(character);
        !why.isEmpty()
        && whyUnreadable(tables::readCharacter(database, character.id).value_or(Character()))
               != why)
        fail(tr("%1 cannot be stored: %2").arg(name, why));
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
    noteRehearsed({revision});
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
        const bool trades = isTrade(revisions);
        for (const auto &[before, after] : revisions) {
            const Character stored = find(database, qs(before.id), true);
            if (stored != before
                && ((trades && !hasSameGoods(stored, before))
                    || ChangeRules::inAny(&ChangeRules::isOvertaken, Revision{before, after},
                                          stored)
                    || touchesTheSame(stored, changesBetween(before, after))))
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
    noteRehearsed(revisions, newcomers);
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
    Output::write(path, toFileText(characterToJson(character)), character.id);
}

} // namespace skillwright
