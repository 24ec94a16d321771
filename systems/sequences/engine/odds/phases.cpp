#include "systems/sequences/engine/odds/phases.h"

#include "engine/combat/plan.h"
#include "engine/formulas/formula.h"

namespace skillwright::sequences {

Phases::Phases(const Program &program, int horizon, Budget &budget)
    : m_program(program)
    , m_horizon(horizon)
    , m_shared(program.sharedColumns())
    , m_budget(budget)
    , m_rows(m_shared + program.fighterCount())
{
    findOrders();
}

/// The fallen are given places too, which leaves the others' chances as they are.
void Phases::findOrders()
{
    const Encounter &encounter = m_program.encounter();
    const int fighters = m_program.fighterCount();
    const int die =
        encounter.rules.combat.turnOrder == TurnOrder::Initiative ? encounter.rules.die : 1;
    std::vector<int> bonuses(fighters);
    Formula initiative(initiativeFormula, encounter.rules, encounter.catalogue);
    for (int fighter = 0; die > 1 && fighter < fighters; ++fighter)
        bonuses[fighter] = initiative.whole({.self = &m_program.arena().characterOf(fighter)});
    const double ways = std::pow(die, fighters);
    m_budget.spend(static_cast<std::uint64_t>(std::min(ways * 30 * fighters, 1e18)));
    std::vector<int> order(fighters);
    std::vector<int> totals(fighters);
    std::iota(order.begin(), order.end(), 0);
    for (std::int64_t way = 0; way < std::llround(ways); ++way) {
        std::int64_t faces = way;
        for (int fighter = 0; fighter < fighters; ++fighter, faces /= die)
            totals[fighter] = bonuses[fighter] + static_cast<int>(faces % die);
        std::ranges::sort(
            order, {}, [&](int fighter) { return placeByInitiative(fighter, 1, totals[fighter]); });
        ++m_orders[order];
    }
    for (auto &[each, chance] : m_orders)
        chance /= ways;
}

int Phases::at(const Position &position)
{
    std::vector<int> row = m_program.columnsAt(position);
    std::fill_n(&row[Program::healthColumn(0)], m_program.fighterCount(), 0);
    appendAll(row, position.waiting);
    row.resize(m_shared + m_program.fighterCount(), nobody);
    return m_rows.numberOf(row);
}

int Phases::afterTurn(int phase, std::span<const int> changes)
{
    m_budget.spend(100 + 4 * m_shared);
    std::vector<int> row(m_rows[phase].begin(), m_rows[phase].end());
    std::ranges::transform(changes, row, row.begin(), std::plus());
    std::fill_n(&row[Program::healthColumn(0)], m_program.fighterCount(), 0);
    row.erase(row.begin() + m_shared);
    row.push_back(nobody);
    return m_rows.numberOf(row);
}

std::vector<Phases::Successor> Phases::afterRound(int phase)
{
    m_budget.spend(m_orders.size() * (100 + 4 * m_shared));
    std::vector<int> row(m_rows[phase].begin(), m_rows[phase].end());
    const int round = row[Program::roundColumn] + 1;
    m_program.beginRound(round, [&](int column) -> int & { return row[column]; }, [](int) {});
    row[Program::roundColumn] = std::min(round, m_horizon);
    std::vector<Successor> successors;
    for (const auto &[order, chance] : m_orders) {
        std::ranges::copy(order, row.begin() + m_shared);
        successors.push_back({m_rows.numberOf(row), chance});
    }
    return successors;
}

} // namespace skillwright::sequences
