#pragma once

#include "models/fights/fight_session.h"
#include "models/fights/live_scenario.h"
#include "widgets/dry_run/scenario_section.h"

#include <QWidget>

class QLabel;

namespace skillwright {

class FormView;
class VerdictsView;

/// What is expected of a scenario, under whether each expectation holds.
class ChecksTab : public ScenarioSection
{
    Q_OBJECT
    Q_CLASSINFO("manual", "fights.md#checks")

public:
    ChecksTab(LiveScenario &scenario, FightSession &session);
    bool reveal(const Location &location) override;

private:
    QWidget *makeButtons();
    void showDependence();
    void showChosen();
    void edit(const std::optional<std::string> &pointer);

    VerdictsView *m_verdicts;
    QLabel *m_dependence;
    QList<QWidget *> m_forChosen;
    QWidget *m_freezing = nullptr;
    FormView *m_form;
};

} // namespace skillwright
