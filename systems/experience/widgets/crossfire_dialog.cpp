#include "systems/experience/widgets/crossfire_dialog.h"

#include "models/strings.h"
#include "systems/experience/models/crossfire_import.h"
#include "widgets/common/form_dialog.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace skillwright {

std::optional<RecordKey> CrossfireDialog::ask(QWidget *parent, Project &project)
{
    FormDialog dialog(tr("Import Crossfire"), tr("Import"), parent);
    const QLineEdit *folder = dialog.addPath(
        tr("&Folder"), {}, [&] { return QFileDialog::getExistingDirectory(&dialog); });
    auto *report = new QPlainTextEdit;
    report->setReadOnly(true);
    report->setAccessibleName(tr("What the import will do"));
    report->setPlaceholderText(
        tr("The folder with Crossfire's archetypes, its treasures and, if you have it, its "
           "exp_table. What the import would do appears here."));
    dialog.addBody(report);
    dialog.resize(720, 460);

    BackgroundJob job;
    QObject::connect(&job, &BackgroundJob::failed, &dialog, &FormDialog::showError);
    QObject::connect(folder, &QLineEdit::textChanged, &dialog, [&](const QString &text) {
        job.cancel();
        report->clear();
        dialog.showError({});
        if (const QString path = typedPath(text); QFileInfo(path).isDir())
            job.start(
                [content = project.content(), path](const Progress &) {
                    return CrossfireImport(content, path).result().report;
                },
                [report](const QStringList &lines) { report->setPlainText(lines.join("\n\n")); });
    });
    std::optional<RecordKey> first;
    dialog.run([&] {
        if (folder->text().trimmed().isEmpty())
            fail(tr("Choose a folder"));
        const ImportedTable result =
            CrossfireImport(project.content(), typedPath(folder->text())).result();
        project.edit(tr("Import Crossfire"), [&](Content &content) { content = result.content; });
        first = result.records.front();
    });
    return first;
}

} // namespace skillwright
