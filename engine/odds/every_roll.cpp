#include "engine/odds/every_roll.h"

#include "engine/core/lists.h"

namespace skillwright {

int EveryRoll::choose(int ways)
{
    if (m_depth == m_forks.size())
        m_forks.push_back({0, ways});
    return m_forks[m_depth++].taken;
}

bool EveryRoll::nextWay()
{
    m_depth = 0;
    m_chance = 1;
    while (!m_forks.empty() && ++m_forks.back().taken == m_forks.back().ways)
        m_forks.pop_back();
    return !m_forks.empty();
}

int EveryRoll::roll(const RollKey &, int sides)
{
    m_chance /= sides;
    return 1 + choose(sides);
}

CheckRoll EveryRoll::check(int die, int target)
{
    if (target < 1 || target >= die)
        return {1, target};
    const bool succeeds = choose(2) == 0;
    m_chance *= static_cast<double>(succeeds ? target : die - target) / die;
    return {succeeds ? 1 : die, target};
}

int EveryRoll::total(const DiceSum &sum)
{
    auto found = m_totals.find(&sum);
    if (found == m_totals.end())
        found = m_totals.emplace(&sum, totalsOf(sum, m_budget)).first;
    const Totals &totals = found->second;
    const int way = choose(countOf(totals.chances));
    m_chance *= totals.chances[way];
    return totals.least + way;
}

EveryRoll::Totals EveryRoll::totalsOf(const DiceSum &sum, Budget &budget)
{
    Totals totals{sum.constant, {1.0}};
    for (const DiceSum::Die &die : sum.dice) {
        budget.spend(totals.chances.size() * die.sides);
        std::vector<double> wider(totals.chances.size() + die.sides - 1);
        for (size_t before = 0; before < totals.chances.size(); ++before) {
            const double each = totals.chances[before] / die.sides;
            for (int face = 0; face < die.sides; ++face)
                wider[before + face] += each;
        }
        totals = {totals.least + (die.sign > 0 ? 1 : -die.sides), std::move(wider)};
    }
    return totals;
}

} // namespace skillwright
