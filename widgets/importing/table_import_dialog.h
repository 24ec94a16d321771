#pragma once

#include "models/editing/background_job.h"
#include "models/editing/project.h"
#include "models/figure_table.h"
#include "models/importing/table_import.h"
#include "widgets/common/form_dialog.h"
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QTabBar>

namespace skillwright {

class FigureView;
class QuestionsPanel;
class SheetPreview;

/// Takes a table from a file or a paste, and shows it as it was understood before importing it.
class TableImportDialog : public FormDialog
{
    Q_OBJECT
    Q_CLASSINFO("manual", "tables.md")

public:
    TableImportDialog(Project &project, QWidget *parent);

    /// For text that was pasted elsewhere, and is to be added to what is there.
    void start(const QString &text, RecordKind kind);
    /// Returns the records that were imported.
    std::vector<RecordKey> ask();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    using Previews = std::map<RecordKind, FigureTable>;
    using Sheets = std::shared_ptr<const std::vector<Worksheet>>;

    void addEncodings();
    QWidget *makeBody();
    void loadFile();
    void takeFile(const TableImport::File &file, const QString &name);
    void takeText();
    ImportOptions options() const;
    void preview();
    void showImport(const TableImport &import, const Previews &previews);
    void showTabs();
    void showSheet();
    const TableImport::Sheet *sheetInView() const;

    Project &m_project;
    QLineEdit *m_file;
    QComboBox *m_encoding;
    QTabBar *m_tabs = new QTabBar;
    QStackedWidget *m_pages = new QStackedWidget;
    QPlainTextEdit *m_text;
    SheetPreview *m_cells;
    QuestionsPanel *m_questions;
    QPlainTextEdit *m_report;
    FigureView *m_rows;

    Sheets m_sheets;
    ImportOptions m_choices; ///< of kinds and meanings
    std::vector<TableImport::Sheet> m_understood;
    Previews m_previews;
    bool m_turnsToCells = false;
    BackgroundJob m_reader;
    BackgroundJob m_job;
};

} // namespace skillwright
