#pragma once

#include <compare>
#include <vector>

namespace skillwright {

/// Whose go it is.
struct Cursor
{
    static constexpr int initiativeTurn = -1;

    int round = 1;
    int turn = 0; ///< a position in the round's order, or initiativeTurn before that is rolled
    bool offHand = false;

    auto operator<=>(const Cursor &) const = default;
};

/// All that a fight remembers from one step to the next, apart from what is learned.
struct FightState
{
    Cursor cursor;
    std::vector<int> order;
    std::vector<int> health;
    std::vector<int> pools;   ///< fighter after fighter
    std::vector<int> readyIn; ///< the round in which each move can next be used

    // By fighter; both are empty unless someone joins late or may flee.
    std::vector<int> absence;   ///< see presence.h
    std::vector<int> fleesFrom; ///< a round

    auto operator<=>(const FightState &) const = default;
};

} // namespace skillwright
