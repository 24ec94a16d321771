#pragma once

#include "engine/combat/encounter.h"

namespace skillwright::sequences {

/// Lets a condition ask for a step, or for a message.
void addStepKinds(Registry &registry);

/// Why no turn of the encounter comes to a step that the pattern could match; empty if one may.
std::string whyNoStepFits(const EventPattern &pattern, const Encounter &encounter);

} // namespace skillwright::sequences
