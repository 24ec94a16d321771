#pragma once

#include "engine/combat/any_observer.h"
#include "engine/combat/events.h"
#include "systems/speed/engine/speed_events.h"
#include "systems/speed/engine/speed_rules.h"
#include "systems/speed/engine/vitals.h"

namespace skillwright {

/// Everyone's health, Fatigue, ailments and fate, and all that can befall them. Each change is
/// reported as it is made.
class SpeedState
{
public:
    struct Body : Vitals
    {
        int injury = 0;
        int poisoner = 0;           ///< whose deed a death by poison is
        bool isInterrupted = false; ///< what it had begun is lost
    };
    struct Data
    {
        std::vector<Body> speedState;
        std::vector<char> isBeaten; ///< by side
        std::optional<FightOutcome> outcome;
    };

    /// For a harm that is nobody's deed.
    static constexpr int nobody = -1;

    SpeedState(const Arena &arena, AnyObserver &observer);

    const Data &state() const { return m_state; }
    void load(const Data &state) { m_state = state; }
    Body &operator[](int fighter) { return m_state.speedState[fighter]; }
    const Body &operator[](int fighter) const { return m_state.speedState[fighter]; }
    /// Of the reports from now on.
    void setRound(int round) { m_round = round; }
    void note(SpeedReport report) const;

    /// These two only change the number. What follows from it waits for settle().
    void changeHealth(int fighter, int change);
    void tire(int fighter, int amount)
    {
        (*this)[fighter].fatigue = std::max((*this)[fighter].fatigue - amount, 0);
    }
    /// Tells of a death other than by an attack, or else lets the exhausted faint.
    void settle(int fighter, int killer = nobody)
    {
        if ((*this)[fighter].health == 0)
            die(fighter, killer);
        else if (m_hasFatigue && (*this)[fighter].fatigue == 0)
            knockOut(fighter);
    }
    void creditKill(int killer, int victim);

    void poison(int fighter, int amount, int poisoner);
    void stun(int fighter, int turns);
    void knockOut(int fighter);
    /// False, and nothing changes, if the point cannot be spent.
    bool spendFate(int fighter, FateUse use);
    /// Poison works, and Fatigue comes back.
    void endRound();
    /// A side with nobody conscious has lost, and the last side left has won.
    void judge();

private:
    void die(int fighter, int killer);
    void rest(int fighter);
    void wakeIfRested(int fighter);

    const std::vector<PreparedFighter> &m_fighters;
    const Encounter &m_encounter;
    const Rules &m_rules;
    AnyObserver &m_observer;
    const bool m_hasFatigue;
    Data m_state;
    int m_round = 1;
};

/// How a fighter enters the fight.
Vitals openingVitals(const Combatant &fighter, const Encounter &encounter, int maxHealth,
                     int maxFatigue);

} // namespace skillwright
