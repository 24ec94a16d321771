#pragma once

#include "engine/combat/rounds.h"
#include "engine/speed/speed_scheduler.h"
#include "engine/tactics/grid_scheduler.h"
#include "engine/waves/wave_scheduler.h"

#include <variant>

namespace skillwright {

/// A fight between two steps, as its scheduler has it.
using SchedulerState =
    std::variant<FightState, SpeedScheduler::State, GridScheduler::State, WaveScheduler::State>;

/// Runs fights in whatever mode their rules have. Without speed combat or a map that is plain
/// rounds, which have a scheduler of their own, for speed and for the exact solver.
template<class Observer>
class Scheduler
{
    /// Calls `visit` with the one that is in use.
    template<class Self, class Visit>
    static decltype(auto) withChosen(Self &self, Visit visit)
    {
        if (self.m_rounds)
            return visit(*self.m_rounds);
        if (self.m_speed)
            return visit(*self.m_speed);
        return self.m_grid ? visit(*self.m_grid) : visit(*self.m_waves);
    }

public:
    Scheduler(Arena &arena, Observer &observer)
        : m_observer(observer)
    {
        if (arena.encounter().isOnGrid())
            m_grid.emplace(arena, m_observer);
        else if (arena.encounter().isInWaves())
            m_waves.emplace(arena, m_observer);
        else if (arena.encounter().rules.hasSpeedCombat())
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

    void start()
    {
        withChosen(*this, [](auto &chosen) { chosen.start(); });
    }

    template<class Dice>
    void step(Dice &dice, std::span<const Intervention> interventions)
    {
        DiceOf any(dice);
        if (m_rounds)
            m_rounds->step(dice);
        else if (m_speed)
            m_speed->step(any, interventions);
        else
            m_grid ? m_grid->step(any) : m_waves->step(any);
    }

    /// Takes all the steps that are left.
    FightOutcome finish(KeyedDice dice)
    {
        if (m_rounds)
            return m_rounds->finish(dice);
        DiceOf any(dice);
        if (m_speed)
            return m_speed->finish(any);
        return m_grid ? m_grid->finish(any) : m_waves->finish(any);
    }

    bool isOver() const
    {
        return withChosen(*this, [](const auto &chosen) { return chosen.isOver(); });
    }
    /// Once it is over.
    FightOutcome outcome() const
    {
        return withChosen(*this, [](const auto &chosen) { return chosen.outcome(); });
    }
    int healthOf(int fighter) const
    {
        return withChosen(*this, [=](const auto &chosen) { return chosen.healthOf(fighter); });
    }

    /// None unless it is a defence battle.
    std::optional<int> lives() const
    {
        return m_waves ? std::optional(m_waves->lives()) : std::nullopt;
    }

    std::optional<Beat> beatOf(int fighter) const
    {
        return m_speed ? std::optional(m_speed->beatOf(fighter)) : std::nullopt;
    }
    /// Null in the other modes.
    const GridScheduler *grid() const { return m_grid ? &*m_grid : nullptr; }

    const WaveScheduler *waves() const { return m_waves ? &*m_waves : nullptr; }

    SchedulerState state() const
    {
        if (m_waves)
            return m_waves->state();
        if (!m_rounds)
            return m_speed ? SchedulerState(m_speed->state()) : m_grid->state();
        FightState state;
        m_rounds->saveTo(state);
        return state;
    }

    void load(const SchedulerState &state)
    {
        std::visit(Overloaded{[this](const FightState &saved) { m_rounds->load(saved); },
                              [this](const SpeedScheduler::State &saved) { m_speed->load(saved); },
                              [this](const GridScheduler::State &saved) { m_grid->load(saved); },
                              [this](const WaveScheduler::State &saved) { m_waves->load(saved); }},
                   state);
    }

private:
    ObserverOf<Observer> m_observer;
    std::optional<RoundScheduler<Observer>> m_rounds;
    std::optional<SpeedScheduler> m_speed;
    std::optional<GridScheduler> m_grid;
    std::optional<WaveScheduler> m_waves;
};

} // namespace skillwright
