#include "models/game/earlier_templates.h"

#include "engine/core/lists.h"
#include "engine/records/project_files.h"
#include "engine/skills/merge.h"
#include "models/strings.h"
#include <QProcess>
#include <QRegularExpression>
#include <utility>

namespace skillwright {

namespace {

/// Empty if it fails, as it does outside a repository or without git.
QByteArray outputOfGit(const QString &folder, const QStringList &arguments,
                       const QByteArray &input = {})
{
    QProcess git;
    git.setWorkingDirectory(folder);
    git.start("git", arguments);
    git.write(input);
    git.closeWriteChannel();
    return git.waitForFinished() && git.exitCode() == 0 ? git.readAllStandardOutput()
                                                        : QByteArray();
}

} // namespace

EarlierTemplates::EarlierTemplates(Content today, std::function<Files()> find)
    : m_today(std::move(today))
    , m_find(std::move(find))
{}

EarlierTemplates::Files EarlierTemplates::inGit(const QString &projectPath)
{
    const QString log =
        outputOfGit(projectPath, {"-c", "core.quotePath=false", "log", "-100", "--raw",
                                  "--no-abbrev", "--no-renames", "--relative", "--format=", "--",
                                  "classes", "subclasses", "races", "bases"});
    static const QRegularExpression written(R"(^:\S+ \S+ \S+ (\S+) [AM]\t(.+)$)",
                                            QRegularExpression::MultilineOption);
    QStringList paths;
    QByteArray blobs;
    for (const QRegularExpressionMatch &match : written.globalMatch(log)) {
        blobs += match.captured(1).toLatin1() + '\n';
        paths << match.captured(2);
    }
    const QByteArray texts =
        paths.isEmpty() ? QByteArray()
                        : outputOfGit(projectPath, {"cat-file", "--batch=%(objectsize)"}, blobs);

    Files files;
    for (qsizetype at = 0; at < texts.size() && countOf(files) < paths.size();) {
        const qsizetype start = texts.indexOf('\n', at) + 1;
        const qsizetype size = texts.mid(at, start - at).trimmed().toLongLong();
        files.emplace_back(paths[countOf(files)].toStdString(),
                           texts.mid(start, size).toStdString());
        at = size > 0 || texts[at] == '0' ? start + size + 1
                                          : start; // one that is missing has no text
    }
    return files;
}

std::span<const SkillTree> EarlierTemplates::treesOf(const Lineage &lineage)
{
    Content content = m_today;
    std::map<std::string, std::string> last;
    for (const auto &file : m_find ? std::exchange(m_find, nullptr)() : Files()) {
        const std::optional<RecordKey> key = keyOfFile(file.first);
        if (!key || !isTemplate(key->kind)
            || std::exchange(last[file.first], file.second) == file.second)
            continue;
        readProjectFile(content, *key, [&] { return file.second; });
        m_versions.emplace_back(*key, content);
    }
    const auto [trees, isNew] =
        m_trees.try_emplace({lineage.classId, lineage.subclassId, lineage.raceId});
    for (const auto &[key, version] : m_versions) {
        if (isNew && (key.kind == RecordKind::Base || lineage[key.kind] == key.id))
            trees->second.push_back(mergeTemplates(version, lineage).skills);
    }
    return trees->second;
}

} // namespace skillwright
