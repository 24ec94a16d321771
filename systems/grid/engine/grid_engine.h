#pragma once

#include "engine/core/registry.h"

namespace skillwright {

void addGridChecks(Registry &registry);
void addGridEvents(Registry &registry);
void addGridLog(Registry &registry);
void addGridMode(Registry &registry);
void addGridNarration(Registry &registry);

} // namespace skillwright
