#pragma once

#include "engine/combat/fight.h"
#include "systems/battlefield/engine/battlefield.h"

#include <map>

namespace skillwright {

/// Where the log last put a defender, or a wave's enemies. It is a part of a Standing.
struct FieldStanding
{
    struct Walker
    {
        int health = 0;
        int mostHealth = 0;
        int pace = 0;
        int progress = 0;
        int tick = 0; ///< at which its progress was told

        bool operator==(const Walker &) const = default;
    };

    std::optional<Square> square;
    int boost = 0;
    std::map<int, Walker> walkers; ///< by their numbers in the wave

    bool operator==(const FieldStanding &) const = default;
};

/// A defence battle at one moment, for drawing: the standings, with the enemies walked on.
struct Snapshot
{
    struct Defender
    {
        std::optional<Square> square; ///< while it is on the map
        int boost = 0;
        int health = 0;
    };

    struct Enemy
    {
        int fighter = 0;
        int nth = 0;
        int health = 0;
        int mostHealth = 0;
        double progress = 0; ///< in squares along its path
    };

    /// Once so many events have happened. Enemies have walked on until `seconds`, if that is later.
    Snapshot(const LoggedFight &fight, int events, double seconds = 0);

    int energy = 0;
    int lives = 0;
    std::vector<Defender> defenders;
    std::vector<Enemy> enemies;
};

} // namespace skillwright
