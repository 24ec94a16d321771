#include "engine/balance/bench.h"
#include "engine/balance/tuner.h"
#include "models/storage/project_folder.h"
#include "tests/bench/measuring.h"

using namespace skillwright;

namespace {

/// From the edit to the first figures of the main example's bench: five classes at three stages.
void benchEdit(benchmark::State &state)
{
    Content content = ProjectFolder(":/examples/desert").content();
    const Bench bench = benchOf(content);
    while (state.KeepRunning()) {
        OddsCache cache(content);
        const auto milliseconds = [&](const Matchmaker &matchmaker) {
            return 1e3 * secondsFor([&] { benchMatchups(bench, matchmaker); });
        };
        const double whole = milliseconds(Matchmaker(content, cache));
        double glance = 0;
        double exact = 0;
        for (const std::string &id : bench.classes) {
            // Constitution reaches every duel of the class, at every stage.
            setValue(content, {.classId = id, .stat = "con"}, Hundredths::fromWhole(2));
            glance = std::max(glance, milliseconds(Matchmaker::atAGlance(content, cache)));
            exact = std::max(exact, milliseconds(Matchmaker(content, cache)));
        }
        state.counters = {{"whole_ms", whole},
                          {"slowest_edit_ms", glance},
                          {"then_exact_ms", exact},
                          {"edit_to_whole", glance / whole}};
    }
}

void tuneBench(benchmark::State &state)
{
    const Content content = ProjectFolder(":/examples/desert").content();
    const Bench bench = benchOf(content);
    while (state.KeepRunning()) {
        Tuning tuning;
        const double seconds = secondsFor([&] {
            tuning =
                tune(content, {bench, {{.classes = bench.classes, .stages = bench.stages}}}, {});
        });
        const Suggestion &best = tuning.suggestions.front();
        state.counters = {{"seconds", seconds},
                          {"met", best.meetsGoals() ? 1 : 0},
                          {"edits", countOf(best.edits)},
                          {"ways", countOf(tuning.suggestions)}};
    }
}

} // namespace

BENCHMARK(benchEdit)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(tuneBench)->Iterations(1)->Unit(benchmark::kSecond);
