#pragma once

#include "engine/combat/mode_scheduler.h"
#include "engine/combat/scripted_dice.h"

namespace skillwright {

/// Turns a scheduler's reports into events, with the reason for every number.
class Recorder : public Unobserved
{
public:
    Recorder(const Arena &arena, ScriptedDice &dice, FightLog &log)
        : m_arena(arena)
        , m_dice(dice)
        , m_log(log)
    {}

    void setScheduler(const ModeScheduler *scheduler) { m_scheduler = scheduler; }

    void initiative(ActionKey action, int roll, int bonus);
    void offHand(ActionKey action, CheckRoll check, int injury);
    void paid(int poolLeft) { m_poolLeft = poolLeft; }
    void attack(const AttackReport &report);
    void fell(int round, int fighter) { add({round, fighter, OutEvent{}}); }
    void cameOrWent(int round, int fighter, PresenceEvent what) { add({round, fighter, what}); }
    void learned(int round, const std::vector<FighterGain> &gains);

    /// The dice that have been thrown since it was last called.
    std::vector<Roll> takeThrown() { return m_dice.takeThrown(); }
    /// With the dice that decided it.
    void add(Event event, const std::vector<Roll> &rolls = {});

private:
    const Arena &m_arena;
    ScriptedDice &m_dice;
    FightLog &m_log;
    const ModeScheduler *m_scheduler = nullptr;
    std::optional<int> m_poolLeft;
};

std::vector<Event> eventsOfLearning(const std::vector<FighterGain> &gains, int round);

Check explained(CheckRoll check, Terms terms, int injury);
DamageRoll damageRoll(const std::vector<Roll> &rolls, const std::string &text, const DiceSum &sum,
                      const Terms &terms, int amount);

} // namespace skillwright
