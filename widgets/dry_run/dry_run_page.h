#pragma once

#include "models/editing/dry_run.h"
#include "widgets/common/page.h"

#include <QTimer>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QTreeView;

namespace skillwright {

class FightLogModel;
class HealthChart;
class RoundsChart;
class ScenarioComposer;

/// A scenario, and what happens when it is fought. The results follow every edit.
class DryRunPage : public Page
{
    Q_OBJECT

public:
    DryRunPage(Project &project, const RecordKey &key);

    void reveal(const Location &location) override;
    void run();
    /// Shows one event more or fewer. After the last, it starts again from the first.
    void step(int events);
    void toggleBatch();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeControls();
    QWidget *makeResults();
    void runAgain();
    void takeFight(const std::shared_ptr<const LoggedFight> &fight);
    void showFight();
    void showBatch(const BatchTotals &totals, const QStringList &sides);
    void showBatchState();
    void showFailure(const QString &reason);
    std::optional<int> viewpoint() const;

    DryRun m_dryRun;
    ScenarioComposer *m_composer;
    QLineEdit *m_seed;
    QLineEdit *m_index;
    QComboBox *m_batchSize;
    QPushButton *m_batchButton;
    QProgressBar *m_progress;
    QComboBox *m_viewpoint;
    QLabel *m_failure;
    QLabel *m_outcome;
    QLabel *m_odds;
    HealthChart *m_health;
    RoundsChart *m_rounds;
    FightLogModel *m_logModel;
    QTreeView *m_log;
    QTimer m_progressTimer;

    std::shared_ptr<const LoggedFight> m_fight;
    std::optional<int> m_stepped; ///< how many events are showing; none for all
    bool m_wantsBatch = false;
};

} // namespace skillwright
