#pragma once

#include "engine/analysis/tactics.h"
#include "widgets/dry_run/scenario_tab.h"

class QPushButton;
class QSpinBox;

namespace skillwright {

class FigureView;
class OrderChart;

/// Where a battle stands between chance and certainty: who lands first, friendly fire, and luck.
class TacticsTab : public ScenarioTab
{
    Q_OBJECT
    Q_CLASSINFO("manual", "tactics.md#the-battlefield")

public:
    explicit TacticsTab(LiveScenario &scenario);

    void setSeed(std::uint64_t seed);

Q_SIGNALS:
    void friendlyFireWanted();

protected:
    void recalculate() override;

private:
    /// Action so-and-so of so many.
    struct Choice
    {
        QSpinBox *action = nullptr;
        QSpinBox *actions = nullptr;
    };

    QWidget *makeRace();
    void showRace();
    void showResult(const TacticsStudy &study, const Encounter &encounter);

    std::uint64_t m_seed = 0;
    std::array<Choice, 2> m_racers;
    OrderChart *m_chart;
    FigureView *m_firsts;
    QLabel *m_fireRate;
    QPushButton *m_showFire;
    FigureView *m_fire;
    QLabel *m_luckNote;
    FigureView *m_luck;
};

} // namespace skillwright
