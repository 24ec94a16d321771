#include "systems/sequences/engine/fights/live_commands.h"

#include "engine/live/live_mode.h"
#include "systems/sequences/engine/program/program.h"

#include <set>

namespace skillwright::sequences {

namespace {

std::set<std::string> doneByOthers(const Encounter &encounter)
{
    std::set<std::string> ids{rulesOf(encounter.rules).turn};
    for (const SystemRecord &record : encounter.systemRecords[sequenceKind]) {
        forEachStep(sequenceIn(record).steps, [&](const Step &step, const StepPlace &) {
            if (step.kind == StepKind::Do && step.subject != record.id)
                ids.insert(step.subject);
        });
    }
    return ids;
}

/// An order is its conditions, one within another, around a Do. None if one of them can never hold
/// for this fighter, as when it does not know the skill.
std::optional<bool> isReady(const std::vector<Instruction> &turn, const std::vector<int> &columns)
{
    bool holds = true;
    for (const Instruction *step = turn.data(); step->kind == StepKind::If;) {
        // What lies within a constant condition follows it.
        if (step->value.fixed == 0 || (!step->value.fixed && step->then.empty()))
            return std::nullopt;
        holds &= step->value.term.valueAt([&](int column) { return columns.at(column); }) != 0;
        step = step->value.fixed ? step + 1 : step->then.data();
    }
    return holds;
}

class LiveSequences : public LiveMode
{
    bool applies(const Scenario &scenario, const Rules &rules) const override
    {
        return isInSequences(scenario, rules);
    }

    std::optional<int> roundsDone(const SchedulerState &state) const override
    {
        const auto &position = std::any_cast<const Position &>(state);
        return position.round - (position.waiting.empty() ? 0 : 1);
    }

    std::vector<LiveCommand> commandsOf(int fighter, const Arena &arena,
                                        const SchedulerState &state) const override
    {
        const auto &position = std::any_cast<const Position &>(state);
        // Without learning, what the fighter knows by now is a constant, and folds.
        Encounter asItIs = arena.encounter();
        asItIs.scenario.learning = false;
        asItIs.fighters[fighter].character = arena.characterOf(fighter);
        const Arena settled(asItIs);
        Program program(settled, position, {.anyOrder = true, .everyStep = true});
        std::vector<int> columns = program.columnsAt(position);
        const auto column = [&](int each) -> int & { return columns[each]; };
        program.beginRound(++columns[Program::roundColumn], column, [](int) {});
        const std::vector<int> &foes = settled.fighters()[fighter].foes;
        const auto standing =
            std::ranges::find_if(foes, [&](int foe) { return program.stands(foe, column); });

        const std::set<std::string> parts = doneByOthers(asItIs);
        std::vector<LiveCommand> commands;
        for (const SystemRecord &record : program.library()) {
            if (parts.contains(record.id) || standing == foes.end())
                continue;
            const Routine &turn =
                program.routineFor({.steps = &program.turnWith(fighter, {{.sequence = record.id}}),
                                    .self = fighter,
                                    .foe = *standing,
                                    .ally = fighter});
            if (const std::optional<bool> ready = isReady(turn.instructions, columns))
                commands.push_back({record.id, record.name, *ready});
        }
        return commands;
    }

    /// An attack or a spell takes the turn, as it does in a plan. A change of stance does not.
    Parts order(const std::string &command, int round, const Encounter &encounter) const override
    {
        const SystemRecord *record = encounter.systemRecords[sequenceKind].find(command);
        const SkillDefinition *skill =
            record ? encounter.catalogue.find(sequenceIn(*record).skill) : nullptr;
        return Parts::of(GivenOrder{round, command, skill && (skill->attack || skill->spell)});
    }
};

} // namespace

void addLiveCommands(Registry &registry)
{
    registry.implement<LiveMode, LiveSequences>();
}

} // namespace skillwright::sequences
