#pragma once

#include "models/storage/sqlite.h"

#include <QCoreApplication>

#include <functional>

namespace skillwright {

/// Where a project's database is, and getting it to the current format.
///
/// The file is made at the first write that succeeds. Until then there is a database in memory.
class CharacterDatabase
{
    Q_DECLARE_TR_FUNCTIONS(CharacterDatabase)

public:
    using Work = std::function<void(sql::Database &)>;

    /// `fill` gives a new database its first characters.
    CharacterDatabase(const QString &projectPath, Work fill);

    /// The file in the project's folder, unless this user has chosen another place.
    static QString locationFor(const QString &projectPath);
    /// Makes the file if it is not there. Empty goes back to the project's folder.
    static void relocate(const QString &projectPath, const QString &file);

    /// Each runs the work in one transaction. A rehearsal is rolled back.
    void read(const Work &work);
    void write(const Work &work);
    void rehearse(const Work &work);

    /// Whether another connection has written since this was last asked.
    bool changedOutside();
    /// Writes a copy beside the database, or to `file`, and returns its path.
    QString backUp(const QString &file = {});

private:
    sql::Database &open(bool create);
    void migrate(sql::Database &database) const;
    std::int64_t versionOf(sql::Database &database, qsizetype latest) const;
    QString copy(sql::Database &database, QString file) const;

    QString m_file;
    bool m_isRelocated;
    Work m_fill;
    std::optional<sql::Database> m_database;
    bool m_onDisk = false;
    std::optional<std::int64_t> m_seenVersion;
};

} // namespace skillwright
