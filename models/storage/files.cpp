#include "models/storage/files.h"

#include "models/platform.h"
#include "models/strings.h"

#include <QDir>
#include <QSaveFile>

#include <list>

namespace skillwright {
namespace {

QString causeOfFailure(const QFileDevice &file)
{
    QFileInfo folder(QFileInfo(file.fileName()).absolutePath());
    while (!folder.exists() && !folder.isRoot())
        folder.setFile(folder.absolutePath());
    if (!folder.isDir())
        return Files::tr("%1 is not a folder").arg(folder.filePath());
    if (!folder.isWritable())
        return Files::tr("the folder %1 is read-only").arg(folder.filePath());
    if (QFileInfo(file.fileName()).exists() && !QFileInfo(file.fileName()).isWritable())
        return Files::tr("the file is read-only");
    // For a short write, Qt has only "Unknown error" to say.
    return file.error() == QFile::WriteError ? Files::tr("the disk may be full")
                                             : file.errorString();
}

} // namespace

std::string Files::read(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        fail(tr("%1 cannot be read: %2").arg(path, file.errorString()));
    if (file.size() > mostMegabytes << 20)
        fail(tr("%1 is larger than the limit of %2 MB").arg(path, QString::number(mostMegabytes)));
    return file.readAll().toStdString();
}

void Files::write(const QString &path, const std::string &text)
{
    apply({{path, text}});
}

void Files::apply(const std::vector<FileChange> &changes)
{
    const auto refuse = [](const QFileDevice &file) {
        fail(tr("%1 cannot be written: %2").arg(file.fileName(), causeOfFailure(file)));
    };
    platform::allowManyOpenFiles(); // each stays open until all are written
    std::list<QSaveFile> aside;
    for (const auto &[path, text] : changes) {
        if (!text)
            continue;
        QDir().mkpath(QFileInfo(path).absolutePath());
        QSaveFile &file = aside.emplace_back(path);
        // In Qt 6.4, commit() can report success after a short write; flush() does not.
        if (!file.open(QIODevice::WriteOnly)
            || file.write(text->data(), std::ssize(*text)) != std::ssize(*text) || !file.flush())
            refuse(file);
    }
    for (QSaveFile &file : aside) {
        if (!file.commit())
            refuse(file);
    }
    for (const auto &[path, text] : changes) {
        if (QFile file(path); !text && file.exists() && !file.remove())
            refuse(file);
    }
}

} // namespace skillwright
