#pragma once

#include "engine/analysis/sweeps.h"
#include "widgets/dry_run/scenario_tab.h"

class QComboBox;
class QSpinBox;

namespace skillwright {

class ChanceChart;
class FigureView;

/// What one more point of each of a fighter's values is worth, over the curve of the chosen one.
class WhatIfTab : public ScenarioTab
{
    Q_OBJECT
    Q_CLASSINFO("manual", "fights.md#what-if")

public:
    WhatIfTab(LiveScenario &scenario, FightSession &session);

protected:
    void recalculate() override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *makeCurve();
    void showWorths(const std::vector<Worth> &worths, const SharedEncounter &encounter);
    void choose(int row);
    void runSweep();

    QComboBox *m_fighter;
    FigureView *m_table;
    QLabel *m_title;
    QSpinBox *m_from;
    QSpinBox *m_to;
    ChanceChart *m_curve;
    BackgroundJob m_sweep;

    SharedEncounter m_encounter; ///< the one that the table is of
    std::vector<Worth> m_worths;
    std::optional<Knob> m_knob;
};

} // namespace skillwright
