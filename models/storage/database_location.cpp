#include "models/storage/database_location.h"

#include "engine/checks/checks.h"
#include "models/storage/files.h"
#include "models/strings.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QUrl>

namespace skillwright {
namespace {

QString noteOf(const QString &projectPath)
{
    return DatabaseLocation::usual(projectPath) + ".location";
}

/// Several people may share one folder.
QString userKey()
{
    return QUrl::toPercentEncoding(QSettings().fileName());
}

/// The user's own settings hold the choice for a folder that cannot be written, as they did for
/// every folder in release 1.0.
QString settingsKey(const QString &projectPath)
{
    return "databases/" + QUrl::toPercentEncoding(QDir(projectPath).canonicalPath());
}

/// Relative if it is inside the project, so that it moves with that.
QString asNoted(const QString &projectPath, const QString &file)
{
    const QString whole = QDir::cleanPath(QFileInfo(file).absoluteFilePath());
    const QString inside = QDir(projectPath).relativeFilePath(whole);
    return inside.startsWith("../") ? whole : inside;
}

bool isKept(QSettings &settings, const QString &key, const QString &value)
{
    if (!settings.isWritable())
        return false;
    settings.setValue(key, value);
    settings.sync();
    return settings.status() == QSettings::NoError;
}

bool isNoted(const QString &projectPath, const QString &file)
{
    QSettings note(noteOf(projectPath), QSettings::IniFormat);
    if (!isKept(note, userKey(), asNoted(projectPath, file)))
        return false;
    QSettings().remove(settingsKey(projectPath));
    DatabaseLocation::keepOutOfGit(projectPath, DatabaseLocation::usual(projectPath));
    return true;
}

} // namespace

QString DatabaseLocation::usual(const QString &projectPath)
{
    return QDir(projectPath).absoluteFilePath(qs(fileOf({RecordKind::Character, {}})));
}

QString DatabaseLocation::of(const QString &projectPath)
{
    QString inSettings = QSettings().value(settingsKey(projectPath)).toString();
    if (!inSettings.isEmpty()) {
        isNoted(projectPath, inSettings);
        return inSettings;
    }
    if (!QFile::exists(noteOf(projectPath)))
        return usual(projectPath);
    const QSettings note(noteOf(projectPath), QSettings::IniFormat);
    const auto choiceOf = [&](const QString &key) {
        return QDir(projectPath).absoluteFilePath(note.value(key, usual(projectPath)).toString());
    };
    if (note.contains(userKey()) || QFile::exists(usual(projectPath)))
        return choiceOf(userKey());
    // The folder has no roster of its own, so a newcomer joins the one that it is used with.
    QString joined = choiceOf(note.allKeys().value(0, userKey()));
    isNoted(projectPath, joined);
    return joined;
}

void DatabaseLocation::set(const QString &projectPath, const QString &file)
{
    QSettings settings;
    if (!isNoted(projectPath, file)
        && !isKept(settings, settingsKey(projectPath), QFileInfo(file).absoluteFilePath()))
        fail(tr("The location cannot be kept, since neither %1 nor %2 can be written")
                 .arg(noteOf(projectPath), settings.fileName()));
    if (QFileInfo(of(projectPath)) != QFileInfo(file))
        fail(
            tr("The location cannot be kept, since %1 cannot be written").arg(settings.fileName()));
}

void DatabaseLocation::keepOutOfGit(const QString &projectPath, const QString &file)
{
    static const QRegularExpression special(R"(([*?\[\\#!]))");
    QString rule = asNoted(projectPath, file);
    if (QDir::isAbsolutePath(rule) || !QFileInfo(projectPath).isWritable())
        return;
    rule.replace(special, R"(\\1)");
    // After a bare name, such as "s", a star would hide the content too.
    rule = rule.endsWith(".db")
               ? rule + '*'
               : QString("/%1\n/%1-journal\n/%1.*.backup\n/%1.*.damaged*").arg(rule);
    const QString list = QDir(projectPath).filePath(".gitignore");
    const std::string rules = QFile::exists(list) ? Files::read(list) : "";
    if (qs(rules).remove('\r').split('\n').contains(rule.section('\n', 0, 0))
        || (QFile::exists(list) && !QFileInfo(list).isWritable()))
        return;
    Files::write(list, rules + (rules.empty() ? "" : "\n")
                           + "# Characters are live data, not content.\n" + rule.toStdString()
                           + '\n');
}

} // namespace skillwright
