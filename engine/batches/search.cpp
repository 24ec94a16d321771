#include "engine/batches/search.h"

#include "engine/batches/fight_queue.h"
#include "engine/combat/fight_rules.h"
#include "engine/combat/scheduler.h"
#include "engine/combat/system_event_type.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

namespace skillwright {
namespace {

/// As much of an event as a pattern can ask about. Silent fights and logs both yield these.
struct Happening
{
    std::optional<EventKind> kind;
    int fighter = 0;
    std::string_view skill;
    int amount = 0;
    std::string_view move;
    // An attack has one of these, and may be of more kinds.
    const AttackReport *report = nullptr;
    const AttackEvent *attack = nullptr;

    bool is(EventKind wanted) const
    {
        return kind == wanted || (report && wanted->isInReport && wanted->isInReport(*report))
               || (attack && wanted->isInAttack && wanted->isInAttack(*attack));
    }
};

EventKind kindOfAttack(bool hit, bool landed, bool heals)
{
    if (landed)
        return heals ? healKind : hitKind;
    return hit ? avertedKind : missKind;
}

Happening happeningOf(const Event &event)
{
    const int who = event.actor;
    return std::visit(
        Overloaded{
            [&](const AttackEvent &attack) {
                return Happening{
                    kindOfAttack(attack.hit.succeeded(), attack.damage.has_value(), attack.heals),
                    who,
                    attack.skill,
                    attack.damage ? attack.damage->amount : 0,
                    attack.move,
                    nullptr,
                    &attack};
            },
            [&](const OutEvent &) { return Happening{outKind, who}; },
            [&](const PresenceEvent &moved) {
                return moved.flees ? Happening{fleeKind, who} : Happening();
            },
            [&](const GainEvent &gain) { return Happening{gainKind, who, gain.skill}; },
            [&](const Branching &branch) { return Happening{branchKind, who, branch.skill}; },
            [&](const SystemEvent &own) {
                return Happening{own.type->kindOf(event), who, own.type->skillIn(event),
                                 own.type->amountIn(event), own.type->moveIn(event)};
            },
            [](const auto &) { return Happening(); }},
        event.what);
}

/// A condition's event, with its names looked up.
class Matcher
{
public:
    Matcher(const FightCondition &condition, const Encounter &encounter)
        : m_pattern(condition.event)
        , m_amount(condition.amount)
        , m_fighters(encounter.fighters.size(), true)
        , m_move(condition.move)
    {
        if (!m_pattern)
            return;
        m_amount.least = std::max(m_amount.least, m_pattern->atLeast.value_or(0));
        if (m_pattern->fighter.empty())
            return;
        const int named = encounter.fighterCalled(m_pattern->fighter);
        for (int each = 0; each < countOf(m_fighters); ++each)
            m_fighters[each] = encounter.nameOf(each) == encounter.nameOf(named);
    }

    bool matches(const Happening &happening) const
    {
        return m_pattern && happening.is(m_pattern->kind) && m_fighters[happening.fighter]
               && m_amount.holds(happening.amount)
               && (m_pattern->skill.empty() || happening.skill == m_pattern->skill)
               && (m_move.empty() || happening.move == m_move);
    }

private:
    std::optional<EventPattern> m_pattern;
    Range m_amount;
    std::vector<bool> m_fighters;
    std::string m_move;
};

/// Counts one fight's matching events, until there are as many as the condition asks for.
class ConditionCounter
{
public:
    ConditionCounter(const FightCondition &condition, const Encounter &encounter)
        : m_matcher(condition, encounter)
        , m_wanted(condition.times)
        , m_inARow(condition.inARow)
        , m_counts(encounter.fighters.size())
    {}

    void see(const Happening &happening)
    {
        if (!happening.kind)
            return;
        int &own = m_counts[happening.fighter];
        if (!m_matcher.matches(happening)) {
            if (m_inARow && (*happening.kind)->isOfAttack)
                own = 0;
            return;
        }
        // A silent fight may tell of one fall twice.
        if (happening.kind == outKind && own > 0)
            return;
        ++own;
        m_reached = m_inARow ? std::max(m_reached, own) : m_reached + 1;
    }

    bool hasEnough() const { return m_reached >= m_wanted; }

    void restart()
    {
        if (std::exchange(m_reached, 0) > 0)
            std::ranges::fill(m_counts, 0);
    }

private:
    Matcher m_matcher;
    int m_wanted;
    bool m_inARow;
    std::vector<int> m_counts;
    int m_reached = 0;
};

class ConditionObserver : public Unobserved
{
public:
    ConditionObserver(const Arena &arena, ConditionCounter &counter)
        : m_arena(arena)
        , m_counter(counter)
    {}

