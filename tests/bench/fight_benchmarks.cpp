#include "engine/combat/fight.h"
#include "engine/odds/odds.h"
#include "engine/records/json.h"
#include "models/storage/project_folder.h"
#include "models/strings.h"
#include "systems/speed/engine/mode_balance.h"
#include "systems/speed/engine/speed_rules.h"

#include <QElapsedTimer>
#include <QProcess>

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include <sys/resource.h>

using namespace skillwright;

/// Each figure is set against a baseline that runs just before it, turn and turn about, so that a
/// machine whose speed drifts treats both alike. Of the turns, the best of each counts.
namespace {

constexpr int turns = 7;
constexpr int batchSize = 4'000'000;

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

void duelBatch(benchmark::State &state)
{
    const Encounter duel = encounterIn(BENCH_FOLDER "/duel", "duel");
    double limit = 0;
    double one = 0;
    double two = 0;
    while (state.KeepRunning()) {
        limit = std::max(limit, hardCoded("fights_per_second", batchSize));
        one = std::max(one, fightsPerSecond(duel, batchSize, 1));
        two = std::max(two, fightsPerSecond(duel, batchSize, 2));
    }
    const double python =
        outputOf("python3", {BENCH_FOLDER "/duel_script.py"})["fights_per_second"];
    state.counters = {{"hard_coded/s", limit},         {"python/s", python},
                      {"one_thread/s", one},           {"one_to_hard_coded", one / limit},
                      {"one_to_python", one / python}, {"two_to_one", two / one}};
}

void duelBatchMemory(benchmark::State &state)
{
    const Encounter duel = encounterIn(BENCH_FOLDER "/duel", "duel");
    const auto peakAfter = [&](std::uint64_t fights) {
        runBatch(duel, {1, fights, 2});
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        return static_cast<double>(usage.ru_maxrss);
    };
    while (state.KeepRunning()) {
        const double few = peakAfter(100'000);
        state.counters["peak_for_100x_the_fights"] = peakAfter(10'000'000) / few;
    }
}

/// From the encounter to the odds, so the formulas' compilation counts.
void duelOdds(benchmark::State &state, const std::string &scenario)
{
    const Encounter duel = encounterIn(BENCH_FOLDER "/duel", scenario);
    double limit = 1e9;
    double ours = 1e9;
    while (state.KeepRunning()) {
        limit = std::min(limit, hardCoded((scenario + "_ms").c_str(), 1));
        ours = std::min(ours, 1e3 * secondsFor([&] {
                                  if (!findOdds(duel).isExact())
                                      state.SkipWithError("The odds were sampled");
                              }));
    }
    state.counters = {{"hard_coded_ms", limit}, {"ms", ours}, {"to_hard_coded", ours / limit}};
}

/// A fight with defences, injuries, an off hand and a kick.
void richFight(benchmark::State &state)
{
    const Encounter duel = encounterIn(":/examples/desert", "arena_duel");
    double batch = 0;
    double odds = 1e9;
    double logged = 1e9;
    while (state.KeepRunning()) {
        batch = std::max(batch, fightsPerSecond(duel, batchSize / 10, 1));
        odds = std::min(odds, 1e3 * secondsFor([&] { findOdds(duel); }));
        logged = std::min(logged, 1e3 * secondsFor([&] { runFight(duel, {1}); }));
    }
    state.counters = {{"one_thread/s", batch}, {"odds_ms", odds}, {"logged_ms", logged}};
}

/// One against one, with every system of speed combat on.
void speedBatch(benchmark::State &state)
{
    const Encounter duel = encounterIn(":/examples/steam", "sword_and_axe");
    double limit = 0;
    double points = 0;
    double realTime = 0;
    while (state.KeepRunning()) {
        limit = std::max(limit, hardCoded("fights_per_second", batchSize));
        points =
            std::max(points, fightsPerSecond(inMode(duel, actionPointsMode), batchSize / 10, 1));
        realTime =
            std::max(realTime, fightsPerSecond(inMode(duel, realTimeMode), batchSize / 10, 1));
    }
    state.counters = {{"hard_coded/s", limit},
                      {"action_points/s", points},
                      {"real_time/s", realTime},
                      {"points_to_hard_coded", points / limit},
                      {"real_time_to_hard_coded", realTime / limit}};
}

void mapBatch(benchmark::State &state, const QString &example, const std::string &scenario,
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

} // namespace

// Four against four on 16 by 16, with spells, potions, checked defences and luck.
BENCHMARK_CAPTURE(mapBatch, grid, "tactics", "ambush_in_the_cloister", batchSize / 100)
    ->Iterations(turns)
    ->Unit(benchmark::kSecond);
// Twelve defenders against a hundred enemies.
BENCHMARK_CAPTURE(mapBatch, waves, "defence", "the_long_night", batchSize / 1000)
    ->Iterations(turns)
    ->Unit(benchmark::kSecond);
BENCHMARK(duelBatch)->Iterations(turns)->Unit(benchmark::kSecond);
BENCHMARK(duelBatchMemory)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(duelOdds, duel, "duel")->Iterations(turns)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(duelOdds, long_duel, "long_duel")->Iterations(turns)->Unit(benchmark::kSecond);
BENCHMARK(speedBatch)->Iterations(turns)->Unit(benchmark::kSecond);
BENCHMARK(richFight)->Iterations(turns)->Unit(benchmark::kSecond);
