#pragma once

#include "engine/combat/fight.h"
#include "models/figure_table.h"
#include "systems/grid/engine/stance.h"

#include <QCoreApplication>

namespace skillwright {

/// One round of a battle on the grid, as its actions in the order in which they happen.
class ActionStrip
{
    Q_DECLARE_TR_FUNCTIONS(ActionStrip)

public:
    struct Slot
    {
        int unit = 0;
        int number = 0; ///< among the unit's
        const PlanEvent *plan = nullptr;
        /// The events that it gave rise to. There are none if its unit fell first, or the battle
        /// ended.
        int first = 0;
        int end = 0;
        std::optional<Hindrance> hindrance;
        bool isFriendlyFire = false;

        const TimedAction &action() const { return plan->planned.at(number); }
    };

    /// Of the round in which so many events have happened. The fight must outlive it.
    ActionStrip(const LoggedFight &fight, int position);

    int round() const { return m_round; }
    const std::vector<Slot> &slots() const { return m_slots; }
    /// The position at which everyone has planned, and nothing has been done.
    int planned() const { return m_planned; }
    /// The position at which the next round is planned, or else the end.
    int nextPlanned() const;
    /// The one whose events the position lies in, or has just passed.
    std::optional<int> slotAt(int position) const;

    /// The next or the last position at which a round is planned or an action is over.
    static int stopFrom(const LoggedFight &fight, int position, int direction);

    FigureTable table() const;
    /// A word or two on what came of it.
    QString outcomeOf(const Slot &slot) const;
    /// Why it fell where it did.
    QString reasonFor(const Slot &slot) const;
    /// What is to be said at that position, in sentences.
    QString caption(int position) const;

private:
    void findEvents(int end);

    const LoggedFight &m_fight;
    int m_round;
    int m_planned = 0;
    std::vector<Slot> m_slots;
};

/// "−7", "parry", "immune".
QString wordFor(const AttackEvent &blow);

} // namespace skillwright
