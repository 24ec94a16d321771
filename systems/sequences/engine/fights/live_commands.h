#pragma once

#include "engine/core/registry.h"

namespace skillwright::sequences {

/// Lets the players of a live fight order each sequence that no other one does.
void addLiveCommands(Registry &registry);

} // namespace skillwright::sequences
