#pragma once

#include <QCoreApplication>
#include <QString>

#include <optional>
#include <string>
#include <vector>

namespace skillwright {

struct FileChange
{
    QString path;
    std::optional<std::string> text; ///< none removes the file
};

/// Reading and writing whole files. Each throws an Error that names the file and the cause. For a
/// path that the user chose, see Output.
class Files
{
    Q_DECLARE_TR_FUNCTIONS(Files)

public:
    static constexpr qint64 mostMegabytes = 64;

    static std::string read(const QString &path);
    static void write(const QString &path, const std::string &text);
    /// Writes every file aside, and renames none until all are safely written.
    static void apply(const std::vector<FileChange> &changes);
};

} // namespace skillwright
