#pragma once

#include "systems/speed/engine/actions.h"

#include <span>

namespace skillwright {

/// Decides who acts when, in all three modes, under the systems of speed combat.
///
/// A step is one action, one fate point spent, one intervention, a round's initiative, or a
/// round's end. Scripts count them, so that is part of what a replay means.
class SpeedScheduler
{
public:
    /// One fighter's time.
    struct Lane
    {
        int actions = 0; ///< in this round
        int initiative = 0;
        // These are for real time.
        bool isBusy = false;
        Intent intent; ///< counts only while it is busy
        int began = 0;
        int due = 0; ///< the tick at which it is done
    };
    struct Clock
    {
        int steps = 0;
        int round = 1;
        int tick = 0;
        CombatMode mode = roundsMode;
        CombatMode nextMode = roundsMode;
        bool needsInitiative = false;
        int turn = 0;  ///< a position in the order, while fighters take turns
        int spent = 0; ///< of that turn's points
        std::vector<int> order;
        std::vector<Lane> lanes;
    };
    /// All that a fight remembers from one step to the next, apart from what is learned.
    struct State
    {
        Clock clock;
        SpeedState::Data speedState;
        Actions::State actions;
    };

    SpeedScheduler(Arena &arena, AnyObserver &observer);
    SpeedScheduler(const SpeedScheduler &) = delete;
    SpeedScheduler &operator=(const SpeedScheduler &) = delete;

    void start();
    /// If an intervention is for this step, it is the step.
    void step(AnyDice &dice, std::span<const Intervention> interventions = {});
    FightOutcome finish(AnyDice &dice);

    bool isOver() const { return m_speedState.state().outcome || m_clock.round > m_maxRounds; }
    /// Once it is over.
    FightOutcome outcome() const;
    int healthOf(int fighter) const { return m_speedState[fighter].health; }
    /// For an event that is being reported. It has the cost of the action in hand.
    SpeedStamp stampOf(int fighter) const;

    State state() const { return {m_clock, m_speedState.state(), m_actions.state()}; }
    void load(const State &state);

private:
    /// The action in hand.
    struct Outlay
    {
        int began = 0;
        int cost = 0;
        int pointsLeft = 0;
    };

    void intervene(const Intervention &intervention);
    void switchMode(CombatMode mode);
    void rollInitiative(AnyDice &dice);
    bool actInTurn(AnyDice &dice);
    bool actInRealTime(AnyDice &dice);
    void begin(int fighter);
    int nextToEnd();
    void carryOut(AnyDice &dice, int fighter, const Intent &intent);
    void endRound();

    Arena &m_arena;
    AnyObserver &m_observer;
    const Rules &m_rules;
    const SpeedRules &m_speedRules = m_rules.parts.get<SpeedRules>();
    const int m_maxRounds;
    const int m_ticks;
    const bool m_hasModes;
    SpeedState m_speedState;
    Actions m_actions;
    Clock m_clock;
    Outlay m_outlay;
    State m_opening;
};

} // namespace skillwright
