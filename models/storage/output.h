#pragma once

#include <QCoreApplication>
#include <QString>

#include <string>

namespace skillwright {

/// Every export, report, picture and replay is written here, to a path that the user gave.
class Output
{
    Q_DECLARE_TR_FUNCTIONS(Output)

public:
    /// Replaces a file whole, or writes to a pipe or a device. Throws an Error that names the path.
    /// A character, known by its id, may go among the samples, but not in another's place.
    static void write(const QString &path, const std::string &text,
                      const std::string &characterId = {});
    /// Throws an Error for a database, and for any project's own file, even one that is not there
    /// yet.
    static void requireAllowed(const QString &path, const std::string &characterId = {});
};

} // namespace skillwright