    void attack(const AttackReport &report)
    {
        const Move &move = m_arena.fighters()[report.action.actor].moves[report.move].move;
        see({kindOfAttack(report.result.hit.succeeded(), report.result.landed, report.heals),
             report.action.actor, move.skill, report.result.amount, move.name, &report});
        if (report.healthAfter == 0)
            fell(report.action.round, report.target);
    }

    void fell(int /*round*/, int fighter) { see({outKind, fighter}); }
    void cameOrWent(int round, int fighter, PresenceEvent what)
    {
        see(happeningOf({round, fighter, what}));
    }
    void happened(int fighter, EventKind kind) { see({kind, fighter}); }

    void learned(int round, const std::vector<FighterGain> &gains)
    {
        for (const FighterGain &each : gains) {
            const auto &[fighter, gain] = each;
            if (gain.gained())
                see({gainKind, fighter, gain.skill});
            for (const FightRules *system : implementationsOf<FightRules>()) {
                if (const std::optional<Event> event = system->eventOf(each, round))
                    see(happeningOf(*event));
            }
            for (const Branching &branching : gain.branched)
                see({branchKind, fighter, branching.skill});
        }
    }

private:
    void see(const Happening &happening) { m_counter.see(happening); }

    const Arena &m_arena;
    ConditionCounter &m_counter;
};

} // namespace

void requirePossible(const FightCondition &condition, const Encounter &encounter)
{
    if (condition.fighter >= countOf(encounter.fighters)
        || condition.winner >= encounter.sideCount())
        throw Error("The fighter or side that was looked for is no longer there");
    if (condition.rounds.least > std::min(condition.rounds.most, encounter.scenario.maxRounds))
        throw Error(format("No fight can last {} rounds or more, and {} or fewer",
                           condition.rounds.least,
                           std::min(condition.rounds.most, encounter.scenario.maxRounds)));
    if (!condition.event)
        return;
    const EventPattern &pattern = *condition.event;
    if (const std::string fault = faultIn(pattern, encounter.scenario.learning); !fault.empty())
        throw Error(fault);
    if (!canHappen(pattern.kind, encounter.rules))
        throw Error(format("Such events need the rule system '{}'", pattern.kind->system->title));
    if (condition.inARow && !pattern.kind->isOfAttack)
        throw Error("Only attacks and casts can come in a row");
    if (const std::string_view why = encounter.mode().whyNever(pattern.kind, encounter);
        !why.empty() && !condition.withoutEvent)
        throw Error(std::string(why));
    if (!pattern.skill.empty() && !encounter.catalogue.contains(pattern.skill))
        throw Error(format("There is no skill '{}'", pattern.skill));
}

std::optional<std::uint64_t> findFight(const Encounter &encounter, const FightCondition &condition,
                                       const SearchRequest &request, const Progress &progress)
{
    requirePossible(condition, encounter);
    const ConditionCounter fresh(condition, encounter);
    std::optional<std::uint64_t> earliest;
    FightQueue queue(request.first, std::min(request.fights, UINT64_MAX - request.first), progress);
    queue.share(0, [&] {
        Arena arena(encounter);
        ConditionCounter counter = fresh;
        ConditionObserver observer(arena, counter);
        Scheduler scheduler(arena, observer);
        queue.drain([&](std::uint64_t index) {
            counter.restart();
            const FightOutcome outcome = scheduler.run(KeyedDice(request.seed, index));
            const int winner = outcome.winner.value_or(FightCondition::draw);
            if ((!condition.event || counter.hasEnough() != condition.withoutEvent)
                && condition.winner.value_or(winner) == winner
                && condition.rounds.holds(outcome.rounds)
                && condition.lives.holds(scheduler.lives().value_or(0))
                && condition.health.holds(scheduler.healthOf(condition.fighter))) {
                queue.close();
                const auto locked = queue.lock();
                earliest = std::min(earliest.value_or(index), index);
            }
            return outcome.rounds;
        });
    });
    return earliest;
}

std::optional<int> findEvent(const LoggedFight &fight, const FightCondition &condition)
{
    ConditionCounter counter(condition, fight.encounter);
    for (int index = 0; index < countOf(fight.log.events); ++index) {
        counter.see(happeningOf(fight.log.events[index]));
        if (counter.hasEnough())
            return index;
    }
    return std::nullopt;
}

bool isOfKind(const Event &event, EventKind kind)
{
    return happeningOf(event).is(kind);
}

bool canHappen(EventKind kind, const Rules &rules)
{
    return rules.has(kind->system) || (kind->orSystem && rules.has(kind->orSystem));
}

} // namespace skillwright
