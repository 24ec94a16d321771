#pragma once

#include "engine/combat/arena.h"
#include "systems/waves/engine/battle_stats.h"
#include "systems/waves/engine/waves.h"

namespace skillwright {

BattleStats battleStatsOf(const Combatant &fighter, const Encounter &encounter);
inline int enemiesIn(const Fighter &fighter)
{
    return fighter.parts.get<WaveFighter>().wave ? fighter.parts.get<WaveFighter>().wave->count : 1;
}
/// A defender's, or that of a whole wave, from what the formula gives. Throws an Error if it is too
/// much.
int healthInWaves(int base, const Combatant &fighter, const Encounter &encounter);
/// The scenario's, and the most that any defender brings.
int openingEnergy(const Encounter &encounter);
/// The energy that it takes to bring a defender to that boost from the one before; 0 is the
/// summoning.
int energyFor(int boost, int cost, const WaveRules &rules);

/// A defence battle with its names turned into positions, and its figures worked out. None of it
/// changes in the battle.
struct WaveSetup
{
    struct Art
    {
        bool isKnown = true;
        Hundredths range;
        int area = 0;
        std::vector<int> bonus; ///< by boost
        Strike strike;          ///< its offset and its target number are set for each blow
    };

    /// A defender, or a wave.
    struct Troop
    {
        BattleStats stats;
        int health = 0; ///< of each
        int defence = 0;
        Square post;
        int route = 0;
        std::vector<Art> arts;
    };

    struct Arrival
    {
        int tick = 0;
        int fighter = 0;
        int nth = 0;
    };

    struct Step
    {
        static constexpr int unknown = -1;

        int tick = 0;
        const Directive *directive = nullptr;
        int subject = unknown; ///< a defender or a spell
    };

    /// Throws an Error if the scenario is no defence battle that can be fought.
    explicit WaveSetup(const Arena &arena);

    int defenders = 0; ///< the first so many troops
    int energy = 0;
    std::vector<Troop> troops;
    std::vector<std::vector<Square>> routes;
    std::vector<Arrival> arrivals; ///< by time, as is the plan
    std::vector<Step> plan;
};

} // namespace skillwright
