#pragma once

#include "models/fights/fight_session.h"
#include "models/fights/live_scenario.h"
#include "widgets/debugger/fight_player.h"
#include "widgets/dry_run/scenario_section.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace skillwright {

class FightDebugger;

/// One fight of a scenario in the debugger, and the ways to choose which.
class FightTab : public ScenarioSection
{
    Q_OBJECT
    Q_CLASSINFO("manual", "fights.md#fight")

public:
    FightTab(LiveScenario &scenario, FightSession &session);

    FightDebugger &debugger() const { return *m_debugger; }

    FightPlayer *player() override;
    void askForFight();
    void keepAsCheck();

private:
    QWidget *makeControls();
    void readNumbers();
    void showScript();

    QLineEdit *m_seed;
    QLineEdit *m_index;
    QLabel *m_message;
    FightDebugger *m_debugger;
    FightCondition m_lastAsked;
};

} // namespace skillwright
