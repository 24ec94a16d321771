#pragma once

#include "models/fights/live_scenario.h"

#include <QWidget>

class QLabel;

namespace skillwright {

class FormView;
class VerdictsView;

/// What is expected of a scenario, under whether each expectation holds.
class ChecksTab : public QWidget
{
    Q_OBJECT
    Q_CLASSINFO("manual", "fights.md#checks")

public:
    explicit ChecksTab(LiveScenario &scenario);
    void reveal(const std::string &pointer);

Q_SIGNALS:
    void fightChosen(const skillwright::FightScript &script);

private:
    void showDependence();

    LiveScenario &m_scenario;
    VerdictsView *m_verdicts;
    QLabel *m_dependence;
    QWidget *m_freezing = nullptr;
    FormView *m_form;
};

} // namespace skillwright
