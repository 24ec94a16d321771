#include "models/storage/project_folder.h"

#include "engine/checks/checks.h"
#include "engine/core/text.h"
#include "engine/design/die_conversion.h"
#include "engine/records/codec.h"
#include "engine/records/project_files.h"
#include "models/storage/database_location.h"
#include "models/storage/files.h"
#include "models/storage/save_journal.h"
#include "models/strings.h"

#include <QDirIterator>

#include <nlohmann/json.hpp>

#include <set>

namespace skillwright {
namespace {

constexpr auto projectFile = "project.json";

} // namespace

ProjectFolder::ProjectFolder(const QString &path)
{
    const QFileInfo given(path);
    m_directory.setPath(QDir::cleanPath(
        given.fileName() == projectFile ? given.absolutePath() : given.absoluteFilePath()));
    if (!m_directory.exists(projectFile))
        fail(tr("%1 is not a project: it has no %2").arg(path, projectFile));

    SaveJournal(m_directory).finishInterruptedSave();
    m_stamp = stampOnDisk();
    m_content.project.name = m_directory.dirName().toStdString();
    load({RecordKind::Project, {}});
    for (const RecordKind kind : listedKinds()) {
        if (sharesFile(kind)) {
            load({kind, {}});
            continue;
        }
        const QDir folder = QFileInfo(m_directory.filePath(qs(fileOf({kind, {}})))).dir();
        for (const QString &name :
             folder.entryList({"*.json"}, QDir::Files | QDir::CaseSensitive, QDir::Name))
            load({kind, QFileInfo(name).completeBaseName().toStdString()});
    }
}

std::optional<std::string> ProjectFolder::textOnDisk(const std::string &file) const
{
    if (!m_directory.exists(qs(file)))
        return std::nullopt;
    return Files::read(m_directory.filePath(qs(file)));
}

void ProjectFolder::load(const RecordKey &key)
{
    readProjectFile(m_content, key, [&] { return m_texts[fileOf(key)] = textOnDisk(fileOf(key)); });
}

void ProjectFolder::requireWritable(const Content &content, const RecordKey &key)
{
    for (const Problem &problem : content.unreadable) {
        if (fileOf(problem.record) == fileOf(key)) {
            fail(tr("%1 could not be read, so it is left alone. Mend it in a text editor, then "
                    "reload. %2")
                     .arg(qs(fileOf(key)), qs(problem.text())));
        }
    }
}

void ProjectFolder::requireInPlace(const QString &path)
{
    if (!QDir(path).exists(projectFile))
        fail(tr("The project is no longer at %1. If its folder was moved or renamed, put it back, "
                "then try again")
                 .arg(path));
}

void ProjectFolder::save(const Content &content)
{
    requireInPlace(path());
    std::map<std::string, std::optional<std::string>> texts;
    std::vector<SaveJournal::Entry> entries;
    for (const RecordKey &key : changedRecords(m_content, content)) {
        const std::string file = fileOf(key);
        if (texts.contains(file))
            continue;
        requireWritable(m_content, key);
        const std::optional<std::string> &text = texts[file] =
            writeProjectFile(content, key, m_texts[file]);
        if (text && std::ssize(*text) > Files::mostMegabytes << 20)
            fail(tr("%1 would be over the limit of %2 MB, so nothing was saved")
                     .arg(qs(file), QString::number(Files::mostMegabytes)));
        if (const auto onDisk = textOnDisk(file); onDisk != m_texts[file] && onDisk != text)
            fail(tr("%1 was changed outside Skillwright, so nothing was saved. Reload to take in "
                    "that change.")
                     .arg(qs(file)));
        entries.push_back({file, m_texts[file], text});
    }
    const bool wasCurrent = m_stamp == stampOnDisk();
    SaveJournal(m_directory).save(entries);
    if (wasCurrent)
        m_stamp = stampOnDisk();
    for (auto &[file, text] : texts)
        m_texts[file] = std::move(text);
    m_content = content;
}

void ProjectFolder::requireNoProject(const QString &path)
{
    if (QDir(path).exists(projectFile))
        fail(tr("There is a project in %1 already").arg(path));
}

void ProjectFolder::create(const QString &path, const QString &name, int die)
{
    requireNoProject(path);
    Content content;
    content.project.name = name.toStdString();
    // The default gains and formulas are a d20's.
    if (die != content.rules().die)
        convertToDie(content, die);
    const RecordKey key{RecordKind::Project, {}};
    requireUsable(content, key);
    Files::write(QDir(path).filePath(projectFile), toFileText(recordToJson(content, key)));
    DatabaseLocation::keepOutOfGit(path, DatabaseLocation::usual(path));
}

QStringList ProjectFolder::examples()
{
    return QDir(":/examples").entryList(QDir::Dirs);
}

void ProjectFolder::copyExample(const QString &example, const QString &path)
{
    if (!examples().contains(example))
        fail(tr("There is no example '%1'; choose from: %2").arg(example, examples().join(", ")));
    const QDir source(":/examples/" + example);
    const QDir folder(path);
    if (folder.exists() && !folder.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
        fail(tr("%1 is not empty; an example is copied only into an empty folder").arg(path));
    std::vector<FileChange> changes;
    for (QDirIterator files(source.path(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString file = files.next();
        changes.push_back({folder.filePath(source.relativeFilePath(file)), Files::read(file)});
    }
    Files::apply(changes);
    DatabaseLocation::keepOutOfGit(path, DatabaseLocation::usual(path));
}

size_t ProjectFolder::stampOnDisk() const
{
    std::set<QString> folders;
    for (const RecordKind kind : listedKinds())
        folders.insert(QFileInfo(m_directory.filePath(qs(fileOf({kind, {}})))).path());
    size_t stamp = 0;
    for (const QString &folder : folders) {
        for (const QFileInfo &file :
             QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name))
            stamp = qHashMulti(stamp, file.filePath(), file.size(),
                               file.lastModified().toMSecsSinceEpoch());
    }
    return stamp;
}

bool ProjectFolder::changedOutside()
{
    const size_t stamp = stampOnDisk();
    return std::exchange(m_stamp, stamp) != stamp;
}

} // namespace skillwright
