#pragma once

#include "models/design/ripple_report.h"
#include "models/editing/project.h"

#include <QWidget>

class QLabel;

namespace skillwright {

class FigureView;

/// What the unsaved edits do to ranks, down to the keystroke in hand.
class RippleView : public QWidget
{
    Q_OBJECT
    Q_CLASSINFO("manual", "design.md#rank-ripple")

public:
    explicit RippleView(Project &project, QWidget *parent = nullptr);

Q_SIGNALS:
    /// Short words for the status bar; empty if no rank moves.
    void rippled(const QString &headline, bool reachesCharacters);
    void openRequested(const skillwright::RecordKey &key);

private:
    void refresh();
    void showReport(const RippleReport &report);

    Project &m_project;
    BackgroundJob m_job;
    QLabel *m_summary;
    FigureView *m_table;
    std::vector<RecordKey> m_subjects;
};

} // namespace skillwright
