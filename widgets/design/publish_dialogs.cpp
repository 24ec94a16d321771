#include "widgets/design/publish_dialogs.h"

#include "models/exchange/help_files.h"
#include "models/exchange/html_report.h"
#include "models/storage/output.h"
#include "models/strings.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/long_work.h"
#include "widgets/common/parts.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace skillwright {

QString PublishDialogs::helpFiles(QWidget *parent, const Content &content,
                                  const QString &projectPath)
{
    FormDialog dialog(tr("Publish Help Files"), tr("Publish"), parent);
    const QLineEdit *folder =
        dialog.addPath(tr("&Folder"), QDir(projectPath).filePath("help"), [&] {
            return QFileDialog::getExistingDirectory(&dialog, tr("Folder for the Help Files"));
        });
    QComboBox *format = dialog.addChoice(tr("F&ormat"));
    format->addItems({tr("Plain text"), tr("Markdown")});
    const QCheckBox *numbers = dialog.addSwitch(tr("Show &numbers as well as ranks"), false);
    auto *sample = new QPlainTextEdit;
    sample->setAccessibleName(tr("Sample"));
    sample->setReadOnly(true);
    dialog.addBody(sample);
    const auto options = [&] {
        return HelpFiles::Options{static_cast<HelpFiles::Format>(format->currentIndex()),
                                  numbers->isChecked()};
    };
    BackgroundJob job;
    const auto preview = [&] {
        job.start([content, chosen = options()](
                      const Progress &) { return HelpFiles::of(content, {}, chosen); },
                  [sample](const std::vector<FileChange> &files) {
                      constexpr size_t firstTemplate = 2;
                      sample->setPlainText(qs(
                          files.at(files.size() > firstTemplate ? firstTemplate : 0).text.value()));
                  });
    };
    QObject::connect(&job, &BackgroundJob::failed, &dialog, &FormDialog::showError);
    dialog.whenChosen(preview);
    preview();
    dialog.resize(760, 520);
    HelpFiles::Published published;
    const bool done = dialog.run([&] {
        const QString path = typedPath(folder->text());
        if (path.isEmpty())
            fail(tr("Choose a folder"));
        runWithProgress(&dialog, tr("Writing\u2026"), 0, [&, chosen = options()](auto &) {
            published = HelpFiles::publish(content, path, chosen);
        });
    });
    if (!done)
        return {};
    const QString news =
        tr("Wrote %1 files into %2").arg(QString::number(published.written.size()), folder->text());
    return published.removed.isEmpty() ? news
                                       : tr("%1, and removed %2 of templates that are gone")
                                             .arg(news, QString::number(published.removed.size()));
}

QString PublishDialogs::report(QWidget *parent, const Content &content)
{
    const QString path = QFileDialog::getSaveFileName(parent, tr("Publish a Report"), "report.html",
                                                      tr("HTML (*.html)"));
    bool isDone = false;
    if (!path.isEmpty())
        attempt(parent, tr("The report cannot be written"), [&] {
            isDone = runWithProgress(parent, tr("Writing the report\u2026"),
                                     [&, content](const Progress &progress) {
                                         Output::write(path, htmlReport(content, progress));
                                     });
        });
    return isDone ? tr("Wrote %1").arg(path) : QString();
}

} // namespace skillwright
