#pragma once

#include "engine/combat/rolls.h"

#include <map>
#include <optional>
#include <vector>

namespace skillwright {

/// Who may take the next turn of a round. Under initiative that is settled a turn at a time, since
/// the log soon rules out nearly all of the orders that the dice could give.
class TurnOrders
{
public:
    /// By fighter: what it adds to its initiative, or none if it does not stand as the round
    /// begins.
    using RollCall = std::vector<std::optional<int>>;

    /// With no die, fighters go as they are listed.
    explicit TurnOrders(std::optional<int> die)
        : m_die(die)
    {}

    int numberOf(const RollCall &call);

    /// The fighters that may follow those, with their chances. None if all have gone.
    const std::vector<std::pair<int, double>> &next(int call, const std::vector<int> &gone);
    /// A face for each fighter that rolls, which make those go first and in that order.
    std::vector<int> facesFor(int number, const std::vector<int> &gone, const KeyedDice &luck,
                              int round) const;

private:
    double chanceOf(const RollCall &call, const std::vector<int> &first) const;

    std::optional<int> m_die;
    std::vector<RollCall> m_calls;
    std::map<std::pair<int, std::vector<int>>, std::vector<std::pair<int, double>>> m_next;
};

} // namespace skillwright
