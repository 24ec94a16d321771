#pragma once

#include "engine/combat/rounds.h"
#include "engine/odds/every_roll.h"

#include <unordered_map>

namespace skillwright {

/// The ways in which a step changes one fighter's health.
struct Blow
{
    int target = 0;
    int nextPhase = 0;
    int leastChange = 0;         ///< negative for damage
    std::vector<double> chances; ///< of that change, and of each one above it
    double chance = 0;           ///< of any of them

    int mostChange() const { return leastChange + countOf(chances) - 1; }
};

struct Step
{
    std::map<int, double> idle; ///< the chance of each next phase, with nobody's health changed
    std::vector<Blow> blows;
};

/// The band that each fighter's health is in.
struct HealthBands
{
    std::vector<int> floors;
    std::optional<int> winner;           ///< unless fighters come and go
    std::unordered_map<int, Step> steps; ///< by phase
};

/// A fight as a Markov chain, learned from the scheduler itself as far as it is needed.
///
/// A state is everyone's health and a *phase*, which numbers all the rest: whose go it is, pools
/// and waits. States with the same phase and bands take the same Step, so the rules run once for
/// each way that its dice can fall, and the result is kept.
class Situations
{
public:
    Situations(Arena &arena, Budget &budget);

    const FightState &opening() const { return m_scheduler.opening(); }
    int phaseOf(FightState state) { return intern(state); }
    bool startsRound(int phase) const { return m_scheduler.startsRound(m_phases[phase]->cursor); }
    HealthBands &bandsOf(const std::vector<int> &health);
    std::optional<int> winnerIn(const HealthBands &bands, int phase);
    const Step &stepOf(HealthBands &bands, int phase);

private:
    struct Witness : Unobserved
    {
        void attack(const AttackReport &report)
        {
            target = report.target;
            change = report.heals ? report.result.amount : -report.result.amount;
        }

        int target = 0;
        int change = 0;
    };

    int intern(FightState &state);
    void forgetTheFallen(FightState &state, const HealthBands &bands) const;
    Step explore(const HealthBands &bands, int phase);

    const std::vector<PreparedFighter> &m_fighters;
    int m_lastRound;
    Budget &m_budget;
    Witness m_witness;
    RoundScheduler<Witness> m_scheduler;
    EveryRoll m_dice;
    std::map<FightState, int> m_phaseNumbers;
    std::vector<const FightState *> m_phases;
    std::map<std::vector<int>, HealthBands> m_bands;
    std::vector<int> m_floors;
};

} // namespace skillwright
