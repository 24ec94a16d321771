#include "systems/sequences/engine/fights/sequence_events.h"

#include "engine/core/text.h"
#include "engine/narration/mode_narrator.h"
#include "engine/records/log_keys.h"
#include "engine/replays/mode_log.h"
#include "systems/sequences/engine/fights/bout.h"

namespace skillwright::sequences {

void describe(LogKeys &key, StepLine &line)
{
    key("sequence", line.sequence);
    key("step", line.step, 0);
    key("text", line.text);
    key.ifAny("value", line.value);
}

void describe(LogKeys &key, Told &told)
{
    describe(key, told.onlooker);
    key("to_self", told.toSelf);
    key("to_foe", told.toFoe);
}

void describe(LogKeys &key, Attempt &attempt)
{
    key("event", attempt.kind);
    key("target", attempt.target, 0, limits::fighters);
    key("move", attempt.move);
    key("skill", attempt.skill);
    key("amount", attempt.amount, 0);
    key.ifAny("defence", attempt.defence);
}

void describe(LogKeys &key, NewValue &change)
{
    key("fighter", change.fighter, 0, limits::fighters);
    key("state", change.state);
    key("value", change.value, change.state.empty() ? 0 : -limits::number, limits::number);
}

namespace {

constexpr std::string_view typeInLogs = "steps";

const SequenceEvent &stepsIn(const Event &event)
{
    return event.parts.get<SequenceEvent>();
}

class StepsEventType : public SystemEventType
{
    bool isWrittenAs(const std::string &type, const Encounter &encounter) const override
    {
        return type == typeInLogs && isInSequences(encounter.scenario, encounter.rules);
    }

    void describe(LogKeys &key, Event &event) const override
    {
        auto &steps = event.parts.get<SequenceEvent>();
        key.derived("type", typeInLogs);
        key("foe", steps.foe, 0, limits::fighters);
        key.ifAny("said", steps.told);
        key.ifAny("attack", steps.attempt);
        key("steps", steps.lines);
        key.ifAny("changes", steps.changes);
    }

    std::optional<EventKind> kindOf(const Event &event) const override
    {
        return ofAttempt(event, &Attempt::kind);
    }
    std::optional<int> targetOf(const Event &event) const override
    {
        return ofAttempt(event, &Attempt::target).value_or(stepsIn(event).foe);
    }
    int amountIn(const Event &event) const override
    {
        return ofAttempt(event, &Attempt::amount).value_or(0);
    }

    std::string_view skillIn(const Event &event) const override
    {
        return stepsIn(event).attempt ? stepsIn(event).attempt->skill : std::string_view();
    }

    std::string_view moveIn(const Event &event) const override
    {
        return stepsIn(event).attempt ? stepsIn(event).attempt->move : std::string_view();
    }

    std::string_view defenceIn(const Event &event) const override
    {
        return stepsIn(event).attempt ? stepsIn(event).attempt->defence : std::string_view();
    }

    std::vector<StepTaken> stepsTakenIn(const Event &event) const override
    {
        const SequenceEvent &steps = stepsIn(event);
        std::vector<StepTaken> taken;
        for (const StepLine &line : steps.lines)
            taken.push_back(
                {event.round, event.actor, steps.foe, line.sequence, line.step, line.value});
        if (steps.told)
            taken.push_back({event.round, event.actor, steps.foe, steps.told->onlooker.sequence,
                             steps.told->onlooker.step, 0, true});
        return taken;
    }

    bool hasEffect(const Event &event) const override
    {
        return stepsIn(event).attempt || !stepsIn(event).changes.empty();
    }

    bool haveSameEffect(const Event &one, const Event &other) const override
    {
        return stepsIn(one).attempt == stepsIn(other).attempt
               && stepsIn(one).changes == stepsIn(other).changes;
    }

    bool isNarrated(const Event &event, std::optional<int> viewpoint) const override
    {
        return !wordsFor(event, viewpoint).empty();
    }
    std::string narrate(const Voice &voice) const override
    {
        return std::string(wordsFor(voice.event, voice.viewpoint));
    }
    int lineCount(const Event &event) const override { return countOf(stepsIn(event).lines); }

    std::vector<std::string> explain(const Event &event, const Encounter &) const override
    {
        std::vector<std::string> lines;
        for (const StepLine &line : stepsIn(event).lines)
            lines.push_back(line.text);
        return lines;
    }

