#include "engine/odds/solver.h"

#include "engine/core/translation.h"
#include "engine/odds/endings.h"

#include <numeric>

namespace skillwright {

Solver::Solver(const Encounter &encounter, std::uint64_t work, const Progress &progress)
    : m_arena(encounter)
    , m_budget(work, progress)
    , m_situations(m_arena, m_budget)
    , m_grid(m_arena.fighters())
{}

std::unique_ptr<ExactSolver> ExactSolver::of(const Encounter &encounter, std::uint64_t work,
                                             const Progress &progress)
{
    if (encounter.scenario.learning)
        throw Unsolvable(tr("skills grow during the fight"));
    for (const Make make : ruleSystems().all<Make>()) {
        if (std::unique_ptr<ExactSolver> solver = make(encounter, work, progress))
            return solver;
    }
    if (const std::string_view why = encounter.mode().traits().whyNotExact; !why.empty())
        throw Unsolvable(std::string(why));
    return std::make_unique<Solver>(encounter, work, progress);
}

Odds Solver::solveFrom(const SchedulerState &from)
{
    const auto &state = std::any_cast<const FightState &>(from);
    const Encounter &encounter = m_arena.encounter();
    const int phase = m_situations.phaseOf(state);
    if (const std::optional<int> winner =
            m_situations.winnerIn(m_situations.bandsOf(state.health), phase);
        winner && state == m_situations.opening())
        return oddsOfWalkover(*winner, encounter.sideCount(), state.health);
    const int begun = state.cursor.round - (m_situations.startsRound(phase) ? 1 : 0);
    Chain chain{.situations = m_situations,
                .grid = m_grid,
                .budget = m_budget,
                .start = {m_grid, m_budget},
                .roundsLeft = encounter.scenario.maxRounds - begun,
                .endings = {.win = std::vector<double>(encounter.sideCount()),
                            .rounds = static_cast<double>(begun),
                            .health = std::vector<double>(state.health.size())}};
    constexpr double certain = 1;
    chain.start.add({m_grid.rowOf(state.health), phase},
                    {state.health[m_grid.along()], {&certain, 1}}, 1);

    // By attrition, a fight is won only through a loss of health, and not through a flight.
    std::optional<Endings> endings;
    if (state.absence.empty())
        endings = solveByAttrition(chain, std::reduce(state.health.begin(), state.health.end()));
    if (!endings)
        endings = solveByRounds(chain);

    Odds odds{.draw = {std::min(endings->draw, 1.0)}, .rounds = {endings->rounds}};
    for (const double chance : endings->win)
        odds.win.push_back({std::min(chance, 1.0)});
    for (const double health : endings->health)
        odds.health.push_back({health});
    return odds;
}

} // namespace skillwright
