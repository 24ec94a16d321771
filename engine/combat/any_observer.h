#pragma once

#include "engine/combat/observer.h"

namespace skillwright {

/// An observer of any kind, as AnyDice are dice.
class AnyObserver
{
public:
    virtual ~AnyObserver() = default;
    virtual void initiative(ActionKey action, int roll, int bonus) = 0;
    virtual void offHand(ActionKey action, CheckRoll check, int injury) = 0;
    virtual void paid(int poolLeft) = 0;
    virtual void attack(const AttackReport &report) = 0;
    virtual void learned(int round, const std::vector<FighterGain> &gains) = 0;
    virtual void noted(const NoteReport &report) = 0;
    virtual void planned(int round, int unit) = 0;
    virtual void manoeuvred(int round, int unit, const TacticEvent &event) = 0;
    virtual void marched(int round, int fighter, const WaveEvent &event) = 0;
    /// Other than by an attack, whose report tells that.
    virtual void fell(int round, int fighter) = 0;
};

template<class Observer>
class ObserverOf final : public AnyObserver
{
public:
    explicit ObserverOf(Observer &observer)
        : m_observer(observer)
    {}

    void initiative(ActionKey action, int roll, int bonus) override
    {
        m_observer.initiative(action, roll, bonus);
    }
    void offHand(ActionKey action, CheckRoll check, int injury) override
    {
        m_observer.offHand(action, check, injury);
    }
    void paid(int poolLeft) override { m_observer.paid(poolLeft); }
    void attack(const AttackReport &report) override { m_observer.attack(report); }
    void learned(int round, const std::vector<FighterGain> &gains) override
    {
        m_observer.learned(round, gains);
    }
    void noted(const NoteReport &report) override { m_observer.noted(report); }
    void planned(int round, int unit) override { m_observer.planned(round, unit); }
    void manoeuvred(int round, int unit, const TacticEvent &event) override
    {
        m_observer.manoeuvred(round, unit, event);
    }
    void marched(int round, int fighter, const WaveEvent &event) override
    {
        m_observer.marched(round, fighter, event);
    }
    void fell(int round, int fighter) override { m_observer.fell(round, fighter); }

private:
    Observer &m_observer;
};

} // namespace skillwright
