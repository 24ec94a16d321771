#pragma once

#include "models/fights/fight_session.h"
#include "systems/waves/engine/waves.h"
#include "widgets/dry_run/scenario_tab.h"

class QComboBox;
class QSpinBox;

namespace skillwright {

class FigureView;
class PowerChart;

/// A few strong, or many weak? And how heroes grow against monsters.
class SpendingTab : public ScenarioTab
{
    Q_OBJECT
    Q_CLASSINFO("manual", "defence.md#choices-worth-making")

public:
    SpendingTab(LiveScenario &scenario, FightSession &session);

    bool applies() const override { return scenarioIs(isInWaves); }

protected:
    void recalculate() override;

private:
    QComboBox *m_what;
    QSpinBox *m_money;
    QLabel *m_verdict;
    QLabel *m_ways;
    FigureView *m_odds;
    PowerChart *m_power;
};

} // namespace skillwright
