#pragma once

#include "engine/content/condition.h"
#include "engine/content/content.h"

namespace skillwright {

/// "Amos lands a blow of 12 or more with Kick".
std::string showPattern(const EventPattern &pattern, const Catalogue &catalogue);

/// "Amos misses, 6 times running; Red wins". `units` are those of the fight's length.
std::string showCondition(const FightCondition &condition, const Catalogue &catalogue,
                          std::string_view units);

} // namespace skillwright
