#pragma once

#include "engine/content/content.h"

namespace skillwright {

/// The parts of the target number for a check outside a fight, before any modifier. Throws an Error
/// if the character lacks the means to use the skill.
std::vector<Modifier> termsOfCheck(const Character &character, const std::string &skill,
                                   const Content &content);

} // namespace skillwright
