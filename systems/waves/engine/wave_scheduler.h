#pragma once

#include "engine/combat/any_dice.h"
#include "engine/combat/events.h"
#include "systems/waves/engine/commander.h"

namespace skillwright {

/// The `waves` mode. A step is a tick, in which enemies walk and come, wounds bleed, defenders and
/// then enemies attack, and last of all energy is spent. So an order that is given at some moment
/// acts on what was to be seen then.
class WaveScheduler
{
public:
    using State = WaveState::Data;

    WaveScheduler(const Arena &arena, AnyObserver &observer);
    WaveScheduler(const WaveScheduler &) = delete;
    WaveScheduler &operator=(const WaveScheduler &) = delete;

    void start() { m_waveState.state = m_opening; }
    void step(AnyDice &dice);
    FightOutcome finish(AnyDice &dice);
    bool isOver() const { return winner() || m_waveState.round() > m_waveState.scenario.maxRounds; }
    /// Once it is over.
    FightOutcome outcome() const
    {
        return {winner(), (m_waveState.state.tick + ticksASecond - 1) / ticksASecond};
    }
    int healthOf(int fighter) const { return m_waveState.state.health[fighter]; }
    int lives() const { return m_waveState.state.lives; }

    // These are for an event that is being reported.
    WaveStamp stampOf(int fighter) const { return m_waveState.stampOf(fighter); }
    PreparedAttack numbersOf(const AttackReport &report) const;

    State state() const { return m_waveState.state; }
    void load(const State &state) { m_waveState.state = state; }

private:
    std::optional<int> winner() const;
    void march();
    void bleed();
    void defend(AnyDice &dice, int defender);
    void assail(AnyDice &dice, WaveState::Enemy &enemy);
    void strikeEnemy(AnyDice &dice, int defender, int art, WaveState::Enemy &enemy);
    /// `nth` is the enemy's, whichever end of the blow it is at.
    AttackReport resolve(AnyDice &dice, int attacker, int art, int boost, int target, int nth);

    const Arena &m_arena;
    AnyObserver &m_observer;
    WaveState m_waveState;
    Commander m_commander;
    const State m_opening;
};

} // namespace skillwright
