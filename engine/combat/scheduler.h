#pragma once

#include "engine/combat/mode_scheduler.h"
#include "engine/combat/rounds.h"

#include <variant>

namespace skillwright {

/// A fight between two steps, as its scheduler has it. In plain rounds it is a FightState.
using SchedulerState = std::any;

/// Runs fights in whatever mode they have. Plain rounds have a scheduler that is a template, for
/// speed and for the exact solver.
template<class Observer>
class Scheduler
{
public:
    Scheduler(Arena &arena, Observer &observer)
        : m_observer(observer)
        , m_other(arena.encounter().mode().makeScheduler(arena, m_observer))
    {
        if (!m_other)
            m_rounds.emplace(arena, observer);
    }

    /// A whole fight.
    FightOutcome run(KeyedDice dice)
    {
        start();
        return finish(dice);
    }

    void start() { m_rounds ? m_rounds->start() : m_other->start(); }

    template<class Dice>
    void step(Dice &dice, std::span<const Intervention> interventions)
    {
        DiceOf any(dice);
        m_rounds ? m_rounds->step(dice) : m_other->step(any, interventions);
    }

    /// Takes all the steps that are left.
    FightOutcome finish(KeyedDice dice)
    {
        if (m_rounds)
            return m_rounds->finish(dice);
        DiceOf any(dice);
        return m_other->finish(any);
    }

    bool isOver() const { return m_rounds ? m_rounds->isOver() : m_other->isOver(); }
    /// Once it is over.
    FightOutcome outcome() const { return m_rounds ? m_rounds->outcome() : m_other->outcome(); }
    int healthOf(int fighter) const
    {
        return m_rounds ? m_rounds->healthOf(fighter) : m_other->healthOf(fighter);
    }
    std::optional<int> lives() const { return m_rounds ? std::nullopt : m_other->lives(); }
    /// Null in plain rounds.
    const ModeScheduler *ofMode() const { return m_other.get(); }

    SchedulerState state() const
    {
        if (!m_rounds)
            return m_other->save();
        FightState state;
        m_rounds->saveTo(state);
        return state;
    }

    void load(const SchedulerState &state)
    {
        m_rounds ? m_rounds->load(std::any_cast<const FightState &>(state))
                 : m_other->restore(state);
    }

private:
    ObserverOf<Observer> m_observer;
    std::unique_ptr<ModeScheduler> m_other;
    std::optional<RoundScheduler<Observer>> m_rounds;
};

} // namespace skillwright
