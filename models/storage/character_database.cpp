#include "models/storage/character_database.h"

#include "engine/core/text.h"
#include "models/storage/files.h"
#include "models/storage/output.h"
#include "models/strings.h"

#include <QDateTime>
#include <QDir>
#include <QSettings>
#include <QUrl>

namespace skillwright {
namespace {

using Mode = sql::Transaction::Mode;

constexpr std::int64_t applicationId = 0x536b5772; // "SkWr"

QString locationKey(const QString &projectPath)
{
    return "databases/" + QUrl::toPercentEncoding(QDir(projectPath).canonicalPath());
}

} // namespace

CharacterDatabase::CharacterDatabase(const QString &projectPath, Work fill)
    : m_file(locationFor(projectPath))
    , m_isRelocated(QSettings().contains(locationKey(projectPath)))
    , m_fill(std::move(fill))
{}

QString CharacterDatabase::locationFor(const QString &projectPath)
{
    return QSettings()
        .value(locationKey(projectPath), QDir(projectPath).filePath("characters.db"))
        .toString();
}

void CharacterDatabase::relocate(const QString &projectPath, const QString &file)
{
    if (file.isEmpty()
        || QFileInfo(file).absoluteFilePath()
               == QDir(projectPath).absoluteFilePath("characters.db")) {
        QSettings().remove(locationKey(projectPath));
        return;
    }
    sql::Database(file).pragma("schema_version"); // makes it, or finds that it is no database
    QSettings().setValue(locationKey(projectPath), QFileInfo(file).absoluteFilePath());
}

sql::Database &CharacterDatabase::open(bool create)
{
    const bool exists = QFile::exists(m_file);
    // A shared drive that is not mounted must not pass for an empty roster.
    if (!exists && (m_isRelocated || m_onDisk))
        fail(tr("The character database, %1, is not there").arg(m_file));
    if (const bool onDisk = exists || create; !m_database || onDisk != m_onDisk) {
        sql::Database database(onDisk ? m_file : ":memory:");
        migrate(database);
        m_database = std::move(database);
        m_onDisk = onDisk;
    }
    return *m_database;
}

std::int64_t CharacterDatabase::versionOf(sql::Database &database, qsizetype latest) const
{
    const std::int64_t version = database.pragma("user_version");
    if (database.pragma("application_id") != applicationId
        && database.pragma("schema_version") != 0)
        fail(tr("%1 is not a Skillwright database").arg(m_file));
    if (version > latest || version < 0) {
        fail(tr("%1 is in format %2, and this release reads up to format %3. Use a newer "
                "Skillwright")
                 .arg(m_file, QString::number(version), QString::number(latest)));
    }
    return version;
}

void CharacterDatabase::migrate(sql::Database &database) const
{
    const QFileInfoList steps = QDir(":/schemas/migrations").entryInfoList(QDir::Files, QDir::Name);
    std::int64_t version = 0;
    {
        const sql::Transaction reading(database, Mode::Read);
        version = versionOf(database, steps.size());
    }
    if (version == steps.size())
        return;
    if (version > 0)
        copy(database, {});

    // Asked again under the lock, since another program may have got here first.
    sql::Transaction transaction(database, Mode::Write);
    version = versionOf(database, steps.size());
    for (const QFileInfo &step : steps.mid(version))
        database.execute(Files::read(step.filePath()));
    database.execute(format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId,
                            steps.size()));
    if (version == 0)
        m_fill(database);
    transaction.commit();
}

void CharacterDatabase::read(const Work &work)
{
    sql::Database &database = open(false);
    const sql::Transaction transaction(database, Mode::Read);
    work(database);
}

void CharacterDatabase::rehearse(const Work &work)
{
    sql::Database &database = open(false);
    const sql::Transaction transaction(database, Mode::Write);
    work(database);
}

void CharacterDatabase::write(const Work &work)
{
    // Work that is going to be refused must not leave a new file behind.
    if (!QFile::exists(m_file))
        rehearse(work);
    sql::Database &database = open(true);
    sql::Transaction transaction(database, Mode::Write);
    work(database);
    transaction.commit();
}

bool CharacterDatabase::changedOutside()
{
    sql::Database &database = open(false);
    // This is asked every second, so it must not wait for a long write to end.
    if (m_seenVersion && database.isLocked())
        return false;
    const std::int64_t version = m_onDisk ? database.pragma("data_version") : -1;
    return std::exchange(m_seenVersion, version) != version;
}

QString CharacterDatabase::backUp(const QString &file)
{
    return copy(open(false), file);
}

QString CharacterDatabase::copy(sql::Database &database, QString file) const
{
    if (file.isEmpty())
        file =
            m_file + QDateTime::currentDateTimeUtc().toString(".yyyyMMdd-HHmmss-zzz") + ".backup";
    Output::requireAllowed(file);
    if (QFile::exists(file))
        fail(tr("%1 exists already; a backup replaces nothing").arg(file));
    // Under another name until it is whole, so that a cut-off copy cannot pass for a backup.
    const QString partial = file + ".partial";
    const auto cleanUp = qScopeGuard([&] { QFile::remove(partial); });
    QFile::remove(partial);
    sql::Statement(database, "VACUUM INTO ?", {partial.toStdString()}).step();
    if (!QFile::rename(partial, file))
        fail(tr("%1 cannot be written").arg(file));
    return file;
}

} // namespace skillwright
