#pragma once

#include "engine/combat/any_observer.h"
#include "engine/combat/events.h"
#include "engine/core/lists.h"
#include "systems/battlefield/engine/battlefield.h"
#include "systems/battlefield/engine/terrain.h"
#include "systems/grid/engine/grid_rules.h"
#include "systems/grid/engine/grid_setup.h"
#include "systems/grid/engine/stance.h"

namespace skillwright {

/// Who stands where, and all that each has left. No two living units ever share a square.
class GridState
{
public:
    struct Unit
    {
        Square square;
        int health = 0;
        int injury = 0;
        int rolledLuck = 0;
        // These three follow from its setup and its charms.
        int actions = 0;
        int haste = 0;
        int luck = 0;
        // And these are for the round in hand.
        int spare = 0;
        std::array<bool, allGuards.size()> freeGuards{};
    };
    struct Data
    {
        std::vector<Unit> units;
        std::vector<std::int16_t> occupants; ///< by square
        std::vector<int> pools;              ///< unit after unit, as are the next three
        std::vector<int> readyIn;
        std::vector<int> potions;
        std::vector<int> charmedUntil; ///< the last round of each charm; 0 for none
    };
    static constexpr int nobody = -1;

    /// Throws an Error if a unit has nowhere to stand.
    explicit GridState(const Arena &arena);

    const Data &state() const { return m_state; }
    void load(const Data &state) { m_state = state; }

    int count() const { return countOf(m_state.units); }
    Unit &operator[](int unit) { return m_state.units[unit]; }
    const Unit &operator[](int unit) const { return m_state.units[unit]; }
    const PreparedFighter &fighter(int unit) const { return m_fighters[unit]; }
    const UnitSetup &setup(int unit) const { return m_setup.units[unit]; }
    const std::vector<Charm> &charms() const { return m_setup.charms; }
    const Rules &rules() const { return m_rules; }
    Terrain &terrain() { return m_terrain; }
    Stance stanceOf(int unit) const;

    int occupantOf(Square square) const { return m_state.occupants[m_terrain.indexOf(square)]; }
    bool areFriends(int one, int other) const
    {
        return m_fighters[one].side == m_fighters[other].side;
    }
    int &pool(int unit, int which) { return m_state.pools[unit * m_poolCount + which]; }
    int &readyIn(int unit, const Move &move)
    {
        return m_state.readyIn[m_fighters[unit].firstMove + move.cooldown];
    }
    int &potionsLeft(int unit, int potion)
    {
        return m_state.potions[setup(unit).firstPotion + potion];
    }
    bool isCharmed(int unit, int charm) const
    {
        return m_state.charmedUntil[unit * charms().size() + charm] > 0;
    }

    /// The square must be empty.
    void moveTo(int unit, Square square);
    /// One who falls leaves its square.
    void changeHealth(int unit, int change);
    void setRolledLuck(int unit, int luck);
    void charm(int unit, int which, int lastRound);
    /// Ends the charms for which this round was the last.
    void wearOff(int round, AnyObserver &observer);

    /// None while two sides stand.
    std::optional<FightOutcome> outcomeIn(int round) const;

private:
    void reckon(int unit);

    const std::vector<PreparedFighter> &m_fighters;
    const Rules &m_rules;
    const LuckRules &m_luckRules = m_rules.parts.get<LuckRules>();
    const int m_poolCount;
    const GridSetup m_setup;
    Terrain m_terrain;
    Data m_state;
};

} // namespace skillwright
