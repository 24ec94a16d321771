#include "widgets/importing/table_import_dialog.h"

#include "engine/core/lists.h"
#include "models/exchange/table_export.h"
#include "models/names.h"
#include "models/storage/text_file.h"
#include "models/strings.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/icons.h"
#include "widgets/common/job_bar.h"
#include "widgets/common/parts.h"
#include "widgets/importing/questions_panel.h"
#include "widgets/importing/sheet_preview.h"
#include <QFileDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSplitter>
#include <QTimer>

namespace skillwright {

TableImportDialog::TableImportDialog(Project &project, QWidget *parent)
    : FormDialog(tr("Import a Table"), tr("Import"), parent)
    , m_project(project)
    , m_file(
          addPath(tr("&File"), {},
                  [this] {
                      return QFileDialog::getOpenFileName(
                          this, {}, {},
                          tr("Tables (*.xlsx *.xlsm *.ods *.csv *.tsv *.txt *.md);;All files (*)"));
                  }))
    , m_encoding(addChoice(tr("Its &letters are")))
    , m_text(textBox(tr("The table")))
    , m_cells(new SheetPreview)
    , m_questions(new QuestionsPanel(project.content()))
    , m_report(new QPlainTextEdit)
    , m_rows(new FigureView(tr("As it is understood")))
    , m_choices{.takesEveryKind = true}
{
    addEncodings();
    m_file->setPlaceholderText(tr("Choose a workbook or a CSV file, or paste below"));
    m_text->setPlaceholderText(
        tr("Paste cells from a spreadsheet, CSV or a staff sheet.\n\nTemplates may be a list with "
           "a row for each class and skill, "
           "a matrix of skills by classes, or a sheet for each class.\n\nSkills and items have a "
           "row each."));
    m_report->setReadOnly(true);
    m_report->setFocusPolicy(Qt::ClickFocus);
    addBody(makeBody());
    resize(1160, 680);

    connect(m_file, &QLineEdit::textChanged, this, &TableImportDialog::loadFile);
    connect(m_encoding, &QComboBox::currentIndexChanged, this, &TableImportDialog::loadFile);
    connect(m_text, &QPlainTextEdit::textChanged, this, &TableImportDialog::takeText);
    connect(m_tabs, &QTabBar::currentChanged, this, &TableImportDialog::showSheet);
    connect(m_questions, &QuestionsPanel::answered, this, &TableImportDialog::preview);
    connect(m_cells, &SheetPreview::kindChosen, this, [this](std::optional<RecordKind> kind) {
        m_choices.sheetKinds[sheetInView()->name] = kind;
        preview();
    });
    connect(m_cells, &SheetPreview::meaningChosen, this,
            [this](const QString &header, const QString &meaning) {
                // What the sheet holds must not be guessed anew under the user's hands.
                const TableImport::Sheet &sheet = *sheetInView();
                m_choices.sheetKinds[sheet.name] = sheet.kind;
                for (const QString &other : sheet.table->headers()) {
                    const QString key = ColumnMeanings::choiceKey(*sheet.kind, other);
                    if (!meaning.isEmpty() && !ColumnMeanings::repeatable().contains(meaning)
                        && m_choices.columns.value(key) == meaning)
                        m_choices.columns.remove(key);
                }
                m_choices.columns[ColumnMeanings::choiceKey(*sheet.kind, header)] = meaning;
                preview();
            });
    connect(m_cells, &SheetPreview::linesChosen, this, [this](const QSet<int> &lines) {
        QSet<int> &passedOver = m_choices.linesPassedOver[sheetInView()->name];
        passedOver.contains(lines) ? passedOver -= lines : passedOver += lines;
        preview();
    });
    connect(&m_job, &BackgroundJob::failed, this, &FormDialog::showError);
    connect(&m_reader, &BackgroundJob::failed, this, [this](const QString &reason) {
        takeFile({}, {});
        showError(reason);
    });
}

/// Enter ends an answer or a path. Nothing is imported before its preview can have been read.
void TableImportDialog::keyPressEvent(QKeyEvent *event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        && qobject_cast<QLineEdit *>(focusWidget()))
        focusNextChild();
    else
        FormDialog::keyPressEvent(event);
}

