#pragma once

#include "engine/core/registry.h"

namespace skillwright::sequences {

/// Lets sequences follow a project to another die.
void addSequenceConversion(Registry &registry);

} // namespace skillwright::sequences
