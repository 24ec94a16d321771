#pragma once

#include "engine/combat/observer.h"
#include "engine/content/condition.h"

namespace skillwright {

/// As much of an event as a pattern can ask about. Silent fights and logs both yield these.
struct Happening
{
    std::optional<EventKind> kind;
    int fighter = 0;
    int round = 0;
    std::string_view skill;
    int amount = 0;
    std::string_view move;
    std::optional<int> target;
    std::string_view defence;
    // An attack has one of these, and may be of more kinds.
    const AttackReport *report = nullptr;
    const AttackEvent *attack = nullptr;

    static Happening of(const Event &event);

    bool is(EventKind wanted) const;
};

/// The steps that a pattern names. Throws an Error if it names some and there are none.
std::vector<NamedStep> stepsSoughtBy(const EventPattern &pattern, const Encounter &encounter);

/// By fighter, whether it goes by the name. An empty name is everyone's.
std::vector<bool> fightersCalled(const std::string &name, const Encounter &encounter);

/// Follows one fight's events, and tells whether they are as a condition asks.
class ConditionCounter
{
public:
    /// Throws an Error if the condition names a fighter or a step that is not there.
    ConditionCounter(const FightCondition &condition, const Encounter &encounter);

    bool wantsSteps() const { return !m_event.steps.empty() || !m_after.steps.empty(); }
    void see(const Happening &happening);
    void see(const StepTaken &step);

    /// Whether all that is to happen has. What is not to happen may do so yet.
    bool hasAllThatComes() const
    {
        return m_isCounting && (!m_event.pattern.kind || m_isWithout || m_reached >= m_wanted);
    }
    bool isMet() const { return hasAllThatComes() && !(m_isWithout && m_reached >= m_wanted); }
    void restart();

private:
    struct Matcher
    {
        Matcher(const EventPattern &sought, const Encounter &encounter);

        bool matches(const Happening &happening) const;
        /// Null unless it is one of those sought, whatever it gave.
        const NamedStep *find(const StepTaken &step) const;
        bool matches(const StepTaken &step) const;

        EventPattern pattern;
        std::vector<bool> fighters;
        std::vector<bool> targets;
        std::vector<NamedStep> steps;
    };

    void count(int fighter);

    Matcher m_event;
    Matcher m_after;
    int m_wanted;
    bool m_inARow;
    bool m_isWithout;
    std::vector<int> m_counts;
    std::vector<int> m_fallen;
    int m_reached = 0;
    bool m_isCounting = false;
};

/// Tells a counter of a fight that is not logged.
class ConditionObserver : public Unobserved
{
public:
    ConditionObserver(const Arena &arena, ConditionCounter &counter)
        : m_arena(arena)
        , m_counter(counter)
    {}

    void attack(const AttackReport &report);
    void fell(int round, int fighter) { m_counter.see(Happening{outKind, fighter, round}); }
    void cameOrWent(int round, int fighter, PresenceEvent what)
    {
        m_counter.see(Happening::of({round, fighter, what}));
    }
    void happened(int fighter, EventKind kind) { m_counter.see(Happening{kind, fighter}); }
    void learned(int round, const std::vector<FighterGain> &gains);
    bool wantsSteps() const { return m_counter.wantsSteps(); }
    void took(const StepTaken &step) { m_counter.see(step); }

private:
    const Arena &m_arena;
    ConditionCounter &m_counter;
};

} // namespace skillwright
