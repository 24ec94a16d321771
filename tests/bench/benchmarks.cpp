#include "engine/checks/checks.h"
#include "engine/combat/batch.h"
#include "engine/combat/fight.h"
#include "engine/skills/merge.h"
#include "models/storage/project_folder.h"

#include <benchmark/benchmark.h>

using namespace skillwright;

namespace {

const Content &desert()
{
    static const Content content = ProjectFolder(":/examples/desert").content();
    return content;
}

void loggedFight(benchmark::State &state)
{
    const Encounter encounter = makeEncounter(desert(), "arena_duel", {});
    std::uint64_t index = 0;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(runFight(encounter, 1, index++));
    state.SetItemsProcessed(state.iterations());
}

void batchOnThreads(benchmark::State &state)
{
    constexpr int fights = 200'000;
    const Encounter encounter = makeEncounter(desert(), "arena_duel", {});
    while (state.KeepRunning())
        benchmark::DoNotOptimize(
            runBatch(encounter, {1, fights, static_cast<int>(state.range(0))}));
    state.SetItemsProcessed(state.iterations() * fights);
}

/// The engine's part of a keystroke in a template: a snapshot, the ranks, the checks and the merge.
void keystroke(benchmark::State &state)
{
    while (state.KeepRunning()) {
        Content trial = desert();
        trial.classes.update("ranger", [](Template &ranger) {
            ranger.skills[0].values.max = Hundredths::fromWhole(17);
        });
        benchmark::DoNotOptimize(Ladders(trial));
        benchmark::DoNotOptimize(checkRecord(trial, {RecordKind::Class, "ranger"}));
        benchmark::DoNotOptimize(mergeTemplates(trial, {"ranger", "thief", "elf"}));
    }
}

void openProject(benchmark::State &state)
{
    while (state.KeepRunning())
        benchmark::DoNotOptimize(checkProject(ProjectFolder(":/examples/desert").content()));
}

} // namespace

BENCHMARK(loggedFight);
BENCHMARK(batchOnThreads)->Arg(1)->Arg(2)->UseRealTime();
BENCHMARK(keystroke);
BENCHMARK(openProject);
BENCHMARK_MAIN();
