#pragma once

#include "engine/core/registry.h"

namespace skillwright {

void addWaveChecks(Registry &registry);
void addWaveLog(Registry &registry);
void addWaveMode(Registry &registry);

} // namespace skillwright
