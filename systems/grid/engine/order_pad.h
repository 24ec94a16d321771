#pragma once

#include "engine/combat/fight.h"
#include "systems/battlefield/engine/terrain.h"
#include "systems/grid/engine/grid_rules.h"

#include <map>

namespace skillwright {

/// Something that a unit can be told to do, wherever it is aimed.
struct OrderChoice
{
    OrderKind kind = OrderKind::Move;
    std::string with;
    std::string name;
    int reach = 1;
    int area = 0;
};

/// How many events have happened once everyone has planned that round. None if it is never fought.
std::optional<int> planningPosition(const FightLog &log, int round);

/// Turns a square that is pointed at into orders, for one unit in one round. Like the unit, it
/// goes by where everyone stands as the round begins.
class OrderPad
{
public:
    /// Throws an Error unless the unit plans in that round.
    OrderPad(const LoggedFight &fight, int unit, int round);

    int actions() const { return m_actions; }
    /// A move, the weapon in hand, each spell and attack skill that it knows, and each potion.
    const std::vector<OrderChoice> &choices() const { return m_choices; }
    /// Where it would stand after these.
    Square standsAfter(const std::vector<Order> &given);
    /// Where that could be aimed next. For a move, wherever the actions that are left could take
    /// it.
    std::vector<Square> targets(const OrderChoice &choice, const std::vector<Order> &given);
    /// The orders with more added. A move takes as many steps as it needs and has, and ends in an
    /// attack on any foe who stands there. Throws an Error if there is no way to obey.
    std::vector<Order> extended(std::vector<Order> given, const OrderChoice &choice, Square at);

private:
    /// The side of another who stands there.
    std::optional<int> sideAt(Square square) const;
    void walk(std::vector<Order> &given, Square goal);

    Terrain m_terrain;
    int m_side;
    int m_actions = 0;
    Square m_start;
    std::map<Square, int> m_others;
    std::vector<OrderChoice> m_choices;
};

} // namespace skillwright
