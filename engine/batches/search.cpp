#include "engine/batches/search.h"

#include "engine/batches/fight_queue.h"
#include "engine/batches/happenings.h"
#include "engine/combat/scheduler.h"
#include "engine/combat/scripted_dice.h"
#include "engine/combat/system_event_type.h"
#include "engine/core/text.h"

#include <atomic>
#include <ranges>

namespace skillwright {

namespace {

/// Runs fights without a log, and tells whether each meets a condition. One thread only.
class Sieve
{
public:
    Sieve(const Encounter &encounter, const FightCondition &condition)
        : m_condition(condition)
        , m_winner(condition.winner.empty() ? std::nullopt
                                            : std::optional(encounter.sideCalled(condition.winner)))
        , m_watched(fightersCalled(condition.healthOf, encounter))
        , m_arena(encounter)
        , m_counter(condition, encounter)
        , m_observer(m_arena, m_counter)
        , m_scheduler(m_arena, m_observer)
    {}

    bool passes(KeyedDice dice)
    {
        m_counter.restart();
        m_scheduler.run(dice);
        return isMet();
    }

    bool passes(const FightScript &script)
    {
        for (ScriptedDice dice(script); !m_scheduler.isOver(); dice.takeThrown())
            m_scheduler.step(dice, script.interventions);
        return isMet();
    }

    int lastRounds() const { return m_scheduler.outcome().rounds; }

private:
    bool isMet() const
    {
        const FightOutcome outcome = m_scheduler.outcome();
        const auto hasThatHealth = [&](int fighter) {
            return m_watched[fighter] && m_condition.health.holds(m_scheduler.healthOf(fighter));
        };
        return m_counter.isMet()
               && (outcome.winner == m_winner || (!m_winner && !m_condition.isDraw))
               && m_condition.rounds.holds(outcome.rounds)
               && m_condition.lives.holds(m_scheduler.lives().value_or(0))
               && std::ranges::any_of(std::views::iota(0, countOf(m_watched)), hasThatHealth);
    }

    const FightCondition &m_condition;
    std::optional<int> m_winner;
    std::vector<bool> m_watched;
    Arena m_arena;
    ConditionCounter m_counter;
    ConditionObserver m_observer;
    Scheduler<ConditionObserver> m_scheduler;
};

/// Calls back, from any thread, with the queue, the number of each fight and whether it meets it.
void sift(const Encounter &encounter, const FightCondition &condition, const SearchRequest &request,
          const Progress &progress, const auto &found)
{
    requirePossible(condition, encounter);
    FightQueue queue(request.first, std::min(request.fights, UINT64_MAX - request.first), progress);
    queue.share(0, [&] {
        Sieve sieve(encounter, condition);
        queue.drain([&](std::uint64_t index) {
            found(queue, index, sieve.passes(KeyedDice(request.seed, index)));
            return sieve.lastRounds();
        });
    });
}

std::optional<std::uint64_t> firstThat(bool meets, const Encounter &encounter,
                                       const FightCondition &condition,
                                       const SearchRequest &request, const Progress &progress)
{
    std::optional<std::uint64_t> earliest;
    sift(encounter, condition, request, progress,
         [&](FightQueue &queue, std::uint64_t index, bool isMet) {
             if (isMet != meets)
                 return;
             queue.close();
             const auto locked = queue.lock();
             earliest = std::min(earliest.value_or(index), index);
         });
    return earliest;
}

void requireKnown(const EventPattern &pattern, const Encounter &encounter, bool mustHappen)
{
    if (!pattern.kind)
        return;
    if (!canHappen(*pattern.kind, encounter.rules))
        throw Error(tr("Such events need the rule system '{}'",
                       translated((*pattern.kind)->system->title)));
    if (const std::string_view why = encounter.mode().whyNever(*pattern.kind, encounter);
        !why.empty() && mustHappen)
        throw Error(std::string(why));
    for (const std::string &skill : {pattern.skill, pattern.defence}) {
        if (!skill.empty() && !encounter.catalogue.contains(skill))
            throw Error(tr("There is no skill '{}'", skill));
    }
}

} // namespace

void requirePossible(const FightCondition &condition, const Encounter &encounter)
{
    if (const int most =
            std::min(condition.rounds.most.value_or(INT_MAX), encounter.scenario.maxRounds);
        condition.rounds.least > most)
        throw Error(tr("No fight can last {} rounds or more, and {} or fewer",
                       *condition.rounds.least, most));
    if (const std::string fault = faultIn(condition, encounter.scenario.learning); !fault.empty())
        throw Error(fault);
    requireKnown(condition.event, encounter, !condition.withoutEvent);
    requireKnown(condition.after, encounter, true);
    const Sieve looksUpNames(encounter, condition);
}

std::optional<std::uint64_t> findFight(const Encounter &encounter, const FightCondition &condition,
                                       const SearchRequest &request, const Progress &progress)
{
    return firstThat(true, encounter, condition, request, progress);
}

std::optional<std::uint64_t> findException(const Encounter &encounter,
                                           const FightCondition &condition,
                                           const SearchRequest &request, const Progress &progress)
{
    return firstThat(false, encounter, condition, request, progress);
}

std::uint64_t countFights(const Encounter &encounter, const FightCondition &condition,
                          const SearchRequest &request, const Progress &progress)
{
    std::atomic<std::uint64_t> count = 0;
    sift(encounter, condition, request, progress, [&](FightQueue &, std::uint64_t, bool isMet) {
        if (isMet)
            ++count;
    });
    return count;
}

bool fightMeets(const Encounter &encounter, const FightScript &script,
                const FightCondition &condition)
{
    requirePossible(condition, encounter);
    return Sieve(encounter, condition).passes(script);
}

std::optional<int> findEvent(const LoggedFight &fight, const FightCondition &condition)
{
    if (!condition.after.kind && (!condition.event.kind || condition.withoutEvent))
        return std::nullopt;
    ConditionCounter counter(condition, fight.encounter);
    for (int index = 0; index < countOf(fight.log.events); ++index) {
        const Event &event = fight.log.events[index];
        for (const StepTaken &step : event.systemType() ? event.systemType()->stepsTakenIn(event)
                                                        : std::vector<StepTaken>())
            counter.see(step);
        counter.see(Happening::of(event));
        if (counter.hasAllThatComes())
            return index;
    }
    return std::nullopt;
}

bool isOfKind(const Event &event, EventKind kind)
{
    return Happening::of(event).is(kind);
}

bool canHappen(EventKind kind, const Rules &rules)
{
    return rules.has(kind->system) || (kind->orSystem && rules.has(kind->orSystem));
}

} // namespace skillwright
