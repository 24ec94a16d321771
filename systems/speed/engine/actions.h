#pragma once

#include "systems/speed/engine/speed_attack_hooks.h"
#include "systems/speed/engine/speed_state.h"

namespace skillwright {

/// What a fighter means to do next.
struct Intent
{
    static constexpr int stride = -1;
    static constexpr int reel = -2;

    int move = 0; ///< one of the fighter's, or one of those two
    int cost = 0; ///< in action points; 0 for a whole turn

    int costOr(int wholeTurn) const { return cost > 0 ? cost : wholeTurn; }
};

/// What fighters do in speed combat, and how it comes out. When they do it is the scheduler's
/// business, so every mode has these same rules.
class Actions
{
public:
    struct State
    {
        std::vector<int> pools;   ///< fighter after fighter; Fatigue is in the bodies instead
        std::vector<int> readyIn; ///< by move
        std::vector<int> wear;    ///< by move
        std::vector<char> isSprung;
        std::vector<char> isObeyed; ///< by fate order, fighter after fighter
    };

    Actions(Arena &arena, SpeedState &speedState, AnyObserver &observer);

    const State &state() const { return m_state; }
    void load(const State &state) { m_state = state; }

    /// Spends a point by the first of the fighter's orders that is due, if there is one.
    bool obeyFateOrder(int fighter, int round)
    {
        return m_speedState[fighter].fatePoints > 0 && tryFateOrders(fighter, round);
    }
    /// The same, for any of the unconscious, who have no action to do it before.
    bool obeyFateOrderOfFainted(int round)
    {
        return !m_state.isObeyed.empty() && tryFateOrdersOfFainted(round);
    }
    Intent intentOf(int fighter, int round);
    void carryOut(AnyDice &dice, ActionKey action, const Intent &intent);

private:
    bool tryFateOrders(int fighter, int round);
    bool tryFateOrdersOfFainted(int round);
    int foeOf(int fighter) const;
    int distance(int one, int other) const;
    int patientOf(int healer) const;
    int &poolFor(int fighter, const Move &move);
    void useMove(AnyDice &dice, ActionKey action, int move);
    void tryOffHand(AnyDice &dice, ActionKey action);
    void attack(AnyDice &dice, ActionKey action, int move, int foe);
    void afflict(int attacker, const Move &move, int victim, int damage,
                 const SpeedAttackReport &details);
    void backfire(AnyDice &dice, ActionKey action, int move, const SpeedAttackReport &details);
    void stride(AnyDice &dice, ActionKey action);
    std::optional<int> trapAhead(int fighter, int direction, int paces) const;
    void spring(AnyDice &dice, ActionKey action, int trap);

    Arena &m_arena;
    const std::vector<PreparedFighter> &m_fighters;
    const Encounter &m_encounter;
    const Rules &m_rules;
    const FatigueRules &m_fatigueRules = m_rules.parts.get<FatigueRules>();
    const SpeedRules &m_speedRules = m_rules.parts.get<SpeedRules>();
    const CriticalRules &m_criticalRules = m_rules.parts.get<CriticalRules>();
    const SaveRules &m_saveRules = m_rules.parts.get<SaveRules>();
    const int m_fatiguePool = fatiguePoolIn(m_rules);
    SpeedState &m_speedState;
    AnyObserver &m_observer;
    const int m_criticalDie = criticalDieOf(m_rules);
    const bool m_hasAilments = m_rules.has(ailmentsSystem);
    const DiceSum m_selfDamage;
    std::vector<int> m_firstOrders; ///< each fighter's place in State::isObeyed
    State m_state;
};

} // namespace skillwright
