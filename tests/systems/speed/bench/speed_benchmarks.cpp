#include "systems/speed/engine/mode_balance.h"
#include "systems/speed/engine/speed_rules.h"
#include "tests/bench/measuring.h"

namespace skillwright {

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

BENCHMARK(speedBatch)->Iterations(turns)->Unit(benchmark::kSecond);

} // namespace skillwright
