#pragma once

#include "models/editing/project.h"
#include "models/exchange/table_import.h"
#include "models/game/game_export.h"
#include "widgets/common/form_dialog.h"

class QPlainTextEdit;

namespace skillwright {

class FigureView;

/// Takes a table from a file or a paste, and shows it as it was understood before importing it.
class TableImportDialog : public FormDialog
{
    Q_OBJECT
    Q_CLASSINFO("manual", "files.md#tables")

public:
    TableImportDialog(Project &project, QWidget *parent);

    /// Returns the first record, if any was imported.
    std::optional<RecordKey> ask();

private:
    void loadFile();
    QString text() const;
    void noteNewText();
    void preview();
    TableImport::Options options() const;

    Project &m_project;
    QLineEdit *m_file;
    QComboBox *m_encoding;
    QComboBox *m_kind;
    QLineEdit *m_name;
    QPlainTextEdit *m_text;
    QPlainTextEdit *m_report;
    FigureView *m_rows;
    std::optional<RecordKind> m_suggested;
    bool m_needsName = false;
    BackgroundJob m_job;
};

class ExportDialogs
{
    Q_DECLARE_TR_FUNCTIONS(ExportDialogs)

public:
    /// Each returns the news, or nothing if the user cancels.
    static QString table(QWidget *parent, const Content &content, RecordKind first);
    static QString forGame(QWidget *parent, const Content &content, GameFormat format);
    static QString command(QWidget *parent);
    /// Asks where, then writes what `make` gives for that path.
    static QString save(QWidget *parent, const QString &title, const QString &name,
                        const QString &filter,
                        const std::function<std::string(const QString &)> &make);
};

} // namespace skillwright
