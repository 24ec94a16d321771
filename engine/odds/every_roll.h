#pragma once

#include "engine/combat/rolls.h"
#include "engine/odds/budget.h"

#include <map>

namespace skillwright {

/// Dice that fall every way in turn. Run the rules, read chance(), and run them again for as long
/// as nextWay() says so. A check falls two ways and a sum of dice once for each total.
class EveryRoll
{
public:
    static constexpr bool rollsAhead = false;

    struct Totals
    {
        int least = 0;
        std::vector<double> chances; ///< of that total, and of each above it
    };

    static Totals totalsOf(const DiceSum &sum, Budget &budget);

    explicit EveryRoll(Budget &budget)
        : m_budget(budget)
    {}

    int roll(const RollKey &key, int sides);
    CheckRoll check(int die, int target);
    /// The sum must outlive these dice.
    int total(const DiceSum &sum);

    /// Of the way in which the dice have just fallen.
    double chance() const { return m_chance; }
    bool nextWay();

private:
    struct Fork
    {
        int taken = 0;
        int ways = 0;
    };

    int choose(int ways);

    Budget &m_budget;
    std::vector<Fork> m_forks;
    size_t m_depth = 0;
    double m_chance = 1;
    std::map<const DiceSum *, Totals> m_totals;
};

inline CheckRoll rollCheck(EveryRoll &dice, ActionKey, Purpose, int die, int target)
{
    return dice.check(die, target);
}

inline int rollSum(EveryRoll &dice, ActionKey, Purpose, const DiceSum &sum)
{
    return dice.total(sum);
}

} // namespace skillwright