    std::optional<LineSource> sourceOf(const Event &event, int index,
                                       const Encounter &encounter) const override
    {
        const StepLine &line =
            index < 0 ? stepsIn(event).told->onlooker : stepsIn(event).lines.at(index);
        if (const SystemRecord *record = encounter.systemRecords[sequenceKind].find(line.sequence))
            return LineSource{{sequenceKind, record->id},
                              {pointerToStep(sequenceIn(*record).steps, line.step)},
                              format("{} {}", record->name, line.step)};
        const auto [side, place] = encounter.placeOf(event.actor);
        const bool isStart = line.step == 0;
        return LineSource{
            {RecordKind::Scenario, encounter.scenario.id},
            {format("/sides/{}/fighters/{}/{}", side, place, isStart ? "states" : "orders")},
            isStart ? tr("Start") : tr("Orders")};
    }

    template<class Member>
    static std::optional<Member> ofAttempt(const Event &event, Member Attempt::*member)
    {
        const std::optional<Attempt> &attempt = stepsIn(event).attempt;
        return attempt ? std::optional(*attempt.*member) : std::nullopt;
    }

    static std::string_view wordsFor(const Event &event, std::optional<int> viewpoint)
    {
        const SequenceEvent &steps = stepsIn(event);
        if (!steps.told)
            return {};
        return viewpoint == event.actor ? steps.told->toSelf
               : viewpoint == steps.foe ? steps.told->toFoe
                                        : steps.told->onlooker.text;
    }
};

class SequenceLog : public ModeLog
{
    bool applies(const Scenario &scenario, const Rules &rules) const override
    {
        return isInSequences(scenario, rules);
    }

    std::string showStamp(const Event &event) const override
    {
        std::vector<std::string> states;
        for (const NewValue &change : stepsIn(event).changes) {
            if (!change.state.empty())
                states.push_back(format("{} = {}", change.state, change.value));
        }
        return joined(states, ", ");
    }

    void follow(std::vector<Standing> &standings, const Event &event) const override
    {
        for (const NewValue &change : stepsIn(event).changes) {
            // A replay may have been edited.
            if (change.fighter >= countOf(standings))
                continue;
            Standing &standing = standings[change.fighter];
            if (change.state.empty())
                standing.health = change.value;
            else
                standing.parts.get<StandingStates>().states[change.state] = {change.value,
                                                                             event.round};
        }
    }
};

class SequenceNarrator : public ModeNarrator
{
    bool applies(const Scenario &scenario, const Rules &rules) const override
    {
        return isInSequences(scenario, rules);
    }

    std::string nounFor(const RollKey &key, const Encounter &encounter) const override
    {
        for (const SystemRecord &record : encounter.systemRecords[sequenceKind]) {
            for (const std::string &name : namesGivenBy(sequenceIn(record).steps)) {
                if (hashOfName(name) == static_cast<std::uint32_t>(key.label))
                    return name;
            }
        }
        return ModeNarrator::nounFor(key, encounter);
    }
};

} // namespace

int StandingStates::valueIn(int round, const State &state) const
{
    const Entry entry = states.valueOr(state.id, {});
    return state.countsDown && entry.value > 0 ? std::max(entry.value - (round - entry.round), 0)
                                               : entry.value;
}

EventKind kindOfAttempt(const Step &step)
{
    if (step.countsAs != CountsAs::Nothing)
        return step.countsAs == CountsAs::Miss ? missKind : avertedKind;
    return step.kind == StepKind::Heal ? healKind : hitKind;
}

Event eventOf(int round, int actor, SequenceEvent steps)
{
    return theOne<StepsEventType>().make(round, actor, std::move(steps));
}

void addSequenceEvents(Registry &registry)
{
    registry.implement<SystemEventType, StepsEventType>();
    registry.implement<ModeLog, SequenceLog>();
    registry.implement<ModeNarrator, SequenceNarrator>();
    registry.add(PurposeSpec{.id = ownRollPurpose, .key = "step", .noun = trNoop("roll")});
    registry.add(PurposeSpec{
        .id = foesRollPurpose, .key = "foe_step", .noun = trNoop("roll"), .isAgainstActor = true});
}

} // namespace skillwright::sequences
