#pragma once

#include "engine/core/registry.h"

namespace skillwright::sequences {

void addSequenceMode(Registry &registry);

} // namespace skillwright::sequences
