#include "systems/speed/engine/speed_events.h"

#include "engine/combat/recorder.h"
#include "engine/combat/system_event_type.h"
#include "engine/core/limits.h"
#include "engine/core/translation.h"
#include "engine/narration/mode_narrator.h"
#include "systems/speed/engine/speed_attack_hooks.h"
#include "systems/speed/engine/speed_engine.h"
#include "systems/speed/engine/speed_log.h"
#include "systems/speed/engine/speed_narration.h"

namespace skillwright {

namespace {

template<bool failure>
bool isCritical(const std::optional<Critical> &critical)
{
    return critical && critical->effect && isFailure(*critical->effect) == failure;
}

template<bool failure>
constexpr EventKindSpec kindOfCritical(std::string_view key, std::string_view title,
                                       std::string_view condition, std::string_view phrase)
{
    return {.key = key,
            .title = title,
            .condition = condition,
            .phrase = phrase,
            .system = &criticalsSystem,
            .isOfAttack = true,
            .isInReport =
                [](const AttackReport &report) {
                    const auto *details = report.details.as<SpeedAttackReport>();
                    return details && isCritical<failure>(details->critical);
                },
            .isInAttack =
                [](const AttackEvent &attack) {
                    return isCritical<failure>(attack.parts.get<SpeedBlow>().critical);
                }};
}

std::string_view whyNoTraps(const Encounter &encounter)
{
    return encounter.scenario.parts.get<SpeedScenario>().traps.empty()
               ? tr("This scenario has no traps")
               : "";
}

std::string_view whyNoFate(const Encounter &encounter)
{
    const auto hasOrders = [](const Combatant &fighter) {
        return !fighter.orders.parts.get<SpeedFighter>().fate.empty();
    };
    return std::ranges::none_of(encounter.fighters, hasOrders)
               ? tr("Nobody in this scenario has orders to spend fate")
               : "";
}

std::optional<EventKind> eventKindOf(SpeedEventKind kind)
{
    switch (kind) {
    case SpeedEventKind::Stunned:
        return stunnedKind;
    case SpeedEventKind::Poisoned:
        return poisonedKind;
    case SpeedEventKind::Faints:
        return faintsKind;
    case SpeedEventKind::Trapped:
        return trapKind;
    case SpeedEventKind::SpendsFate:
        return fateKind;
    default:
        return std::nullopt;
    }
}

class SpeedEventType : public SystemEventType
{
    static const SpeedEvent &eventIn(const Event &event) { return event.parts.get<SpeedEvent>(); }

    bool isWrittenAs(const std::string &type, const Encounter &encounter) const override
    {
        return hasSpeedCombat(encounter.rules)
               && contains(spellings(archive::Tag<SpeedEventKind>()), type);
    }

    void describe(LogKeys &key, Event &event) const override
    {
        skillwright::describe(key, event.parts.get<SpeedEvent>());
    }

    bool hasActor(const Event &event) const override
    {
        return eventIn(event).note != SpeedEventKind::SwitchesMode;
    }
    std::optional<EventKind> kindOf(const Event &event) const override
    {
        return eventKindOf(eventIn(event).note);
    }

    bool haveSameEffect(const Event &one, const Event &other) const override
    {
        return eventIn(one).note == eventIn(other).note
               && eventIn(one).amount == eventIn(other).amount;
    }

    bool isNarrated(const Event &event, std::optional<int> /*viewpoint*/) const override
    {
        static const Wording anyWording;
        return sentenceFor(eventIn(event), anyWording) != nullptr;
    }

    std::string narrate(const Voice &voice) const override
    {
        const SpeedEvent &note = eventIn(voice.event);
        return voice.about(*sentenceFor(note, voice.wording()), voice.event.actor, "trap",
                           note.name);
    }

    std::vector<std::string> explain(const Event &event, const Encounter &encounter) const override
    {
        return explainSpeedEvent(eventIn(event), event, encounter);
    }

    int lineCount(const Event &event) const override
    {
        const SpeedEvent &note = eventIn(event);
        return isWithRolls(note.note) ? (note.defence ? 1 : 0) + (note.damage ? 1 : 0) : 1;
    }
};

/// Out of line, so that a batch's calls of tell() stay cheap.
[[gnu::noinline]] void record(Recorder &recorder, const SpeedReport &report, const Rules &rules)
{
    SpeedEvent event{report.note, report.amount, std::string(report.name), {}, {},
                     report.use,  report.mode};
    const std::vector<Roll> rolls = recorder.takeThrown();
    if (const TrapReport *trap = report.trap) {
        const PreparedAttack &numbers = trap->numbers;
        if (trap->result.contested)
            event.defence =
                explained(trap->result.defence, numbers.defenceTerms, trap->state.defenderInjury);
        if (trap->result.landed)
            event.damage = damageRoll(rolls, trap->trap.damage, numbers.strike.dice,
                                      numbers.damageTerms, report.amount);
    } else if (report.note == SpeedEventKind::HurtsSelf) {
        const std::string &dice = rules.parts.get<CriticalRules>().selfDamage;
        event.damage = damageRoll(rolls, dice, DiceSum::parse(dice), {}, report.amount);
    }
    recorder.add(theOne<SpeedEventType>().make(report.round, report.fighter, std::move(event)),
                 rolls);
}

} // namespace

constexpr EventKindSpec criticalKind =
    kindOfCritical<false>("critical", trNoop("Critical hits"), trNoop("There is a critical hit"),
                          trNoop("{who} makes a critical hit{with}"));
constexpr EventKindSpec fumbleKind = kindOfCritical<true>(
    "fumble", trNoop("Critical failures"), trNoop("There is a critical failure"),
    trNoop("{who} has a critical failure{with}"));
constexpr EventKindSpec trapKind{.key = "trap",
                                 .title = trNoop("Traps"),
                                 .condition = trNoop("A trap is sprung"),
                                 .phrase = trNoop("{who} springs a trap"),
                                 .system = &trapsSystem,
                                 .whyNever = whyNoTraps};
constexpr EventKindSpec fateKind{.key = "fate",
                                 .title = trNoop("Fate"),
                                 .condition = trNoop("Fate is spent"),
                                 .phrase = trNoop("{who} spends a fate point"),
                                 .system = &fateSystem,
                                 .whyNever = whyNoFate};

void tell(AnyObserver &observer, const SpeedReport &report, const Rules &rules)
{
    if (observer.recorder)
        record(*observer.recorder, report, rules);
    else if (const std::optional<EventKind> kind = eventKindOf(report.note))
        observer.happened(report.fighter, *kind);
}

int stepAfter(const FightLog &log, int events)
{
    return events > 0 && log.events[events - 1].parts.find<SpeedStamp>()
               ? log.events[events - 1].parts.get<SpeedStamp>().step + 1
               : 0;
}

int maxFatigueOf(const LoggedFight &fight, int fighter)
{
    const int pool = fatiguePoolIn(fight.encounter.rules);
    return pool < 0 ? 0 : fight.log.pools[fighter][pool];
}

void addSpeedEvents(Registry &registry)
{
    for (const EventKindSpec *kind : {&criticalKind, &fumbleKind, &stunnedKind, &poisonedKind,
                                      &faintsKind, &trapKind, &fateKind})
        registry.add(kind);
    registry.implement<SystemEventType, SpeedEventType>();
}

} // namespace skillwright
