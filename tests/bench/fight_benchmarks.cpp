#include "engine/combat/fight.h"
#include "engine/odds/odds.h"
#include "engine/records/json.h"
#include "models/storage/project_folder.h"
#include "models/strings.h"
#include "tests/bench/measuring.h"

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include <sys/resource.h>

using namespace skillwright;

namespace {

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
    const Encounter duel = inMode(encounterIn(":/examples/desert", "arena_duel"), roundsMode);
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

} // namespace

BENCHMARK(duelBatch)->Iterations(turns)->Unit(benchmark::kSecond);
BENCHMARK(duelBatchMemory)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(duelOdds, duel, "duel")->Iterations(turns)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(duelOdds, long_duel, "long_duel")->Iterations(turns)->Unit(benchmark::kSecond);
BENCHMARK(richFight)->Iterations(turns)->Unit(benchmark::kSecond);
