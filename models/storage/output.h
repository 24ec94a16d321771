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
    /// Only a Character may go among a project's sample characters.
    enum class Kind { Other, Character };

    /// Replaces a file whole, or writes to a pipe or a device. Throws an Error that names the path.
    static void write(const QString &path, const std::string &text, Kind kind = Kind::Other);
    /// Throws an Error for a database, and for any project's own file, even one that is not there
    /// yet.
    static void requireAllowed(const QString &path, Kind kind = Kind::Other);
};

} // namespace skillwright
