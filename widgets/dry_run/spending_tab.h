#pragma once

#include "engine/analysis/spending.h"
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
    explicit SpendingTab(LiveScenario &scenario);

    void setSeed(std::uint64_t seed);

protected:
    void recalculate() override;

private:
    std::uint64_t m_seed = 0;
    QComboBox *m_what;
    QSpinBox *m_money;
    QLabel *m_verdict;
    QLabel *m_ways;
    FigureView *m_odds;
    PowerChart *m_power;
};

} // namespace skillwright
