#pragma once

#include "systems/grid/engine/grid_state.h"

namespace skillwright {

/// What a unit does in a round for which it has no orders. It throws no dice, and goes by where
/// everyone stands as the round begins. docs/tactics.md states it.
class Policy
{
public:
    explicit Policy(GridState &gridState);

    /// Before each side's first unit plans. A side's units keep out of each other's way.
    void beginSide() { ++m_planning; }
    /// Has the others keep out of where a unit's actions take it.
    void claim(Square from, std::span<const Action> actions);
    /// Adds the unit's actions, which may be fewer than it has.
    void plan(int unit, int round, std::vector<Action> &actions);

private:
    /// How things would stand after what has been planned so far.
    struct Sketch
    {
        int unit = 0;
        int round = 0;
        int foe = 0;
        Square square;
        int number = 0; ///< of the action in hand
    };

    /// The actions, a bit for each, after which some friend means to stand in a square.
    struct Claim
    {
        std::uint64_t planning = 0;
        unsigned actions = 0;
    };

    int foeOf(int unit);
    bool canHarm(int unit, int move, int foe) const;
    int adjacentFoe(int unit, Square square);
    bool isWary(int unit);
    bool isFree(const Sketch &sketch, Square square) const;
    int rangeToKeep(const Sketch &sketch) const;

    std::optional<Action> potion(const Sketch &sketch);
    std::optional<Action> retreat(const Sketch &sketch);
    std::optional<Action> plannedStep(const Sketch &sketch);
    std::optional<Square> aimOf(const Sketch &sketch, int move);
    bool suits(const Sketch &sketch, int move, int target);
    std::optional<Action> attackOrAdvance(const Sketch &sketch);

    GridState &m_gridState;
    Terrain &m_terrain;
    std::uint64_t m_planning = 0;
    std::vector<Claim> m_claims; ///< by square
    std::vector<int> m_pools;    ///< what the unit in hand would have left
    std::vector<int> m_spent;    ///< and the skills that it will not use again in this round
};

} // namespace skillwright
