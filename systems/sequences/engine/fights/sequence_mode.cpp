#include "systems/sequences/engine/fights/sequence_mode.h"

#include "engine/checks/checks.h"
#include "engine/combat/fight_mode.h"
#include "engine/core/translation.h"
#include "systems/sequences/engine/fights/fight_block.h"
#include "systems/sequences/engine/fights/sequence_events.h"
#include "systems/sequences/engine/fights/sequence_scheduler.h"
#include "systems/sequences/engine/fights/sought_steps.h"
#include "systems/sequences/engine/program/program.h"

namespace skillwright::sequences {

namespace {

bool anyStepIn(const Encounter &encounter, const std::function<bool(const Step &)> &holds)
{
    bool isFound = false;
    for (const SystemRecord &record : encounter.systemRecords[sequenceKind])
        forEachStep(sequenceIn(record).steps,
                    [&](const Step &step, const StepPlace &) { isFound |= holds(step); });
    return isFound;
}

/// Its steps, and for each `do` those of what is done. One that comes round again adds none.
int stepsThrough(const std::string &id, const Library &library, std::map<std::string, int> &counted,
                 int depth = 0)
{
    const SystemRecord *record = library.find(id);
    if (!record || depth > deepestCall || !counted.try_emplace(id).second)
        return counted[id];
    int steps = 0;
    forEachStep(sequenceIn(*record).steps, [&](const Step &step, const StepPlace &) {
        steps +=
            costOf(step)
            + (step.kind == StepKind::Do ? stepsThrough(step.subject, library, counted, depth + 1)
                                         : 0);
    });
    return counted[id] = std::min(steps, mostStepsInATurn);
}

class SequenceMode : public FightMode
{
    bool applies(const Scenario &scenario, const Rules &rules) const override
    {
        return isInSequences(scenario, rules);
    }

    ModeTraits traits() const override
    {
        return {.hasPreparedAttacks = false,
                .hasOffHand = false,
                .takesInterventions = true,
                .hasPresence = true,
                .readsEquipment = true};
    }

    void requireRecords(const Encounter &encounter, const Content &content) const override
    {
        if (rulesOf(encounter.rules).turn.empty())
            throw Error(tr("No sequence is chosen for a fighter's turn. Choose one in Rules, under "
                           "Sequences"));
        for (const std::string &id : sequencesIn(encounter))
            requireUsable(content, {sequenceKind, id});
    }

    std::string_view whyNever(EventKind kind, const Encounter &encounter) const override
    {
        const bool isMarked =
            (kind != missKind && kind != avertedKind)
            || anyStepIn(encounter, [&](const Step &step) { return kindOfAttempt(step) == kind; });
        return isMarked
                   ? ""
                   : tr("No step of the sequences counts as that. Mark the Say or the Stop that "
                        "tells of it");
    }

    std::string whyNoSuch(const EventPattern &pattern, const Encounter &encounter) const override
    {
        return whyNoStepFits(pattern, encounter);
    }

    std::vector<Move> movesOf(const Combatant &fighter, const Encounter &encounter) const override
    {
        return movesInSequences(fighter, encounter);
    }

    bool canPlan(const std::string &skill, const Content &content) const override
    {
        return sequenceForSkill(skill, content.systemRecords[sequenceKind]) != nullptr;
    }

    std::unique_ptr<ModeScheduler> makeScheduler(Arena &arena, AnyObserver &observer) const override
    {
        return makeSequenceScheduler(arena, observer);
    }

    int costOfTurn(const Encounter &encounter) const override
    {
        constexpr int stepsForATurnInRounds = 25;
        const Library &library = encounter.systemRecords[sequenceKind];
        std::map<std::string, int> counted;
        int most = 0;
        for (const Combatant &fighter : encounter.fighters) {
            int steps = 0;
            for (const std::string &id :
                 sequencesOrderedBy(fighter.orders, encounter.rules, library))
                steps += stepsThrough(id, library, counted);
            most = std::max(most, steps);
        }
        return 1 + most / stepsForATurnInRounds;
    }

    void movePlaces(FightScript &script, int,
                    const std::function<int(int)> &placeNow) const override
    {
        for (Intervention &intervention : script.interventions)
            intervention.fighter = placeNow(intervention.fighter);
    }
};

} // namespace

void addSequenceMode(Registry &registry)
{
    registry.implement<FightMode, SequenceMode>();
    registry.add<BlockRunner::Make>([](Arena &arena) { return makeBlockRunner(arena, nullptr); });
    addSequenceEvents(registry);
    addStepKinds(registry);
}

} // namespace skillwright::sequences
