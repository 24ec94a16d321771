#include "engine/checks/checks.h"
#include "engine/skills/ladders.h"
#include "engine/skills/merge.h"
#include "models/storage/project_folder.h"

#include <QApplication>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

using namespace skillwright;

namespace {

const Content &desert()
{
    static const Content content = ProjectFolder(":/examples/desert").content();
    return content;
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

BENCHMARK(keystroke);
BENCHMARK(openProject);

int main(int argc, char **argv)
{
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    // One for them all: Qt has no thread pool once an application has ended.
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 1;
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
