#include "models/storage/output.h"

#include "engine/checks/checks.h"
#include "engine/records/project_files.h"
#include "models/platform.h"
#include "models/storage/files.h"
#include "models/storage/sqlite.h"
#include "models/strings.h"

#include <QDir>
#include <QRegularExpression>

namespace skillwright {
namespace {

/// The path as given, and each place that its links lead to.
QStringList aliasesOf(const QString &path)
{
    constexpr int mostAliases = 80;
    QStringList aliases;
    for (QFileInfo file(path); aliases.size() < mostAliases; file.setFile(file.symLinkTarget())) {
        aliases << QDir::cleanPath(file.absoluteFilePath());
        if (const QString folder = QFileInfo(file.path()).canonicalFilePath(); !folder.isEmpty())
            aliases << folder + '/' + file.fileName();
        if (!file.isSymLink())
            break;
    }
    return aliases;
}

bool isPlaceFor(const std::string &characterId, const QString &sample)
{
    return !characterId.empty()
           && (!QFileInfo(sample).isFile()
               || Files::read(sample).find(characterId) != std::string::npos);
}

bool isProjectsOwn(const QString &path, const std::string &characterId)
{
    static const QRegularExpression kept(
        R"(^(\.gitignore|\.skillwright-save|characters\.db(-journal|\.location)?)$)");
    static const QRegularExpression sample(R"(^sample_characters/[^/]+\.json$)");
    for (const int depth : {1, 2}) {
        const QString name = path.section('/', -depth);
        const bool isOwn = keyOfFile(name.toStdString()) || name.contains(kept)
                           || (name.contains(sample) && !isPlaceFor(characterId, path))
                           || ((name.startsWith("portraits/") || name.startsWith("proposals/"))
                               && QFile::exists(path));
        if (isOwn && QFile::exists(path.chopped(name.size()) + qs(fileOf({}))))
            return true;
    }
    return false;
}

bool isOfDatabase(QString path)
{
    static const QRegularExpression companion("-(journal|wal|shm)$");
    return sql::isDatabase(path) || sql::isDatabase(path.remove(companion));
}

} // namespace

void Output::requireAllowed(const QString &path, const std::string &characterId)
{
    if (path.isEmpty())
        fail(tr("A file's name is needed"));
    if (QFileInfo(path).isDir())
        fail(tr("%1 is a folder; give a file's name").arg(path));
    for (const QString &alias : aliasesOf(path)) {
        if (isOfDatabase(alias))
            fail(
                tr("%1 belongs to a database, so it is left alone. Choose another name").arg(path));
        if (isProjectsOwn(alias, characterId))
            fail(tr("%1 is one of a project's own files, so it is left alone. Choose another name "
                    "or folder")
                     .arg(path));
    }
}

void Output::write(const QString &path, const std::string &text, const std::string &characterId)
{
    requireAllowed(path, characterId);
    const int descriptor = platform::descriptorOf(path);
    if (const QFileInfo file(path); descriptor < 0 && (file.isFile() || !file.exists())) {
        Files::write(path, text);
        return;
    }
    // Opened afresh, a file that the shell holds would lose its place, and be written over.
    QFile stream(path);
    if (!(descriptor < 0 ? stream.open(QIODevice::WriteOnly)
                         : stream.open(descriptor, QIODevice::WriteOnly))
        || stream.write(text.data(), std::ssize(text)) != std::ssize(text) || !stream.flush())
        fail(tr("%1 cannot be written: %2").arg(path, stream.errorString()));
}

} // namespace skillwright
