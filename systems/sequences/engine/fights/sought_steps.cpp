#include "systems/sequences/engine/fights/sought_steps.h"

#include "engine/batches/happenings.h"
#include "engine/core/translation.h"
#include "systems/sequences/engine/fights/sequence_events.h"
#include "systems/sequences/engine/program/reach.h"

#include <array>

namespace skillwright::sequences {

namespace {

/// Each sequence, which is done when its first step is, and each step that gives a name.
std::vector<NamedStep> namedStepsIn(const Encounter &encounter)
{
    std::vector<NamedStep> steps;
    for (const SystemRecord &record : encounter.systemRecords[sequenceKind]) {
        steps.push_back({.key = record.id, .title = record.name, .record = record.id, .number = 1});
        forEachStep(sequenceIn(record).steps, [&](const Step &step, const StepPlace &place) {
            if (givesName(step.kind))
                steps.push_back({record.id + '.' + step.subject,
                                 format("{}: {}", record.name, step.subject),
                                 {},
                                 record.id,
                                 place.number,
                                 true});
        });
    }
    return steps;
}

std::vector<NamedStep> messagesIn(const Encounter &encounter)
{
    std::vector<NamedStep> steps;
    for (const SystemRecord &record : encounter.systemRecords[sequenceKind]) {
        forEachStep(sequenceIn(record).steps, [&](const Step &step, const StepPlace &place) {
            std::vector<std::string> words{step.subject, step.toSelf.value_or(""),
                                           step.toFoe.value_or("")};
            std::erase(words, "");
            if (step.kind == StepKind::Say && !words.empty())
                steps.push_back({words[0], words[0], words, record.id, place.number});
        });
    }
    return steps;
}

std::string_view whyNoSteps(const Encounter &encounter)
{
    return isInSequences(encounter.scenario, encounter.rules)
               ? ""
               : tr("This scenario is not fought by sequences");
}

constexpr EventKindSpec takenStepKind{.key = "step",
                                      .title = trNoop("Steps"),
                                      .condition = trNoop("A sequence is done, or a step succeeds"),
                                      .phrase = trNoop("{who} comes to {step}{amount}"),
                                      .beforeAmount = trNoop(", which gives"),
                                      .system = &sequencesSystem,
                                      .whyNever = whyNoSteps,
                                      .steps = namedStepsIn};
constexpr EventKindSpec messageKind{.key = "message",
                                    .title = trNoop("Messages"),
                                    .condition = trNoop("A message is shown"),
                                    .phrase = trNoop("{who} causes \u201c{says}\u201d"),
                                    .system = &sequencesSystem,
                                    .whyNever = whyNoSteps,
                                    .steps = messagesIn};

} // namespace

void addStepKinds(Registry &registry)
{
    registry.add(&takenStepKind);
    registry.add(&messageKind);
}

std::string whyNoStepFits(const EventPattern &pattern, const Encounter &encounter)
{
    const EventKind kind = *pattern.kind;
    if (kind != avertedKind && kind != healKind && kind != fleeKind && !kind->steps)
        return {};
    const std::vector<NamedStep> sought = stepsSoughtBy(pattern, encounter);
    const std::vector<bool> actors = fightersCalled(pattern.fighter, encounter);
    const std::vector<bool> targets = fightersCalled(pattern.against, encounter);
    const Reach reach =
        reachOf(encounter, [&](const Step &step, const StepPlace &place, const Routine &routine) {
            const Roles &roles = routine.roles;
            if (kind == fleeKind || kind == healKind)
                return actors[roles.self]
                       && step.kind == (kind == fleeKind ? StepKind::Flee : StepKind::Heal);
            if (!actors[roles.self] || !targets[roles.foe])
                return false;
            if (kind == avertedKind)
                return step.countsAs == CountsAs::Averted
                       && (pattern.defence.empty()
                           || contains(std::array{pattern.defence, std::string(weaponWord)},
                                       defenceBefore(*roles.steps, place.number)));
            return roles.record && std::ranges::any_of(sought, [&](const NamedStep &each) {
                       return each.record == roles.record->id && each.number == place.number;
                   });
        });
    if (reach.isReached || !reach.why.empty())
        return reach.why;
    return pattern.defence.empty()
               ? tr("No step does that between those fighters")
               : tr("No step that counts as averted follows a check of the foe's {}",
                    encounter.catalogue.nameOf(pattern.defence));
}

} // namespace skillwright::sequences
