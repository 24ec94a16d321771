#pragma once

#include "models/figure_table.h"
#include "systems/battlefield/models/battle_scene.h"
#include "systems/waves/engine/snapshot.h"
#include "systems/waves/engine/waves.h"

namespace skillwright {

class Project;

/// A defence battle at one moment, as the player sees it, and the orders that can be given then.
class SiegeDesk
{
    Q_DECLARE_TR_FUNCTIONS(SiegeDesk)

public:
    /// Once so many events have happened, at a time that may lie after the last of them. The fight
    /// must outlive it.
    SiegeDesk(const LoggedFight &fight, int position, double seconds);

    BattleScene scene() const;
    /// The time, the energy and the lives.
    QString status() const;
    /// The last thing of note, or the outcome.
    QString caption() const;
    FigureTable defenders() const;
    bool isOnMap(int defender) const { return m_now.defenders.at(defender).square.has_value(); }
    /// A row for each order, in the plan's order.
    FigureTable plan() const;
    /// The row of the last order whose time has come; -1 if there is none.
    int lastOrderDue() const;

    /// Adds an order for this moment to the scenario's plan, as one undo step. Throws an Error that
    /// says why if it would come to nothing.
    void give(Project &project, Directive order) const;

private:
    void addMarks(BattleScene &scene) const;

    const LoggedFight &m_fight;
    int m_position;
    int m_tick;
    Snapshot m_now;
};

} // namespace skillwright
