#include "tests/bench/measuring.h"

#include "engine/batches/batch.h"
#include "engine/core/text.h"
#include "models/storage/project_folder.h"
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <fstream>
#include <malloc.h>
#include <nlohmann/json.hpp>

namespace skillwright {

namespace {

double kilobytes(std::string_view field)
{
    std::ifstream status("/proc/self/status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(field))
            return std::stod(line.substr(field.size()));
    }
    return 0;
}

/// The best time of three, and the most that the process grew by.
std::pair<double, double> costOf(const Prepare &prepare, int size)
{
    const QTemporaryDir folder;
    const Work work = prepare(size, folder.path());
    double milliseconds = 1e9;
    double grown = 0;
    for (int turn = 0; turn < 3; ++turn) {
        malloc_trim(0);
        std::ofstream("/proc/self/clear_refs") << 5; // forgets the peak so far
        const double before = kilobytes("VmRSS:");
        QElapsedTimer timer;
        timer.start();
        work();
        milliseconds = std::min(milliseconds, static_cast<double>(timer.nsecsElapsed()) / 1e6);
        grown = kilobytes("VmHWM:") - before;
    }
    return {milliseconds, std::max(grown, 256.0)}; // less is lost in the allocator's rounding
}

void tenTimes(benchmark::State &state, int size, const Prepare &prepare)
{
    while (state.KeepRunning()) {
        const auto [smallTime, smallMemory] = costOf(prepare, size / 10);
        const auto [time, memory] = costOf(prepare, size);
        state.counters = {{"ms", time},
                          {"MB", memory / 1024},
                          {"time_ratio", time / smallTime},
                          {"memory_ratio", memory / smallMemory}};
    }
}

} // namespace

Json outputOf(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished() || process.exitCode() != 0)
        qFatal("%s did not run", qPrintable(program));
    return parseJson(process.readAllStandardOutput().toStdString());
}

double hardCoded(const char *figure, int fights)
{
    return outputOf(DUEL_LIMIT, {QString::number(fights)})[figure];
}

Encounter encounterIn(const QString &project, const std::string &scenario)
{
    return makeEncounter(ProjectFolder(project).content(), scenario, {});
}

double secondsFor(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

double fightsPerSecond(const Encounter &encounter, int fights, int threads)
{
    return fights / secondsFor([&] {
               runBatch(encounter, {1, static_cast<std::uint64_t>(fights), threads});
           });
}

void exampleBatch(benchmark::State &state, const QString &example, const std::string &scenario,
                  std::uint64_t battles)
{
    const Encounter battle = encounterIn(":/examples/" + example, scenario);
    double limit = 0;
    double ours = 0;
    while (state.KeepRunning()) {
        limit = std::max(limit, hardCoded("fights_per_second", batchSize));
        ours = std::max(ours, fightsPerSecond(battle, battles, 1));
    }
    state.counters = {
        {"hard_coded/s", limit}, {"one_thread/s", ours}, {"to_hard_coded", ours / limit}};
}

bool addTenTimes(const char *name, int size, const Prepare &prepare)
{
    benchmark::RegisterBenchmark(format("tenTimes/{}/{}", name, size).c_str(), tenTimes, size,
                                 prepare)
        ->Iterations(1)
        ->Unit(benchmark::kSecond);
    return true;
}

} // namespace skillwright
