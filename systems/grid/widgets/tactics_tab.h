#pragma once

#include "models/fights/fight_session.h"
#include "systems/grid/engine/grid_rules.h"
#include "systems/grid/engine/tactics.h"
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
    TacticsTab(LiveScenario &scenario, FightSession &session);

    bool applies() const override { return scenarioIs(isOnGrid); }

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
