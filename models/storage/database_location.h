#pragma once

#include <QCoreApplication>
#include <QString>

namespace skillwright {

/// Where this user keeps a project's characters. A choice is noted in the project's folder, so that
/// it goes along when that is moved or renamed.
class DatabaseLocation
{
    Q_DECLARE_TR_FUNCTIONS(DatabaseLocation)

public:
    static QString usual(const QString &projectPath);
    static QString of(const QString &projectPath);
    /// Throws an Error if the choice cannot be kept.
    static void set(const QString &projectPath, const QString &file);

    /// Has git pass over the database and all that is named after it, if it is in the project.
    static void keepOutOfGit(const QString &projectPath, const QString &file);
};

} // namespace skillwright
