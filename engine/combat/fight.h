#pragma once

#include "engine/combat/encounter.h"
#include "engine/combat/events.h"

#include <cstdint>

namespace skillwright {

/// Runs fight number `index` of a seed, and keeps every roll. Throws an Error if a formula fails.
FightLog runFight(const Encounter &encounter, std::uint64_t seed, std::uint64_t index = 0);

/// A warning for each scenario that cannot start: a character is missing, say, or lacks a skill
/// that it plans to use. With errors among `known`, it finds nothing: those are the likely cause.
Problems checkFights(const Content &content, const Problems &known, const CharacterLookup &lookUp);

/// Reads a seed or a count. Throws an Error that names `what` and the text.
std::uint64_t parseUnsigned(std::string_view text, std::string_view what, std::uint64_t least = 0,
                            std::uint64_t most = UINT64_MAX);

} // namespace skillwright
