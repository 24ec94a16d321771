#pragma once

#include "models/fights/fight_session.h"
#include "systems/speed/engine/mode_balance.h"
#include "widgets/dry_run/scenario_tab.h"

namespace skillwright {

class FigureView;

/// The scenario's odds in action points against those in real time, and why they differ.
class BalanceTab : public ScenarioTab
{
    Q_OBJECT
    Q_CLASSINFO("manual", "speed.md#one-speed-two-modes")

public:
    BalanceTab(LiveScenario &scenario, FightSession &session);

protected:
    void recalculate() override;

private:
    void showResult(const ModeBalance &balance, const Encounter &encounter);

    QLabel *m_verdict;
    FigureView *m_odds;
    QLabel *m_method;
    FigureView *m_tempos;
};

} // namespace skillwright
