#include "engine/odds/situations.h"
#include "engine/combat/presence.h"

namespace skillwright {

Situations::Situations(Arena &arena, Budget &budget)
    : m_fighters(arena.fighters())
    , m_lastRound(arena.encounter().scenario.maxRounds)
    , m_budget(budget)
    , m_scheduler(arena, m_witness)
    , m_dice(budget)
{}

/// Strips a state of what makes no difference to the future, and numbers what is left.
int Situations::intern(FightState &state)
{
    state.health.clear();
    const auto countFromNow = [&](int &round) {
        round = std::max(round - state.cursor.round, 0) + 1;
    };
    std::ranges::for_each(state.readyIn, countFromNow);
    std::ranges::for_each(state.fleesFrom, countFromNow);
    for (int &absence : state.absence) {
        // An arrival after the last round need not be counted towards.
        if (absence > isThere && absence <= m_lastRound)
            countFromNow(absence);
    }
    state.cursor.round = 1;
    const bool unordered = state.cursor.turn == Cursor::initiativeTurn;
    std::sort(state.order.begin(),
              unordered ? state.order.end() : state.order.begin() + state.cursor.turn);

    auto found = m_phaseNumbers.find(state);
    if (found == m_phaseNumbers.end()) {
        found = m_phaseNumbers.emplace(state, countOf(m_phases)).first;
        m_phases.push_back(&found->first);
    }
    return found->second;
}

void Situations::forgetTheFallen(FightState &state, const HealthBands &bands) const
{
    for (int index = 0; index < countOf(m_fighters); ++index) {
        if (const PreparedFighter &fighter = m_fighters[index]; bands.floors[index] == 0) {
            const int pools = countOf(fighter.pools);
            std::fill_n(state.pools.begin() + std::ptrdiff_t{index} * pools, pools, 0);
            std::fill_n(state.readyIn.begin() + fighter.firstMove, fighter.moves.size(), 0);
        }
    }
}

HealthBands &Situations::bandsOf(const std::vector<int> &health)
{
    m_floors.clear();
    for (int fighter = 0; fighter < countOf(health); ++fighter)
        m_floors.push_back(m_fighters[fighter].bandFloor(health[fighter]));
    const auto [found, isNew] = m_bands.try_emplace(m_floors);
    if (isNew) {
        FightState state = opening();
        state.health = m_floors;
        m_scheduler.load(state);
        found->second = {m_floors, m_scheduler.winner()};
    }
    m_budget.spend((isNew ? 200 : 20) * health.size());
    return found->second;
}

std::optional<int> Situations::winnerIn(const HealthBands &bands, int phase)
{
    if (opening().absence.empty())
        return bands.winner;
    FightState state = *m_phases[phase];
    state.health = bands.floors;
    m_budget.spend(100 * m_fighters.size());
    m_scheduler.load(state);
    return m_scheduler.winner();
}

const Step &Situations::stepOf(HealthBands &bands, int phase)
{
    auto found = bands.steps.find(phase);
    if (found == bands.steps.end())
        found = bands.steps.emplace(phase, explore(bands, phase)).first;
    return found->second;
}

Step Situations::explore(const HealthBands &bands, int phase)
{
    FightState before = *m_phases[phase];
    before.health = bands.floors;
    FightState after;
    Step step;
    std::map<std::pair<int, int>, std::map<int, double>> changes; // by target and next phase
    do {
        m_budget.spend(100 * m_fighters.size() + 200);
        m_scheduler.load(before);
        m_witness.change = 0;
        m_scheduler.step(m_dice);
        m_scheduler.saveTo(after);
        forgetTheFallen(after, bands);
        const int next = intern(after);
        const int most = m_fighters[m_witness.target].maxHealth;
        if (m_witness.change == 0)
            step.idle[next] += m_dice.chance();
        else
            changes[{m_witness.target, next}][std::clamp(m_witness.change, -most, most)] +=
                m_dice.chance();
    } while (m_dice.nextWay());

    for (const auto &[where, chances] : changes) {
        Blow blow{where.first, where.second, chances.begin()->first};
        for (const auto &[change, chance] : chances) {
            blow.chances.resize(change - blow.leastChange);
            blow.chances.push_back(chance);
            blow.chance += chance;
        }
        step.blows.push_back(std::move(blow));
    }
    return step;
}

} // namespace skillwright
