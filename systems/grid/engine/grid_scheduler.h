#pragma once

#include "systems/grid/engine/manoeuvres.h"
#include "systems/grid/engine/policy.h"

namespace skillwright {

/// The `simultaneous` mode: everyone plans, and then all actions happen in one sorted order.
///
/// A step is the opening rolls of luck, a round's planning, one action, or a round's end.
class GridScheduler
{
public:
    enum class Phase { Opening, Planning, Acting };
    struct Clock
    {
        int round = 1;
        Phase phase = Phase::Opening;
        std::vector<Action> queue;
        int done = 0; ///< of the queue
        std::optional<FightOutcome> outcome;
    };
    /// All that a battle remembers from one step to the next, apart from what is learned.
    struct State
    {
        Clock clock;
        GridState::Data gridState;
    };

    GridScheduler(Arena &arena, AnyObserver &observer);
    GridScheduler(const GridScheduler &) = delete;
    GridScheduler &operator=(const GridScheduler &) = delete;

    void start();
    void step(AnyDice &dice);
    FightOutcome finish(AnyDice &dice);

    bool isOver() const { return m_clock.outcome || m_clock.round > m_maxRounds; }
    /// Once it is over.
    FightOutcome outcome() const
    {
        return m_clock.outcome.value_or(FightOutcome{.rounds = m_maxRounds});
    }
    int healthOf(int unit) const { return m_gridState[unit].health; }

    // These are for an event that is being reported.
    GridStamp stampOf(int unit) const { return {m_inHand, m_gridState.stanceOf(unit)}; }
    PlanEvent planOf(int unit) const;

    State state() const { return {m_clock, m_gridState.state()}; }
    void load(const State &state);

private:
    void rollLuck(AnyDice &dice);
    void planRound(AnyDice &dice);
    void beginSide(int first);
    void plan(AnyDice &dice, int unit);
    void act(AnyDice &dice);
    const std::vector<Action> *ordersOf(int unit) const;
    std::string nameOf(const Action &action) const;

    Arena &m_arena;
    AnyObserver &m_observer;
    const Rules &m_rules;
    const GridRules &m_gridRules = m_rules.parts.get<GridRules>();
    const int m_maxRounds;
    GridState m_gridState;
    Policy m_policy;
    Manoeuvres m_manoeuvres;
    Clock m_clock;
    int m_inHand = GridStamp::noAction;
    State m_opening;
};

} // namespace skillwright
