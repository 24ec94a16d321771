#include "engine/batches/happenings.h"

#include "engine/combat/recorder.h"
#include "engine/combat/system_event_type.h"
#include "engine/core/text.h"

#include <utility>

namespace skillwright {

namespace {

EventKind kindOfAttack(bool hit, bool landed, bool heals)
{
    if (landed)
        return heals ? healKind : hitKind;
    return hit ? avertedKind : missKind;
}

} // namespace

Happening Happening::of(const Event &event)
{
    const int who = event.actor;
    const int round = event.round;
    return std::visit(
        Overloaded{
            [&](const AttackEvent &attack) {
                return Happening{
                    kindOfAttack(attack.hit.succeeded(), attack.damage.has_value(), attack.heals),
                    who,
                    round,
                    attack.skill,
                    attack.damage ? attack.damage->amount : 0,
                    attack.move,
                    attack.target,
                    attack.defenceSkill,
                    nullptr,
                    &attack};
            },
            [&](const OutEvent &) { return Happening{outKind, who, round}; },
            [&](const PresenceEvent &moved) {
                return Happening{moved.flees ? fleeKind : joinKind, who, round};
            },
            [&](const GainEvent &gain) { return Happening{gainKind, who, round, gain.skill}; },
            [&](const Branching &branch) {
                return Happening{branchKind, who, round, branch.skill};
            },
            [&](const SystemEvent &own) {
                const SystemEventType &type = *own.type;
                return Happening{type.kindOf(event),
                                 who,
                                 round,
                                 type.skillIn(event),
                                 type.amountIn(event),
                                 type.moveIn(event),
                                 type.targetOf(event),
                                 type.defenceIn(event)};
            },
            [](const auto &) { return Happening(); }},
        event.what);
}

bool Happening::is(EventKind wanted) const
{
    return kind == wanted || (report && wanted->isInReport && wanted->isInReport(*report))
           || (attack && wanted->isInAttack && wanted->isInAttack(*attack));
}

std::vector<NamedStep> stepsSoughtBy(const EventPattern &pattern, const Encounter &encounter)
{
    if (!pattern.kind || !(*pattern.kind)->steps)
        return {};
    std::vector<NamedStep> steps = (*pattern.kind)->steps(encounter);
    std::vector<std::string> keys;
    std::ranges::transform(steps, std::back_inserter(keys), &NamedStep::key);
    const auto hasTheWords = [says = comparable(pattern.says)](const std::string &words) {
        return comparable(words).find(says) != std::string::npos;
    };
    std::erase_if(steps, [&](const NamedStep &step) {
        return pattern.says.empty() ? step.key != pattern.step
                                    : std::ranges::none_of(step.words, hasTheWords);
    });
    if (steps.empty() && pattern.says.empty())
        throw Error(tr("There is no step '{}'.{}", pattern.step, suggestion(pattern.step, keys)));
    if (steps.empty())
        throw Error(
            tr("No message has the words '{}'. Leave out any name or number", pattern.says));
    return steps;
}

std::vector<bool> fightersCalled(const std::string &name, const Encounter &encounter)
{
    std::vector<bool> fighters(encounter.fighters.size(), true);
    for (int each = 0; !name.empty() && each < countOf(fighters); ++each)
        fighters[each] = encounter.nameOf(each) == encounter.nameOf(encounter.fighterCalled(name));
    return fighters;
}

ConditionCounter::Matcher::Matcher(const EventPattern &sought, const Encounter &encounter)
    : pattern(sought)
    , fighters(fightersCalled(sought.fighter, encounter))
    , targets(fightersCalled(sought.against, encounter))
    , steps(stepsSoughtBy(sought, encounter))
{}

bool ConditionCounter::Matcher::matches(const Happening &happening) const
{
    const auto fits = [](const std::string &wanted, std::string_view found) {
        return wanted.empty() || wanted == found;
    };
    return pattern.kind && happening.is(*pattern.kind) && fighters[happening.fighter]
           && pattern.amount.holds(happening.amount) && fits(pattern.skill, happening.skill)
           && fits(pattern.move, happening.move) && fits(pattern.defence, happening.defence)
           && (pattern.against.empty() || (happening.target && targets.at(*happening.target)))
           && pattern.round.value_or(happening.round) == happening.round;
}

const NamedStep *ConditionCounter::Matcher::find(const StepTaken &step) const
{
    const auto found = std::ranges::find_if(steps, [&](const NamedStep &each) {
        return each.number == step.number && each.record == step.record;
    });
    return found == steps.end() ? nullptr : &*found;
}

bool ConditionCounter::Matcher::matches(const StepTaken &step) const
{
    const NamedStep *named = find(step);
    return named && fighters[step.actor] && targets.at(step.foe)
           && pattern.round.value_or(step.round) == step.round
           && (!named->givesValue
               || (pattern.amount.isOpen() ? step.value != 0 : pattern.amount.holds(step.value)));
}

ConditionCounter::ConditionCounter(const FightCondition &condition, const Encounter &encounter)
    : m_event(condition.event, encounter)
    , m_after(condition.after, encounter)
    , m_wanted(condition.times)
    , m_inARow(condition.inARow)
    , m_isWithout(condition.withoutEvent && condition.event.kind)
    , m_counts(encounter.fighters.size())
{
    restart();
}

void ConditionCounter::see(const Happening &happening)
{
    // A silent fight may tell of one fall twice.
    if (!happening.kind || (happening.kind == outKind && contains(m_fallen, happening.fighter)))
        return;
    if (happening.kind == outKind)
        m_fallen.push_back(happening.fighter);
    if (!m_isCounting) {
        m_isCounting = m_after.matches(happening);
    } else if (m_event.matches(happening)) {
        count(happening.fighter);
    } else if (m_inARow && m_event.steps.empty() && (*happening.kind)->isOfAttack) {
        m_counts[happening.fighter] = 0;
    }
}

/// A run of messages is broken by any other message, and one of a step by that step going
/// otherwise.
void ConditionCounter::see(const StepTaken &step)
{
    if (!m_isCounting)
        m_isCounting = m_after.matches(step);
    else if (m_event.matches(step))
        count(step.actor);
    else if (m_inARow && (m_event.find(step) || (step.isMessage && !m_event.pattern.says.empty())))
        m_counts[step.actor] = 0;
}

void ConditionCounter::count(int fighter)
{
    ++m_counts[fighter];
    m_reached = m_inARow ? std::max(m_reached, m_counts[fighter]) : m_reached + 1;
}

void ConditionCounter::restart()
{
    m_isCounting = !m_after.pattern.kind;
    m_fallen.clear();
    if (std::exchange(m_reached, 0) > 0)
        std::ranges::fill(m_counts, 0);
}

void ConditionObserver::attack(const AttackReport &report)
{
    const PreparedMove &used = m_arena.fighters()[report.action.actor].moves[report.move];
    const bool hasPreparedDefence = report.result.contested && m_arena.traits().hasPreparedAttacks;
    m_counter.see(Happening{
        kindOfAttack(report.result.hit.succeeded(), report.result.landed, report.heals),
        report.action.actor, report.action.round, used.move.skill, report.result.amount,
        used.move.name, report.target,
        hasPreparedDefence ? used.against[report.foe].defenceSkill : report.defence, &report});
    if (report.healthAfter == 0)
        fell(report.action.round, report.target);
}

void ConditionObserver::learned(int round, const std::vector<FighterGain> &gains)
{
    for (const Event &event : eventsOfLearning(gains, round))
        m_counter.see(Happening::of(event));
}

} // namespace skillwright
