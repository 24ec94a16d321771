#pragma once

#include "engine/combat/encounter.h"

namespace skillwright::sequences {

/// Why no Say that reads so is ever come to; empty if one may be.
std::string whyUnsaid(const std::string &line, const Encounter &encounter, int viewer);

} // namespace skillwright::sequences
