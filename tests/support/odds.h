#pragma once

#include "engine/batches/batch.h"
#include "engine/odds/odds.h"

namespace skillwright::testing {

/// For use inside a RapidCheck property: a batch comes within five deviations of the exact odds.
void assertBatchAgrees(const Encounter &encounter, const Odds &odds);

} // namespace skillwright::testing
