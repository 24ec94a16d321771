#include "widgets/exchange/table_dialogs.h"

#include "models/exchange/table_export.h"
#include "models/exchange/text_file.h"
#include "models/game/game_patch.h"
#include "models/names.h"
#include "models/storage/output.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/parts.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QTimer>

namespace skillwright {
namespace {

QComboBox *addKinds(FormDialog &dialog, const QString &label)
{
    QComboBox *combo = dialog.addChoice(label);
    for (const RecordKind kind : TableImport::kinds)
        combo->addItem(Names::pluralTitle(kind));
    return combo;
}

FigureTable previewOf(const ImportedTable &table)
{
    constexpr int mostShown = 2000;
    std::vector<std::string> ids;
    std::ranges::transform(table.records, std::back_inserter(ids), &RecordKey::id);
    FigureTable rows =
        withoutEmptyColumns(recordTable(table.content, table.records.front().kind, ids));
    rows.rows = rows.rows.mid(0, mostShown);
    return rows;
}

} // namespace

TableImportDialog::TableImportDialog(Project &project, QWidget *parent)
    : FormDialog(tr("Import a Table"), tr("Import"), parent)
    , m_project(project)
    , m_file(addPath(tr("&File"), {},
                     [this] {
                         return QFileDialog::getOpenFileName(
                             this, {}, {}, tr("Tables (*.csv *.tsv *.txt *.md);;All files (*)"));
                     }))
    , m_encoding(addChoice(tr("Its &letters are")))
    , m_kind(addKinds(*this, tr("Import &as")))
    , m_name(addLine(tr("Template's &name")))
    , m_text(textBox(tr("The table")))
    , m_report(new QPlainTextEdit)
    , m_rows(new FigureView(tr("As it is understood")))
{
    for (const auto &[script, encoding] :
         QList<std::pair<QString, QString>>{{tr("Western European"), TextFile::usualCodePage},
                                            {tr("Central European"), "windows-1250"},
                                            {tr("Cyrillic"), "windows-1251"},
                                            {tr("Greek"), "windows-1253"},
                                            {tr("Turkish"), "windows-1254"},
                                            {tr("Hebrew"), "windows-1255"},
                                            {tr("Arabic"), "windows-1256"},
                                            {tr("Baltic"), "windows-1257"},
                                            {tr("Japanese"), "shift_jis"},
                                            {tr("Simplified Chinese"), "gb18030"},
                                            {tr("Traditional Chinese"), "big5"},
                                            {tr("Korean"), "euc-kr"},
                                            {tr("From an old Mac"), "macintosh"}})
        m_encoding->addItem(tr("%1 (%2)").arg(script, encoding), encoding);
    m_encoding->setToolTip(tr("The file is not Unicode, and does not say which alphabet it is in"));
    form()->setRowVisible(m_encoding, false);
    m_file->setPlaceholderText(tr("Choose a file, or paste below"));
    m_text->setPlaceholderText(
        tr("Paste cells from a spreadsheet, CSV or a staff sheet.\n\nTemplates have a row for each "
           "skill: class (or subclass, race), skill, st, max and, if you like, parent and goon.\n\n"
           "Skills and items have a row each, with a name. File > Export > Table shows the other "
           "columns."));
    m_report->setReadOnly(true);
    m_report->setAccessibleName(tr("What the import will do"));
    m_report->setMaximumHeight(fontMetrics().height() * 7);
    m_report->setFocusPolicy(Qt::ClickFocus);
    auto *sides = new QSplitter;
    sides->addWidget(
        box(QBoxLayout::TopToBottom, {labelFor(tr("The &table"), m_text), m_text}, m_text));
    sides->addWidget(box(QBoxLayout::TopToBottom,
                         {labelFor(tr("As it is &understood"), m_rows), m_rows, m_report}, m_rows));
    sides->setSizes({440, 560});
    addBody(sides);
    form()->setRowVisible(m_name, false);
    resize(1040, 620);

    connect(m_file, &QLineEdit::textChanged, this, &TableImportDialog::loadFile);
    connect(m_encoding, &QComboBox::currentIndexChanged, this, &TableImportDialog::loadFile);
    connect(m_text, &QPlainTextEdit::textChanged, this, &TableImportDialog::noteNewText);
    connect(m_name, &QLineEdit::textChanged, this, &TableImportDialog::preview);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &TableImportDialog::preview);
    connect(&m_job, &BackgroundJob::failed, this, &FormDialog::showError);
}

