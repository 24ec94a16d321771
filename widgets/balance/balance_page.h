#pragma once

#include "models/balance/bench_values_model.h"
#include "widgets/common/page.h"
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace skillwright {

class GoalsView;
class HeatMap;

/// The balance bench: some classes' matchups, their values and the goals, on one screen.
class BalancePage : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "balance.md")

public:
    BalancePage(Project &project, const RecordKey &key);

    void reveal(const Location &location) override;

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *makeControls();
    QWidget *makeValuesView();
    void showVersions();
    void showFigures(const BenchSession::Figures &figures);
    QString legend() const;
    void setAside();

    BenchSession m_session;
    BenchValuesModel m_values;
    QComboBox *m_shown;
    QComboBox *m_baseline;
    QPushButton *m_setAside;
    QLabel *m_message;
    HeatMap *m_map;
    GoalsView *m_goals;
};

} // namespace skillwright
