#pragma once

#include "engine/analysis/verdicts.h"
#include "models/editing/project.h"

#include <QWidget>

class QLabel;

namespace skillwright {

class FigureView;

/// Runs the checks of one scenario, or with no id those of all, and lists the results. While it is
/// in view it runs them again after each edit.
class VerdictsView : public QWidget
{
    Q_OBJECT

public:
    VerdictsView(Project &project, std::string scenarioId, QWidget *parent = nullptr);

    void addControl(QWidget *control);
    void run();
    /// None while they are out of date.
    const std::optional<Verdicts> &verdicts() const { return m_verdicts; }

    /// Null if no row is, or they are out of date.
    const Verdict *chosen() const;
    /// The row of the check that the pointer leads into, now or once it has run.
    void choose(const std::string &pointer);

Q_SIGNALS:
    void chosenChanged();
    void verdictsChanged();
    void activated(const skillwright::Verdict &verdict);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void showVerdicts(const Verdicts &verdicts);
    void showChosen();

    Project &m_project;
    std::string m_scenarioId;
    BackgroundJob m_job;
    QLabel *m_tally;
    QWidget *m_controls;
    FigureView *m_table;
    QLabel *m_details;
    QLabel *m_link;
    std::optional<Verdicts> m_verdicts;
    std::string m_wanted;
};

} // namespace skillwright
