#pragma once

#include "engine/content/content.h"
#include "engine/records/json.h"

#include <QCoreApplication>
#include <QDir>

#include <map>

namespace skillwright {

/// The JSON files of a project, and what they held when they were last read or written.
class ProjectFolder
{
    Q_DECLARE_TR_FUNCTIONS(ProjectFolder)

public:
    /// Reads the project. A broken file becomes a problem in Content::unreadable. Throws an Error
    /// only if the folder is no project, or is in a newer format.
    explicit ProjectFolder(const QString &path);

    /// Both throw an Error if there is a project at the path already.
    static void create(const QString &path, const QString &name, int die);
    static void copyExample(const QString &example, const QString &path);
    static QStringList examples();

    QString path() const { return m_directory.path(); }
    const Content &content() const { return m_content; }

    /// Writes the files whose records differ from content(). Throws an Error, having written
    /// nothing, if one of them could not be read, or has been changed by someone else since.
    void save(const Content &content);
    /// Throws an Error if the folder has gone since it was opened. Writing would make it again.
    static void requireInPlace(const QString &path);
    /// Throws an Error if the record's file could not be read whole, and so is never written.
    static void requireWritable(const Content &content, const RecordKey &key);
    /// Whether a file has changed since it was read, or since this was last asked. It compares
    /// times and sizes, which unlike a file watcher works on network shares too.
    bool changedOutside();

private:
    size_t stampOnDisk() const;
    static void requireNoProject(const QString &path);
    std::optional<std::string> textOnDisk(const std::string &file) const;
    void load(const RecordKey &key);

    QDir m_directory;
    Content m_content;
    size_t m_stamp = 0;
    std::map<std::string, std::optional<std::string>> m_texts; ///< by file
};

} // namespace skillwright
