#pragma once

#include "engine/combat/any_dice.h"
#include "systems/grid/engine/grid_state.h"

namespace skillwright {

/// What comes of each action when its time comes, as things then stand.
class Manoeuvres
{
public:
    Manoeuvres(Arena &arena, GridState &gridState, AnyObserver &observer);

    /// Returns whether anyone fell.
    bool carryOut(AnyDice &dice, const Action &action, int round);

private:
    /// Each does nothing but say why, if it is hindered.
    std::optional<Hindrance> step(AnyDice &dice, const Action &action);
    std::optional<Hindrance> attack(AnyDice &dice, const Action &action);
    std::optional<Hindrance> drink(const Action &action);

    void strike(AnyDice &dice, ActionKey key, int move, int victim, BlowReport report);
    Square chooseGuard(int attacker, const Move &move, int victim, GridBlow &blow);
    std::optional<Square> roomToDodge(int attacker, int victim, const GridBlow &blow);
    void learn(ActionKey key, int move, int victim, StrikeResult result, const GridBlow &blow);

    Arena &m_arena;
    GridState &m_gridState;
    Terrain &m_terrain;
    AnyObserver &m_observer;
    const Rules &m_rules;
    const GridRules &m_gridRules = m_rules.parts.get<GridRules>();
    const LuckRules &m_luckRules = m_rules.parts.get<LuckRules>();
    int m_round = 1;
    bool m_hasFallen = false;
    std::vector<int> m_caught;
};

} // namespace skillwright
