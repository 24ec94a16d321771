#pragma once

#include "engine/combat/events.h"
#include "engine/combat/moves.h"
#include "engine/combat/resolver.h"

namespace skillwright {

/// As much of an attack as its narration reads, but for the part of the body.
Event eventOfBlow(int actor, const Move &move, int target, const StrikeResult &result,
                  const std::string &defenceSkill);

} // namespace skillwright
