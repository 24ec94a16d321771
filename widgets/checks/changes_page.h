#pragma once

#include "models/editing/background_job.h"
#include "models/reports/change_report.h"
#include "widgets/common/page.h"
#include "widgets/common/when_visible.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace skillwright {

class FigureView;

/// What the edits since an earlier version do to every scenario, check and replay.
class ChangesPage : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "reports.md#what-did-this-change-do")

public:
    ChangesPage(Project &project, const RecordKey &key);

private:
    QWidget *makeControls();
    void chooseFolder();
    void remember(const QString &title, Content content);
    void run();
    void showReport(const ChangeReport &report);
    void showDetails(int row);
    void open(int row);

    QComboBox *m_baseline;
    QLineEdit *m_replays;
    QLabel *m_summary;
    FigureView *m_table;
    QPlainTextEdit *m_details;
    std::vector<Content> m_remembered; ///< for the choices after the first
    ChangeReport m_report;
    BackgroundJob m_job;
    WhenVisible m_running{this, [this] { run(); }};
};

} // namespace skillwright
