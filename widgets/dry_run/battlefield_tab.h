#pragma once

#include "models/fights/fight_session.h"
#include "models/fights/live_scenario.h"

#include <QWidget>

class QButtonGroup;
class QStackedWidget;

namespace skillwright {

class BattleView;
class MapPlayer;
class SetupView;
class SiegeView;

/// A scenario on its map: to be set up, or played with orders.
class BattlefieldTab : public QWidget
{
    Q_OBJECT
    Q_CLASSINFO("manual", "tactics.md#the-battlefield")

public:
    enum class Mode { SetUp, Play };

    BattlefieldTab(LiveScenario &scenario, FightSession &session);

    bool isPlaying() const;
    void setMode(Mode mode);
    /// Brings it forward.
    MapPlayer &battle();
    void reveal(const std::string &pointer);

Q_SIGNALS:
    void unitChosen(const std::string &pointer);
    void modeChanged();

private:
    QWidget *makeControls();
    bool isSiege() const;

    LiveScenario &m_scenario;
    FightSession &m_session;
    QButtonGroup *m_modes;
    QStackedWidget *m_views;
    SetupView *m_setup;
    BattleView *m_battle;
    SiegeView *m_siege;
};

} // namespace skillwright
