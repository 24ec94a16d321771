#pragma once

#include "systems/sequences/engine/odds/outcomes.h"

namespace skillwright::sequences {

/// A *phase* numbers all of a fight's state but its healths: the round, the states, who is there,
/// and whose turns are left. Rounds from the `horizon` on count as one, so that a long fight comes
/// back to the phases that it has been in.
class Phases
{
public:
    static constexpr int nobody = -1;

    struct Successor
    {
        int phase;
        double chance;
    };

    Phases(const Program &program, int horizon, Budget &budget);

    int count() const { return m_rows.size(); }
    int at(const Position &position);
    /// With every health at 0. Good until a phase is added.
    std::span<const int> columnsOf(int phase) const { return m_rows[phase].first(m_shared); }
    /// Nobody, if the round is over.
    int actorOf(int phase) const { return m_rows[phase][m_shared]; }
    int roundOf(int phase) const { return m_rows[phase][Program::roundColumn]; }

    /// After the actor's turn, which changed the columns so.
    int afterTurn(int phase, std::span<const int> changes);
    /// One for each order of turns that the next round can have.
    std::vector<Successor> afterRound(int phase);

private:
    void findOrders();

    const Program &m_program;
    const int m_horizon;
    const int m_shared;
    Budget &m_budget;
    RowSet m_rows; ///< the shared columns, and then who is waiting
    std::map<std::vector<int>, double> m_orders;
};

} // namespace skillwright::sequences
