#pragma once

#include "engine/core/registry.h"

namespace skillwright::sequences {

void addSequenceReading(Registry &registry);

} // namespace skillwright::sequences