void TableImportDialog::addEncodings()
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
}

QWidget *TableImportDialog::makeBody()
{
    m_tabs->setAccessibleName(tr("Sheets"));
    m_tabs->setExpanding(false);
    m_tabs->setElideMode(Qt::ElideNone);
    m_tabs->addTab(tr("Text"));
    m_pages->addWidget(m_text);
    m_pages->addWidget(m_cells);
    auto *results = new QSplitter;
    results->addWidget(box(QBoxLayout::TopToBottom,
                           {labelFor(tr("As it is &understood"), m_rows), m_rows}, m_rows));
    results->addWidget(box(QBoxLayout::TopToBottom,
                           {labelFor(tr("What the import will do"), m_report), m_report},
                           m_report));
    results->setSizes({480, 380});
    auto *table = new QSplitter(Qt::Vertical);
    table->addWidget(
        box(QBoxLayout::TopToBottom,
            {box(QBoxLayout::LeftToRight, {m_tabs, new JobBar(m_job)}, m_tabs), m_pages}, m_pages));
    table->addWidget(results);
    table->setSizes({350, 210});
    auto *sides = new QSplitter;
    sides->addWidget(table);
    sides->addWidget(m_questions);
    sides->setSizes({860, 280});
    return sides;
}

void TableImportDialog::start(const QString &text, RecordKind kind)
{
    m_choices.sheetKinds[{}] = kind;
    m_questions->preferAdding();
    m_text->setPlainText(text);
}

void TableImportDialog::loadFile()
{
    const QFileInfo file(typedPath(m_file->text()));
    if (!file.isFile())
        return;
    m_reader.start(
        [path = file.filePath(),
         encoding = m_encoding->currentData().toString()](const Progress &) {
            TableImport::File read = TableImport::read(path);
            if (read.isInUsualCodePage)
                read.sheets = TableImport::read(path, encoding).sheets;
            return read;
        },
        [this, name = file.completeBaseName()](const TableImport::File &read) {
            takeFile(read, name);
        });
}

void TableImportDialog::takeFile(const TableImport::File &file, const QString &name)
{
    form()->setRowVisible(m_encoding, file.isInUsualCodePage);
    const bool isWorkbook = !file.sheets.empty() && file.sheets.front().isOfWorkbook();
    const bool isNamed = isWorkbook && !ColumnMeanings::isUnnamed(file.sheets.front().name);
    m_choices = {.fileName = name, .takesEveryKind = true};
    m_questions->startOver(isNamed ? QString() : name);
    {
        const QSignalBlocker quiet(m_text);
        m_text->setPlainText(file.sheets.empty() ? QString() : file.sheets.front().text);
    }
    m_sheets =
        file.sheets.empty() ? nullptr : std::make_shared<std::vector<Worksheet>>(file.sheets);
    m_turnsToCells = true;
    m_tabs->setTabVisible(0, !isWorkbook);
    preview();
}

void TableImportDialog::takeText()
{
    // toPlainText() would turn no-break spaces into plain ones.
    const QString text = m_text->document()
                             ->toRawText()
                             .replace(QChar::ParagraphSeparator, '\n')
                             .replace(QChar::LineSeparator, '\n');
    m_choices.linesPassedOver.clear(); // the lines may have moved
    // A whole table at once is a paste; whoever is typing stays at the text.
    m_turnsToCells |= !m_sheets && text.contains('\n');
    m_sheets.reset();
    if (!text.isEmpty())
        m_sheets = std::make_shared<std::vector<Worksheet>>(1, Worksheet{text});
    preview();
}

ImportOptions TableImportDialog::options() const
{
    ImportOptions chosen = m_choices;
    m_questions->answer(chosen);
    return chosen;
}

