#include "widgets/shell/project_dialogs.h"

#include "engine/core/limits.h"
#include "models/design/content_changes.h"
#include "models/editing/roster.h"
#include "models/storage/character_store.h"
#include "models/storage/database_location.h"
#include "models/strings.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/long_work.h"
#include "widgets/common/parts.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QSpinBox>
#include <QStandardPaths>

namespace skillwright {
namespace {

QString freeFolderFor(const QString &name, const QDir &within)
{
    static const QRegularExpression unfit(R"([^\p{L}\p{M}\p{N}]+)");
    const QString words = name.toLower()
                              .remove('\'')
                              .remove(u'\u2019')
                              .split(unfit, Qt::SkipEmptyParts)
                              .join('-')
                              .left(60);
    const QString stem = words.isEmpty() ? "game" : words;
    QString path = within.filePath(stem);
    for (int number = 2; QFile::exists(path); ++number)
        path = within.filePath(stem + '-' + QString::number(number));
    return path;
}

/// A folder that is browsed to and has files in it is taken as the place for a new one.
QLineEdit *addFolder(FormDialog &dialog, const std::function<QString()> &name)
{
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return dialog.addPath(
        ProjectDialogs::tr("&Folder"), freeFolderFor(name(), documents), [&dialog, name] {
            const QString chosen = QFileDialog::getExistingDirectory(&dialog);
            return chosen.isEmpty() || QDir(chosen).isEmpty() ? chosen
                                                              : freeFolderFor(name(), chosen);
        });
}

QString pathIn(const QLineEdit *line)
{
    const QString path = typedPath(line->text());
    if (path.isEmpty())
        fail(ProjectDialogs::tr("%1 is needed").arg(line->accessibleName()));
    return path;
}

} // namespace

QString ProjectDialogs::createProject(QWidget *parent)
{
    FormDialog dialog(tr("New Project"), tr("Create"), parent);
    const QLineEdit *name = dialog.addLine(tr("&Name"), tr("My game"));
    QLineEdit *folder = addFolder(dialog, [name] { return name->text(); });
    QObject::connect(name, &QLineEdit::textChanged, folder,
                     [folder, last = name->text()](const QString &text) mutable {
                         // One that the user has named stays.
                         const QDir within = QFileInfo(folder->text()).dir();
                         if (folder->text() == freeFolderFor(std::exchange(last, text), within))
                             folder->setText(freeFolderFor(text, within));
                     });
    auto *die = new QSpinBox;
    die->setRange(2, limits::dieSides);
    die->setValue(Rules().die);
    die->setPrefix("d");
    dialog.form()->addRow(labelFor(tr("&Die"), die), die);
    dialog.form()->addRow(
        {},
        plainLabel(tr("Checks roll under a skill's value: take d100 if skills are percentages."),
                   Tone::Muted));
    return dialog.run(
               [&] { ProjectFolder::create(pathIn(folder), name->text().trimmed(), die->value()); })
               ? pathIn(folder)
               : QString();
}

QString ProjectDialogs::copyExample(QWidget *parent, const QString &example)
{
    FormDialog dialog(tr("Copy an Example"), tr("Copy and Open"), parent);
    dialog.form()->addRow(plainLabel(tr("The copy is yours to change.")));
    const QLineEdit *folder = addFolder(dialog, [&] { return example; });
    return dialog.run([&] { ProjectFolder::copyExample(example, pathIn(folder)); }) ? pathIn(folder)
                                                                                    : QString();
}

bool ProjectDialogs::chooseDatabase(QWidget *parent, const QString &projectPath)
{
    FormDialog dialog(tr("Character Database"), tr("Use This File"), parent);
    dialog.form()->addRow(plainLabel(tr("Where you keep this project's characters, such as a "
                                        "shared drive. No characters are moved. "
                                        "Leave it empty for the project's own folder.")));
    const QLineEdit *file = dialog.addPath(tr("&File"), DatabaseLocation::of(projectPath), [&] {
        return QFileDialog::getSaveFileName(&dialog, {}, {}, tr("Databases (*.db)"), nullptr,
                                            QFileDialog::DontConfirmOverwrite);
    });
    const QCheckBox *creates =
        dialog.addSwitch(tr("Start a &new database there, if there is none"), false);
    return dialog.run([&] {
        using enum CharacterDatabase::IfMissing;
        runWithProgress(&dialog, tr("Opening\u2026"), 0,
                        [&, chosen = typedPath(file->text()),
                         ifMissing = creates->isChecked() ? Create : Refuse](auto &) {
                            CharacterStore(projectPath).database().relocate(chosen, ifMissing);
                        });
    });
}

std::optional<QString> ProjectDialogs::restoreDatabase(QWidget *parent, const QString &projectPath)
{
    const QFileInfo database(DatabaseLocation::of(projectPath));
    const QFileInfoList backups =
        database.dir().entryInfoList({database.fileName() + ".*.backup"}, QDir::Files, QDir::Time);
    FormDialog dialog(tr("Restore a Backup"), tr("Restore"), parent);
    dialog.form()->addRow(plainLabel(
        tr("Every character, and the history, goes back to how it was in the backup. A copy of "
           "what is there now is kept, so you can return to that in the same way.")));
    const QLineEdit *file = dialog.addPath(tr("&Backup"), backups.value(0).filePath(), [&] {
        return QFileDialog::getOpenFileName(&dialog, {}, database.path(),
                                            tr("Backups (*.backup);;All files (*)"));
    });
    QString kept;
    const bool isDone = dialog.run([&] {
        runWithProgress(&dialog, tr("Restoring\u2026"), 0, [&, backup = pathIn(file)](auto &) {
            kept = CharacterStore(projectPath).database().restore(backup);
        });
    });
    return isDone ? std::optional(kept) : std::nullopt;
}

bool ProjectDialogs::maySave(QWidget *parent, Project &project, bool onlyIfRanksMove)
{
    RippleReport ripple;
    QStringList changes;
    QString failure;
    runWithProgress(
        parent, tr("Looking over the changes\u2026"), 0,
        [&, before = project.saved(), after = project.content(), path = project.path()](auto &) {
            try {
                CharacterStore store(path);
                ripple = RippleReport(before, after, store);
            } catch (const Error &error) {
                failure = error.what(); // a database that cannot be read must not stop a save
            }
            if (!onlyIfRanksMove || !ripple.characterSummary().isEmpty())
                changes = ContentChanges::between(before, after, ripple);
        });
    const bool movesRanks = !ripple.characterSummary().isEmpty();
    if (onlyIfRanksMove && !movesRanks)
        return true;
    FormDialog dialog(tr("Review Changes"), tr("Save"), parent);
    auto *list = new QListWidget;
    list->setAccessibleName(tr("Pending changes"));
    list->setWordWrap(true);
    list->setSpacing(2);
    list->addItems(changes.isEmpty()
                       ? QStringList{tr("The project's files are as they were saved.")}
                       : changes);
    for (const CharacterDraft *draft : project.roster().modifiedDrafts())
        list->addItem(tr("%1 (character): has edits, which are reviewed when it is saved")
                          .arg(qs(draft->current().name)));
    dialog.addBody(box(QBoxLayout::TopToBottom,
                       {list, plainLabel(failure.isEmpty() ? ripple.summary() : failure,
                                         movesRanks ? Tone::Warning : Tone::Muted)},
                       list));
    dialog.resize(700, 400);
    return dialog.run([] {});
}

} // namespace skillwright
