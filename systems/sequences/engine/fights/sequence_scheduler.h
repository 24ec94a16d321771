#pragma once

#include "engine/combat/mode_scheduler.h"

namespace skillwright::sequences {

/// One fight at a time, with an observer. Its saved state is a Position.
std::unique_ptr<ModeScheduler> makeSequenceScheduler(Arena &arena, AnyObserver &observer);

} // namespace skillwright::sequences
