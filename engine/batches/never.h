#pragma once

#include "engine/combat/encounter.h"

namespace skillwright {

/// Why no fight of the encounter can have such an event; empty if one may. The pattern must have
/// passed requirePossible().
std::string whyNeverIn(const Encounter &encounter, const EventPattern &pattern);

} // namespace skillwright
