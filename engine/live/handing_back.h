#pragma once

#include "engine/content/character.h"

namespace skillwright {

/// Adds what a fighter learned between two moments to the character as it now is, which staff or a
/// teacher may have changed meanwhile. A gain stops at the Max that it now has, and opens what is
/// due.
Character withLessons(Character character, const Character &before, const Character &after);

} // namespace skillwright
