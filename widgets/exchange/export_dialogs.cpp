#include "widgets/exchange/export_dialogs.h"

#include "models/exchange/table_export.h"
#include "models/game/game_patch.h"
#include "models/names.h"
#include "models/storage/output.h"

#include "widgets/common/figure_view.h"
#include "widgets/common/parts.h"

#include "engine/core/lists.h"
#include "models/importing/table_import.h"
#include "models/strings.h"
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>

namespace skillwright {

QString ExportDialogs::save(QWidget *parent, const QString &title, const QString &name,
                            const QString &filter,
                            const std::function<std::string(const QString &)> &make)
{
    QFileDialog chooser(parent, title, {}, filter);
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix(QFileInfo(name).suffix());
    chooser.selectFile(name);
    const QString path =
        chooser.exec() == QDialog::Accepted ? chooser.selectedFiles().value(0) : QString();
    const bool isWritten = !path.isEmpty()
                           && attempt(parent, tr("The file cannot be written"),
                                      [&] { Output::write(path, make(path)); });
    return isWritten ? tr("Wrote %1").arg(path) : QString();
}

QString ExportDialogs::table(QWidget *parent, const Content &content, RecordKind first)
{
    FormDialog dialog(tr("Export a Table"), tr("Save\u2026"), parent);
    QComboBox *what = dialog.addChoice(tr("&Export"));
    what->addItem(tr("All templates, skills and items, as one workbook"));
    for (const RecordKind kind : TableImport::kinds)
        what->addItem(Names::pluralTitle(kind));
    QComboBox *format = dialog.addChoice(tr("&As"));
    format->addItems({tr("A workbook (.xlsx)"), tr("CSV")});
    auto *rows = new FigureView(tr("The table"));
    dialog.addBody(box(QBoxLayout::TopToBottom,
                       {rows, plainLabel(tr("Edit it in a spreadsheet, then import it again. "
                                            "Ctrl+C here copies this table whole."),
                                         Tone::Muted)},
                       rows));

    const auto isAll = [what] { return what->currentIndex() == 0; };
    const auto kind = [&] {
        return isAll() ? (contains(TableImport::kinds, first) ? first : RecordKind::Class)
                       : TableImport::kinds.at(what->currentIndex() - 1);
    };
    const auto show = [&] {
        dialog.form()->setRowVisible(format, !isAll());
        rows->fill(recordTable(content, kind(), content.idsOf(kind())));
    };
    dialog.whenChosen(show);
    show();
    dialog.resize(900, 560);
    if (!dialog.run([] {}))
        return {};
    const QString name = isAll() ? "design" : what->currentText().toLower();
    if (!isAll() && format->currentIndex() == 1)
        return save(parent, tr("Export a Table"), name + ".csv", tr("CSV (*.csv)"),
                    [&](const QString &) { return exportCsv(content, kind()); });
    return save(parent, tr("Export a Table"), name + ".xlsx", tr("Workbooks (*.xlsx)"),
                [&](const QString &) {
                    return isAll() ? exportWorkbook(content, TableImport::kinds)
                                   : exportWorkbook(content, std::array{kind()});
                });
}

QString ExportDialogs::forGame(QWidget *parent, const Content &content, GameFormat format)
{
    const bool isPython = format == GameFormat::Python;
    return save(parent, tr("Export for the Game"), isPython ? "game_rules.py" : "game_rules.json",
                isPython ? tr("Python (*.py)") : tr("JSON (*.json)"),
                [&](const QString &) { return exportForGame(content, format); });
}

QString ExportDialogs::command(QWidget *parent)
{
    const QString news =
        save(parent, tr("Save into the Game's commands Folder"), "skillwright.py",
             tr("Python (*.py)"), [](const QString &) { return GamePatch::commandSource(); });
    return news.isEmpty() ? news : tr("%1; its first lines say how to install it").arg(news);
}

} // namespace skillwright
