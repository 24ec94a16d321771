#pragma once

#include "engine/combat/observer.h"

namespace skillwright {

class Recorder;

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
    virtual void happened(int fighter, EventKind kind) = 0;
    /// Other than by an attack, whose report tells that.
    virtual void fell(int round, int fighter) = 0;
    virtual void cameOrWent(int round, int fighter, PresenceEvent what) = 0;
    virtual bool wantsSteps() const = 0;
    virtual void took(const StepTaken &step) = 0;

    /// Null unless the fight is being logged. A scheduler adds its own events to it.
    Recorder *recorder = nullptr;
};

template<class Observer>
class ObserverOf final : public AnyObserver
{
public:
    explicit ObserverOf(Observer &observer)
        : m_observer(observer)
    {
        if constexpr (std::is_same_v<Observer, Recorder>)
            recorder = &observer;
    }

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
    void happened(int fighter, EventKind kind) override { m_observer.happened(fighter, kind); }
    void fell(int round, int fighter) override { m_observer.fell(round, fighter); }
    void cameOrWent(int round, int fighter, PresenceEvent what) override
    {
        m_observer.cameOrWent(round, fighter, what);
    }

    bool wantsSteps() const override { return m_observer.wantsSteps(); }
    void took(const StepTaken &step) override { m_observer.took(step); }

private:
    Observer &m_observer;
};

} // namespace skillwright