void TableImportDialog::preview()
{
    m_job.cancel();
    if (!m_sheets) {
        m_understood.clear();
        m_previews.clear();
        showTabs();
        showError({});
        m_report->clear();

        return;
    }
    try {
        m_job.start(
            [content = m_project.content(), sheets = m_sheets,
             chosen = options()](const Progress &progress) {
                constexpr int mostShown = 2000;
                auto import =
                    std::make_shared<const TableImport>(content, *sheets, chosen, progress);
                std::map<RecordKind, std::vector<RecordKey>> byKind;
                for (const RecordKey &key : import->fault().isEmpty() ? import->result().records
                                                                      : std::vector<RecordKey>())
                    byKind[key.kind].push_back(key);
                Previews previews;
                for (const auto &[kind, records] : byKind) {
                    FigureTable &table = previews[kind] =
                        previewOf(import->result().content, records);
                    table.rows = table.rows.mid(0, mostShown);
                }
                return std::pair(import, previews);
            },
            [this](const auto &shown) { showImport(*shown.first, shown.second); });
    } catch (const Error &error) {
        showError(error.what());
    }
}

void TableImportDialog::showImport(const TableImport &import, const Previews &previews)
{
    m_understood = import.sheets();
    m_previews = previews;
    showTabs();
    m_questions->ask(import.questions());

    m_report->setPlainText(import.fault().isEmpty() ? import.result().report.join('\n')
                                                    : QString());
    showError(import.fault());
}

void TableImportDialog::showTabs()
{
    {
        const QSignalBlocker quiet(m_tabs);
        while (m_tabs->count() > countOf(m_understood) + 1)
            m_tabs->removeTab(m_tabs->count() - 1);
        for (int index = 1; const TableImport::Sheet &sheet : m_understood) {
            if (index == m_tabs->count())
                m_tabs->addTab({});
            m_tabs->setTabText(index,
                               sheet.name.isEmpty() ? tr("Cells") : withoutMnemonic(sheet.name));
            m_tabs->setTabIcon(index, sheet.kind ? iconFor(*sheet.kind) : QIcon());
            m_tabs->setTabToolTip(index++,
                                  sheet.kind ? Names::pluralTitle(*sheet.kind) : tr("Passed over"));
        }
        if (!m_understood.empty() && std::exchange(m_turnsToCells, false)) {
            const auto taken = std::ranges::find_if(
                m_understood, [](const auto &sheet) { return sheet.kind.has_value(); });
            m_tabs->setCurrentIndex(taken == m_understood.end()
                                        ? 1
                                        : static_cast<int>(taken - m_understood.begin()) + 1);
        }
    }
    showSheet();
}

const TableImport::Sheet *TableImportDialog::sheetInView() const
{
    const int index = m_tabs->currentIndex() - 1;
    return index >= 0 && index < countOf(m_understood) ? &m_understood[index] : nullptr;
}

void TableImportDialog::showSheet()
{
    const TableImport::Sheet *sheet = sheetInView();
    if (sheet)
        m_cells->show(*sheet, m_project.content(), m_understood.size() == 1);
    m_pages->setCurrentIndex(sheet ? 1 : 0);
    const auto own = sheet && sheet->kind ? m_previews.find(*sheet->kind) : m_previews.end();
    m_rows->fill(own != m_previews.end() ? own->second
                 : m_previews.empty()    ? FigureTable()
                                         : m_previews.begin()->second);
}

std::vector<RecordKey> TableImportDialog::ask()
{
    std::vector<RecordKey> records;
    QTimer::singleShot(0, m_text, qOverload<>(&QWidget::setFocus)); // ready for a paste
    run([&] {
        if (m_reader.isRunning())
            fail(tr("The file is still being read"));
        if (!m_sheets && m_file->text().trimmed().isEmpty())
            fail(tr("Choose a file, or paste a table"));
        const std::vector<Worksheet> sheets =
            m_sheets ? *m_sheets : TableImport::read(typedPath(m_file->text())).sheets;
        const ImportedTable table = TableImport(m_project.content(), sheets, options()).result();
        m_project.edit(tr("Import a Table"), [&](Content &content) { content = table.content; });
        records = table.records;
    });
    return records;
}

} // namespace skillwright
