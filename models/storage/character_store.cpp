#include "models/storage/character_store.h"

#include "engine/core/text.h"
#include "models/storage/character_tables.h"
#include "models/storage/codec.h"
#include "models/storage/files.h"
#include "models/strings.h"

#include <QDir>
#include <QSettings>
#include <QUrl>
#include <QUuid>

#include <nlohmann/json.hpp>

namespace skillwright {
namespace {

using Mode = sql::Transaction::Mode;

constexpr std::int64_t applicationId = 0x536b5772; // "SkWr"

QString locationKey(const QString &projectPath)
{
    return "databases/" + QUrl::toPercentEncoding(QDir(projectPath).canonicalPath());
}

} // namespace

CharacterStore::CharacterStore(const QString &projectPath)
    : m_projectPath(projectPath)
    , m_file(locationFor(projectPath))
{}

QString CharacterStore::locationFor(const QString &projectPath)
{
    return QSettings()
        .value(locationKey(projectPath), QDir(projectPath).filePath("characters.db"))
        .toString();
}

void CharacterStore::setLocationFor(const QString &projectPath, const QString &file)
{
    if (file.isEmpty())
        QSettings().remove(locationKey(projectPath));
    else
        QSettings().setValue(locationKey(projectPath), QFileInfo(file).absoluteFilePath());
}

sql::Database &CharacterStore::open(Mode mode)
{
    const bool onDisk = m_onDisk || mode == Mode::Write || QFile::exists(m_file);
    if (!m_database || onDisk != m_onDisk) {
        // A shared drive that is not mounted must not pass for an empty roster.
        if (!QFileInfo(m_file).dir().exists())
            fail(tr("The folder of the character database, %1, is not there").arg(m_file));
        sql::Database database(onDisk ? m_file : ":memory:");
        migrate(database);
        m_database = std::move(database);
        m_onDisk = onDisk;
    }
    return *m_database;
}

void CharacterStore::migrate(sql::Database &database) const
{
    const QFileInfoList steps = QDir(":/schemas/migrations").entryInfoList(QDir::Files, QDir::Name);
    const auto checkedVersion = [&] {
        const std::int64_t version = database.pragma("user_version");
        if (database.pragma("application_id") != applicationId
            && database.pragma("schema_version") != 0)
            fail(tr("%1 is not a Skillwright database").arg(m_file));
        if (version > steps.size() || version < 0) {
            fail(tr("%1 is in format %2, and this release reads up to format %3. Use a newer "
                    "Skillwright")
                     .arg(m_file, QString::number(version), QString::number(steps.size())));
        }
        return version;
    };
    if (const sql::Transaction reading(database, Mode::Read); checkedVersion() == steps.size())
        return;

    // Asked again under the lock, since another program may have got here first.
    sql::Transaction transaction(database, Mode::Write);
    const std::int64_t version = checkedVersion();
    for (const QFileInfo &step : steps.mid(version))
        database.execute(Files::read(step.filePath()));
    database.execute(format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId,
                            steps.size()));
    if (version == 0) {
        for (const QFileInfo &sample :
             QDir(m_projectPath + "/sample_characters").entryInfoList({"*.json"}, QDir::Files)) {
            Character character = readFile(sample.filePath());
            // The same id before and after the database is made.
            if (character.id.empty())
                character.id = QUuid::createUuidV5(QUuid(), sample.fileName())
                                   .toString(QUuid::WithoutBraces)
                                   .toStdString();
            insert(database, character);
        }
    }
    transaction.commit();
}

std::vector<CharacterSummary> CharacterStore::list()
{
    sql::Statement query(
        open(Mode::Read),
        "SELECT id, name, class, subclass, race, name_key FROM characters ORDER BY name_key");
    std::vector<CharacterSummary> summaries;
    while (query.step())
        summaries.push_back({query.text(0),
                             query.text(1),
                             {query.text(2), query.text(3), query.text(4)},
                             query.text(5)});
    return summaries;
}

std::vector<Hundredths> CharacterStore::valuesOf(const std::string &skill)
{
    sql::Statement query(open(Mode::Read),
                         "SELECT curr FROM character_skills WHERE skill = ? AND curr > 0", {skill});
    std::vector<Hundredths> values;
    while (query.step())
        values.push_back(Hundredths::fromRaw(static_cast<int>(query.number(0).value_or(0))));
    return values;
}

Character CharacterStore::find(sql::Database &database, const QString &idOrName)
{
    sql::Statement query(
        database, "SELECT id FROM characters WHERE id = ?1 OR name_key = ?1 ORDER BY id = ?1 DESC",
        {nameKey(idOrName).toStdString()});
    if (!query.step())
        fail(tr("There is no character '%1'").arg(idOrName));
    return tables::readCharacter(database, query.text(0)).value();
}

void CharacterStore::write(sql::Database &database, const Character &character)
{
    const QString name = qs(character.name);
    if (name.trimmed().isEmpty())
        fail(tr("A character needs a name"));
    if (sql::Statement(database, "SELECT 1 FROM characters WHERE name_key = ? AND id != ?",
                       {nameKey(name).toStdString(), character.id})
            .step())
        fail(tr("There is a character called '%1' already").arg(name));
    tables::writeCharacter(database, character);
}

void CharacterStore::insert(sql::Database &database, Character &character)
{
    const QUuid id = character.id.empty() ? QUuid::createUuid() : QUuid(qs(character.id));
    if (id.isNull())
        fail(tr("The id of %1, '%2', is not a UUID").arg(qs(character.name), qs(character.id)));
    character.id = id.toString(QUuid::WithoutBraces).toStdString();
    if (const std::optional<Character> existing = tables::readCharacter(database, character.id))
        fail(tr("This character is here already, as '%1'").arg(qs(existing->name)));
    write(database, character);
}

Character CharacterStore::load(const QString &idOrName)
{
    sql::Database &database = open(Mode::Read);
    const sql::Transaction transaction(database, Mode::Read);
    return find(database, idOrName);
}

Character CharacterStore::add(Character character)
{
    sql::Database &database = open(Mode::Write);
    sql::Transaction transaction(database, Mode::Write);
    insert(database, character);
    transaction.commit();
    return character;
}

Character CharacterStore::update(const QString &idOrName,
                                 const std::function<void(Character &)> &change)
{
    sql::Database &database = open(Mode::Write);
    sql::Transaction transaction(database, Mode::Write);
    const Character before = find(database, idOrName);
    Character after = before;
    change(after);
    if (after != before)
        write(database, after);
    transaction.commit();
    return after;
}

void CharacterStore::replace(const Character &before, const Character &after)
{
    update(qs(before.id), [&](Character &stored) {
        if (stored != before)
            fail(tr("Someone else has changed %1 since you opened it, so nothing was saved. Save "
                    "again to see your edits laid over theirs.")
                     .arg(qs(before.name)));
        stored = after;
    });
}

void CharacterStore::remove(const QString &idOrName)
{
    sql::Database &database = open(Mode::Write);
    sql::Transaction transaction(database, Mode::Write);
    sql::Statement(database, "DELETE FROM characters WHERE id = ?", {find(database, idOrName).id})
        .step();
    transaction.commit();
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
