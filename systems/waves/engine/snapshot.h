#pragma once

#include "engine/combat/fight.h"
#include "systems/battlefield/engine/battlefield.h"

namespace skillwright {

/// A defence battle at one moment. It is read from the log alone, so it holds for one that was
/// recorded under other rules.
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
