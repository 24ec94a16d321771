#pragma once

#include "engine/odds/spread.h"

namespace skillwright {

/// What a solver adds up: how fights end, each way weighted by its chance.
struct Endings
{
    std::vector<double> win; ///< by side
    double draw = 0;
    double rounds = 0;          ///< those that are begun
    std::vector<double> health; ///< by fighter

    /// Ends the fights of a stretch. `others` holds the health of those not along it.
    void add(std::optional<int> winner, const std::vector<int> &others, int along, Stretch stretch)
    {
        double total = 0;
        int left = stretch.first;
        for (const double chance : stretch.chances) {
            total += chance;
            health[along] += chance * left++;
        }
        (winner ? win[*winner] : draw) += total;
        for (int fighter = 0; fighter < countOf(others); ++fighter) {
            if (fighter != along)
                health[fighter] += total * others[fighter];
        }
    }
};

/// What the two methods of solving work from.
struct Chain
{
    Situations &situations;
    const Grid &grid;
    Budget &budget;
    Spread start;
    int roundsLeft = 0; ///< how many more may begin
    Endings endings;    ///< with nothing in them yet
};

/// Follows the chances forward, a round at a time. This suits any fight.
Endings solveByRounds(Chain chain);

/// Visits each state once, from the healthiest down, which is far quicker in a long fight. It keeps
/// no count of the round, so it gives up if anyone heals, or unless it can show that the round
/// limit is out of reach.
std::optional<Endings> solveByAttrition(Chain chain, int totalHealth);

} // namespace skillwright
