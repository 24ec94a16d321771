#pragma once

#include "models/balance/bench_session.h"
#include "widgets/common/figure_view.h"
#include <QPushButton>

namespace skillwright {

/// The project's goals, each with how the design that the bench shows stands to it.
class GoalsView : public QWidget
{
    Q_OBJECT

public:
    explicit GoalsView(BenchSession &session);

    void choose(int position);

Q_SIGNALS:
    void tuneRequested();

private:
    void addGoal(Goal::Kind kind);
    void changeGoal();
    void removeGoal();
    void showGoals();

    BenchSession &m_session;
    FigureView *m_table;
    QPushButton *m_change;
    QPushButton *m_remove;
    Verdicts m_verdicts;
    bool m_isCurrent = false;
};

} // namespace skillwright
