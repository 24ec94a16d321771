#pragma once

#include "models/fights/fight_session.h"
#include "models/fights/live_scenario.h"
#include "systems/battlefield/models/map_mode.h"
#include "widgets/debugger/fight_player.h"
#include "widgets/dry_run/scenario_section.h"

#include <QWidget>

class QButtonGroup;
class QStackedWidget;

namespace skillwright {

class MapPlayer;
class SetupView;

/// A scenario on its map: to be set up, or played with orders.
class BattlefieldTab : public ScenarioSection
{
    Q_OBJECT
    Q_CLASSINFO("manual", "tactics.md#the-battlefield")

public:
    BattlefieldTab(LiveScenario &scenario, FightSession &session);

    bool applies() const override { return scenarioIs(isOnMap); }
    bool opensFirst() const override { return true; }
    /// A battle that is being played needs it.
    bool needsRoom() const override;
    bool reveal(const Location &location) override;
    FightPlayer *player() override;

private:
    enum class Mode { SetUp, Play };

    QWidget *makeControls();
    void setMode(Mode mode);
    /// That of the scenario's mode; null if it is not on a map.
    MapPlayer *battle() const;
    int openingPosition() const;

    QButtonGroup *m_modes;
    QStackedWidget *m_views;
    SetupView *m_setup;
    std::map<CombatMode, MapPlayer *> m_players;
};

} // namespace skillwright
