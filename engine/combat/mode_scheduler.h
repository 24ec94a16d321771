#pragma once

#include "engine/combat/any_dice.h"
#include "engine/combat/any_observer.h"
#include "engine/combat/events.h"
#include <any>
#include <span>

namespace skillwright {

/// Runs any number of fights in a rule system's mode.
class ModeScheduler
{
public:
    virtual ~ModeScheduler() = default;

    virtual void start() = 0;
    virtual void step(AnyDice &dice, std::span<const Intervention> interventions) = 0;
    /// Takes all the steps that are left. Batches call this, once a fight.
    virtual FightOutcome finish(AnyDice &dice) = 0;
    virtual bool isOver() const = 0;
    /// Once it is over.
    virtual FightOutcome outcome() const = 0;
    virtual int healthOf(int fighter) const = 0;
    /// For a mode in which a side has lives to lose.
    virtual std::optional<int> lives() const { return std::nullopt; }

    /// All that a fight remembers from one step to the next, apart from what is learned.
    virtual std::any save() const = 0;
    virtual void restore(const std::any &state) = 0;

    // These are called only while a fight is logged.
    virtual void stamp(Event &event, const FightLog &log) const = 0;
    /// Adds what the report's details tell.
    virtual void complete(AttackEvent &event, const AttackReport &report,
                          const PreparedAttack &numbers) const = 0;
    /// For a mode whose attacks the arena does not prepare.
    virtual PreparedAttack numbersOf(const AttackReport &) const { return {}; }
};

/// Passes the running of fights on to a class that has functions of the same names, and a State.
template<class Runner>
class RunningWith : public ModeScheduler
{
public:
    RunningWith(Arena &arena, AnyObserver &observer)
        : m_arena(arena)
        , m_runner(arena, observer)
    {}

    void start() override { m_runner.start(); }
    void step(AnyDice &dice, std::span<const Intervention> interventions) override
    {
        if constexpr (requires { m_runner.step(dice, interventions); })
            m_runner.step(dice, interventions);
        else
            m_runner.step(dice);
    }
    FightOutcome finish(AnyDice &dice) override { return m_runner.finish(dice); }
    bool isOver() const override { return m_runner.isOver(); }
    FightOutcome outcome() const override { return m_runner.outcome(); }
    int healthOf(int fighter) const override { return m_runner.healthOf(fighter); }
    std::any save() const override { return m_runner.state(); }
    void restore(const std::any &state) override
    {
        m_runner.load(std::any_cast<const typename Runner::State &>(state));
    }

protected:
    const Arena &m_arena;
    Runner m_runner;
};

} // namespace skillwright
