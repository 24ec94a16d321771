#include "engine/odds/endings.h"

#include <numeric>

namespace skillwright {
namespace {

/// What is dropped stays far below the 1e-9 that "exact" promises: the budget allows fewer than
/// 1e8 stretches.
constexpr double negligibleStretch = 1e-20;
constexpr double negligibleRest = 1e-14;

class RoundByRound
{
public:
    explicit RoundByRound(Chain chain)
        : m_chain(std::move(chain))
        , m_nextStep(m_chain.grid, m_chain.budget)
        , m_nextRound(m_chain.grid, m_chain.budget)
    {}

    Endings solve()
    {
        // A fight that is taken up in the middle of a round finishes that first.
        (m_chain.situations.startsRound(m_chain.start.topPlace().phase) ? m_nextRound
                                                                        : m_nextStep) =
            m_chain.start;
        finishRound();
        for (int round = 0; round < m_chain.roundsLeft; ++round) {
            const double stillFighting = advance(m_nextRound, false);
            m_chain.endings.rounds += stillFighting;
            if (stillFighting < negligibleRest)
                return m_chain.endings;
            finishRound();
        }
        advance(m_nextRound, true);
        return m_chain.endings;
    }

private:
    void finishRound()
    {
        while (!m_nextStep.empty())
            advance(m_nextStep, false);
    }

    Spread &spreadFor(int phase)
    {
        return m_chain.situations.startsRound(phase) ? m_nextRound : m_nextStep;
    }

    /// Empties a spread by taking one step from each of its states, or by calling them draws.
    /// Returns the chance of those in which nobody had won.
    double advance(Spread &source, bool timeIsUp)
    {
        const int along = m_chain.grid.along();
        Spread from = std::exchange(source, Spread(m_chain.grid, m_chain.budget));
        double undecided = 0;
        while (!from.empty()) {
            const Spread::Place place = from.topPlace();
            const Spread::Line line = from.takeTop();
            std::vector<int> health = m_chain.grid.healthIn(place.row);
            for (int high = line.all().last(), low = 0; high >= line.first; high = low - 1) {
                low = health[along] = m_chain.grid.fighter(along).bandFloor(high);
                const Stretch stretch = line.all().within(low, high);
                const double chance = std::reduce(stretch.chances.begin(), stretch.chances.end());
                if (chance < negligibleStretch)
                    continue;
                HealthBands &bands = m_chain.situations.bandsOf(health);
                if (const auto winner = m_chain.situations.winnerIn(bands, place.phase);
                    winner || timeIsUp) {
                    m_chain.endings.add(winner, health, along, stretch);
                    continue;
                }
                undecided += chance;
                const Step &step = m_chain.situations.stepOf(bands, place.phase);
                for (const auto &[phase, idle] : step.idle)
                    spreadFor(phase).add({place.row, phase}, stretch, idle);
                for (const Blow &blow : step.blows)
                    spreadFor(blow.nextPhase).addAfter(blow, place.row, health, stretch, 1);
            }
        }
        return undecided;
    }

    Chain m_chain;
    Spread m_nextStep;
    Spread m_nextRound;
};

} // namespace

Endings solveByRounds(Chain chain)
{
    return RoundByRound(std::move(chain)).solve();
}

} // namespace skillwright
