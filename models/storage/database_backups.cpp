#include "models/storage/character_database.h"

#include "models/storage/database_location.h"
#include "models/storage/output.h"
#include "models/strings.h"

#include <QDateTime>
#include <QFileInfo>

/// The part of CharacterDatabase that makes backups, and goes back to them.
namespace skillwright {

QString CharacterDatabase::besideIt(const QString &suffix) const
{
    return m_file + QDateTime::currentDateTimeUtc().toString(".yyyyMMdd-HHmmss-zzz") + suffix;
}

QString CharacterDatabase::backUp(const QString &file)
{
    QString made;
    inTurn([&] { made = copy(open(false), file); });
    return made;
}

QString CharacterDatabase::copy(sql::Database &database, QString file) const
{
    if (file.isEmpty()) {
        file = besideIt(".backup");
        DatabaseLocation::keepOutOfGit(m_projectPath, m_file);
    }
    if (QFile::exists(file))
        fail(tr("%1 exists already; a backup replaces nothing").arg(file));
    Output::requireAllowed(file);
    // Under another name until it is whole, so that a cut-off copy cannot pass for a backup.
    const QString partial = file + ".partial";
    const auto cleanUp = qScopeGuard([&] { QFile::remove(partial); });
    QFile::remove(partial);
    sql::Statement(database, "VACUUM INTO ?", {partial.toStdString()}).step();
    if (!QFile::rename(partial, file))
        fail(tr("%1 cannot be written").arg(file));
    return file;
}

/// A damaged database goes with its journal, which would otherwise be played on to the next.
QString CharacterDatabase::setAside() const
{
    const QString file = QFileInfo(m_file).canonicalFilePath();
    QString kept = besideIt(".damaged");
    for (const char *suffix : {"-journal", ""}) {
        if (QFile::exists(file + suffix) && !QFile::rename(file + suffix, kept + suffix))
            fail(tr("%1 is damaged, and cannot be moved out of the way").arg(file + suffix));
    }
    return kept;
}

QString CharacterDatabase::restore(const QString &backup)
{
    if (!sql::isDatabase(backup))
        fail((QFile::exists(backup) ? tr("%1 is not a backup of a character database")
                                    : tr("There is no backup at %1"))
                 .arg(backup));
    if (QFileInfo(backup) == QFileInfo(m_file))
        fail(tr("%1 is the database itself; choose a backup").arg(backup));
    sql::Database source = sql::Database::snapshotOf(backup);
    source.requireSound();
    if (versionOf(source, backup) == 0)
        fail(tr("%1 is empty").arg(backup));
    migrate(source, false);

    QString kept;
    inTurn([&] {
        m_database.reset();
        if (QFile::exists(m_file)) {
            try {
                // Reading it plays back any journal that a crash has left.
                sql::Database present(m_file);
                present.requireSound();
                versionOf(present, m_file);
                kept = copy(present, {});
            } catch (const sql::Damaged &) {
                kept = setAside();
            }
        }
        DatabaseLocation::keepOutOfGit(m_projectPath, m_file);
        // Through SQLite and not over the file, so that it is whole, and other editors follow.
        sql::Database target(m_file);
        source.copyInto(target);
    });
    return kept;
}

} // namespace skillwright
