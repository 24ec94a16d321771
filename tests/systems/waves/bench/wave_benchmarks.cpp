#include "engine/batches/batch.h"
#include "engine/core/limits.h"
#include "models/storage/project_folder.h"
#include "systems/waves/engine/waves.h"
#include "tests/bench/measuring.h"

namespace skillwright {

Encounter siegeOf(int enemies)
{
    Content content = ProjectFolder(":/examples/defence").content();
    content.scenarios.update("the_long_night", [=](Scenario &scenario) {
        scenario.maxRounds = limits::rounds;
        scenario.parts.get<Siege>().lives = limits::enemies;
        scenario.sides[1].fighters.resize(1);
        scenario.sides[1].fighters[0].parts.get<WaveFighter>().wave->count = enemies;
    });
    return makeEncounter(content, "the_long_night", {});
}

const bool hasEnemiesBenchmark =
    addTenTimes("batch_enemies", limits::enemies, [](int size, const QString &) -> Work {
        return [encounter = siegeOf(size)] { runBatch(encounter, {1, 50, 1}); };
    });

// Twelve defenders against a hundred enemies.
BENCHMARK_CAPTURE(exampleBatch, waves, "defence", "the_long_night", batchSize / 1000)
    ->Iterations(turns)
    ->Unit(benchmark::kSecond);

} // namespace skillwright
