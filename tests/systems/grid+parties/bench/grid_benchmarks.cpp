#include "tests/bench/measuring.h"

namespace skillwright {

// Four against four on 16 by 16, with spells, potions, checked defences and luck.
BENCHMARK_CAPTURE(exampleBatch, grid, "tactics", "ambush_in_the_cloister", batchSize / 100)
    ->Iterations(turns)
    ->Unit(benchmark::kSecond);

} // namespace skillwright
