#pragma once

#include "engine/combat/any_observer.h"
#include "systems/waves/engine/wave_events.h"
#include "systems/waves/engine/wave_setup.h"
#include "systems/waves/engine/waves.h"

namespace skillwright {

/// All that a defence battle remembers from one tick to the next, and the changes to it that
/// blows and spells have in common.
class WaveState
{
public:
    struct Defender
    {
        bool isOnMap = false;
        bool wasRecalled = false;
        Square square;
        int boost = 0;
        int spent = 0; ///< energy, since it was summoned
        std::array<int, limits::boosts + 1> readyAt{};
    };

    struct Enemy
    {
        int fighter = 0;
        int nth = 0;
        int health = 0;
        int progress = 0;
        int length = 0; ///< of its path, likewise in parts of a square
        Square square;
        int readyAt = 0;
        int bleed = 0;
        int bleedsUntil = 0;

        bool isHere() const { return health > 0 && progress < length; }
    };

    struct Data
    {
        int tick = 0;
        int energy = 0;
        int lives = 0;
        int haste = 0;
        int hasteUntil = 0;
        int arrived = 0;
        int due = 0;              ///< how many steps of the plan have come due
        std::vector<int> waiting; ///< those of them that wait for energy
        std::vector<int> health;  ///< by fighter; a wave's is that of all its enemies together
        std::vector<Defender> defenders;
        std::vector<Enemy> enemies; ///< on the map, in the order of their coming
    };

    WaveState(const Arena &arena, AnyObserver &observer);

    int round() const { return state.tick / ticksASecond + 1; }
    /// The one that is nearest to the end of its path, of those in range; null if there is none.
    Enemy *foremost(Square from, Hundredths range);

    /// Tells the observer.
    void tell(int fighter, const WaveEvent &event, const Enemy *enemy = nullptr);
    /// Returns how much it took.
    int wound(Enemy &enemy, int damage);
    /// Pays for one that has just died.
    void payBounty(const Enemy &enemy);
    /// For damage that is no attack's.
    void hurt(Enemy &enemy, int damage, WaveEventKind how, const std::string &name = {});

    /// For an event that is being reported.
    WaveStamp stampOf(int fighter) const;
    void setInHand(const Enemy *enemy) { m_inHand = enemy; }

    const Rules &rules;
    const Scenario &scenario;
    WaveSetup setup;
    Data state;

private:
    AnyObserver &m_observer;
    const Enemy *m_inHand = nullptr;
};

} // namespace skillwright
