#pragma once

#include "engine/core/registry.h"

namespace skillwright {

void addSpeedChecks(Registry &registry);
void addSpeedEvents(Registry &registry);
void addSpeedLog(Registry &registry);
void addSpeedMode(Registry &registry);
void addSpeedNarration(Registry &registry);

} // namespace skillwright