void TableImportDialog::loadFile()
{
    const QFileInfo file(typedPath(m_file->text()));
    if (!file.isFile())
        return;
    try {
        const TextFile read = TextFile::read(file.filePath());
        form()->setRowVisible(m_encoding, read.isInUsualCodePage);
        m_text->setPlainText(
            read.isInUsualCodePage
                ? TextFile::read(file.filePath(), m_encoding->currentData().toString()).text
                : read.text);
        m_name->setText(file.completeBaseName());
    } catch (const Error &error) {
        m_text->clear();
        showError(error.what());
    }
}

/// toPlainText() would turn no-break spaces into plain ones.
QString TableImportDialog::text() const
{
    return m_text->document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n');
}

void TableImportDialog::noteNewText()
{
    const QString text = this->text();
    // A word typed into a table that is already there must not undo a choice of kind.
    if (const std::optional<RecordKind> kind = TableImport::kindOf(text); kind != m_suggested) {
        m_suggested = kind;
        m_kind->setCurrentText(Names::pluralTitle(kind.value_or(RecordKind::Class)));
    }
    m_needsName = TableImport::needsName(text);
    preview();
}

TableImport::Options TableImportDialog::options() const
{
    return {TableImport::kinds.at(m_kind->currentIndex()),
            m_needsName ? m_name->text() : QString()};
}

void TableImportDialog::preview()
{
    form()->setRowVisible(m_name,
                          m_needsName && isTemplate(TableImport::kinds.at(m_kind->currentIndex())));
    showError({});
    m_report->clear();
    m_rows->fill({});
    m_job.cancel();
    if (m_text->document()->isEmpty())
        return;
    m_job.start(
        [content = m_project.content(), text = text(), chosen = options()](const Progress &) {
            const ImportedTable table = TableImport::fromText(content, text, chosen);
            return std::pair(table.report, previewOf(table));
        },
        [this](const std::pair<QStringList, FigureTable> &shown) {
            m_report->setPlainText(shown.first.join('\n'));
            m_rows->fill(shown.second);
        });
}

std::optional<RecordKey> TableImportDialog::ask()
{
    std::optional<RecordKey> first;
    QTimer::singleShot(0, m_text, qOverload<>(&QWidget::setFocus)); // ready for a paste
    run([&] {
        if (m_text->document()->isEmpty() && m_file->text().trimmed().isEmpty())
            fail(tr("Choose a file, or paste a table"));
        const QString text = m_text->document()->isEmpty()
                                 ? TextFile::read(typedPath(m_file->text())).text
                                 : this->text();
        const ImportedTable table = TableImport::fromText(m_project.content(), text, options());
        m_project.edit(tr("Import %1").arg(m_kind->currentText()),
                       [&](Content &content) { content = table.content; });
        first = table.records.front();
    });
    return first;
}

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
    FormDialog dialog(tr("Export a Table"), tr("Save as CSV\u2026"), parent);
    QComboBox *combo = addKinds(dialog, tr("&Export"));
    combo->setCurrentText(Names::pluralTitle(first));
    auto *rows = new FigureView(tr("The table"));
    dialog.addBody(
        box(QBoxLayout::TopToBottom,
            {rows,
             plainLabel(
                 tr("Edit it in a spreadsheet, then import it again. Ctrl+C here copies it whole."),
                 Tone::Muted)},
            rows));
    const auto kind = [combo] { return TableImport::kinds.at(combo->currentIndex()); };
    const auto show = [&] { rows->fill(recordTable(content, kind(), content.idsOf(kind()))); };
    dialog.whenChosen(show);
    show();
    dialog.resize(900, 560);
    if (!dialog.run([] {}))
        return {};
    return save(parent, tr("Export a Table"), combo->currentText().toLower() + ".csv",
                tr("CSV (*.csv)"), [&](const QString &) { return exportCsv(content, kind()); });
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
