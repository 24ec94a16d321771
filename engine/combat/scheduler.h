#pragma once

#include "engine/combat/rounds.h"
#include "engine/speed/speed_scheduler.h"

#include <variant>

namespace skillwright {

/// A fight between two steps, as either scheduler has it.
using SchedulerState = std::variant<FightState, SpeedScheduler::State>;

/// Runs fights in whatever mode their rules have. Without speed combat that is plain rounds, which
/// have a scheduler of their own, for speed and for the exact solver.
template<class Observer>
class Scheduler
{
public:
    Scheduler(Arena &arena, Observer &observer)
        : m_observer(observer)
    {
        if (arena.encounter().rules.hasSpeedCombat())
            m_speed.emplace(arena, m_observer);
        else
            m_rounds.emplace(arena, observer);
    }

    /// A whole fight.
    FightOutcome run(KeyedDice dice)
    {
        start();
        return finish(dice);
    }

    void start() { m_rounds ? m_rounds->start() : m_speed->start(); }

    template<class Dice>
    void step(Dice &dice, std::span<const Intervention> interventions)
    {
        DiceOf any(dice);
        m_rounds ? m_rounds->step(dice) : m_speed->step(any, interventions);
    }

    /// Takes all the steps that are left.
    FightOutcome finish(KeyedDice dice)
    {
        if (m_rounds)
            return m_rounds->finish(dice);
        DiceOf any(dice);
        return m_speed->finish(any);
    }

    bool isOver() const { return m_rounds ? m_rounds->isOver() : m_speed->isOver(); }
    /// Once it is over.
    FightOutcome outcome() const { return m_rounds ? m_rounds->outcome() : m_speed->outcome(); }
    int healthOf(int fighter) const
    {
        return m_rounds ? m_rounds->healthOf(fighter) : m_speed->healthOf(fighter);
    }
    std::optional<Beat> beatOf(int fighter) const
    {
        return m_rounds ? std::nullopt : std::optional(m_speed->beatOf(fighter));
    }

    SchedulerState state() const
    {
        if (m_speed)
            return m_speed->state();
        FightState state;
        m_rounds->saveTo(state);
        return state;
    }
    void load(const SchedulerState &state)
    {
        m_rounds ? m_rounds->load(std::get<FightState>(state))
                 : m_speed->load(std::get<SpeedScheduler::State>(state));
    }

private:
    ObserverOf<Observer> m_observer;
    std::optional<RoundScheduler<Observer>> m_rounds;
    std::optional<SpeedScheduler> m_speed;
};

} // namespace skillwright
