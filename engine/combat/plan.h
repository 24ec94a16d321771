#pragma once

#include "engine/combat/arena.h"
#include "engine/combat/health.h"
#include "engine/core/lists.h"

#include <tuple>

/// The rules of choosing that hold in every mode.
namespace skillwright {

inline int firstRoundOf(const Move &move)
{
    return move.step ? move.step->fromRound : 1;
}

inline bool canPay(const PreparedMove &move, int pool)
{
    return move.cost == 0 || pool >= move.cost;
}

inline bool isReady(const PreparedMove &move, int round, int readyIn, int pool)
{
    return round >= readyIn && move.known && canPay(move, pool);
}

/// One that has no wait can be used again within the round, where a round has several actions.
inline int readyAgainIn(const Move &move, int round)
{
    return move.everyRounds == 1 ? round : round + move.everyRounds;
}

/// By share of maximum health.
inline bool isWorseHurt(int health, int maximum, int otherHealth, int otherMaximum)
{
    return 1LL * health * otherMaximum < 1LL * otherHealth * maximum;
}

inline bool isLowEnough(std::optional<int> belowPercent, int value, int maximum)
{
    return !belowPercent || value < healthAtPercent(*belowPercent, maximum);
}

/// For the move, and for all others of the same skill. `readyIn` is of everyone's moves.
inline void startWait(const PreparedFighter &fighter, const Move &move, int round,
                      std::vector<int> &readyIn)
{
    const int again = readyAgainIn(move, round);
    if (again == round)
        return;
    for (int other = 0; other < fighter.mainHand; ++other) {
        int &ready = readyIn[fighter.firstMove + other];
        if (fighter.moves[other].move.cooldown == move.cooldown)
            ready = std::max(ready, again);
    }
}

/// The healer itself counts, and wins a tie.
template<class HealthOf>
int mostHurtAlly(const std::vector<PreparedFighter> &fighters, int healer, HealthOf healthOf)
{
    int worst = healer;
    for (int ally = 0; ally < countOf(fighters); ++ally) {
        if (fighters[ally].side == fighters[healer].side && healthOf(ally) > 0
            && isWorseHurt(healthOf(ally), fighters[ally].maxHealth, healthOf(worst),
                           fighters[worst].maxHealth))
            worst = ally;
    }
    return worst;
}

template<class Dice, class Observer>
int rollForInitiative(Dice &dice, Observer &observer, ActionKey action, int die, int bonus)
{
    const int roll = dice.roll({action, Purpose::Initiative}, die);
    observer.initiative(action, roll, bonus);
    return roll + bonus;
}

/// A key to sort by: the highest first, then as listed, and the fallen last.
inline auto placeByInitiative(int fighter, int health, int initiative)
{
    return std::tuple(health == 0, health == 0 ? 0 : -initiative, fighter);
}

} // namespace skillwright
