#include "engine/combat/fight.h"

#include "engine/combat/fight_recording.h"
#include "engine/combat/moments.h"
#include "engine/combat/recorder.h"
#include "engine/combat/scripted_dice.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

namespace skillwright {
namespace {

/// Calls back at the start, and after each step.
FightLog record(const Encounter &encounter, const FightScript &script,
                const std::function<void(const Scheduler<Recorder> &, const FightLog &)> &between)
{
    FightLog log;
    FightRecording recording(encounter, script, log);
    const Scheduler<Recorder> &scheduler = recording.scheduler();
    for (between(scheduler, log); !scheduler.isOver(); between(scheduler, log))
        recording.step();
    log.outcome = scheduler.outcome();
    return log;
}

} // namespace

FightLog runFight(const Encounter &encounter, const FightScript &script)
{
    return record(encounter, script, [](const auto &, const FightLog &) {});
}

LoggedFight logFight(Encounter encounter, FightScript script)
{
    FightLog log = runFight(encounter, script);
    return {std::move(encounter), std::move(script), std::move(log)};
}

std::vector<Moment> momentsOf(const LoggedFight &fight, int most)
{
    const int gap = countOf(fight.log.events) / most + 1;
    std::vector<Moment> moments;
    int steps = 0;
    record(fight.encounter, fight.script, [&](const auto &scheduler, const FightLog &log) {
        const int events = countOf(log.events);
        if (!moments.empty() && scheduler.isOver() && moments.back().events == events)
            moments.pop_back();
        if (moments.empty() || scheduler.isOver() || events >= moments.back().events + gap)
            moments.push_back({steps, events, scheduler.state()});
        ++steps;
    });
    return moments;
}

Problems checkFights(const Content &content, const Problems &known, const CharacterLookup &lookUp)
{
    Problems problems;
    if (std::ranges::count(known, Severity::Error, &Problem::severity) > 0)
        return problems;
    for (const Scenario &scenario : content.scenarios) {
        try {
            const Encounter encounter = makeEncounter(content, scenario.id, lookUp);
            const Arena arena(encounter);
        } catch (const Error &error) {
            problems.push_back({Severity::Warning,
                                {RecordKind::Scenario, scenario.id},
                                {},
                                scenario.name,
                                tr("It cannot be run. {}", error.what())});
        }
    }
    return problems;
}

} // namespace skillwright
