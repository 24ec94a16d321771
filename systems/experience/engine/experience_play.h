#pragma once

#include "engine/content/level_table.h"
#include "engine/sandbox/sandbox.h"

namespace skillwright {

/// What can be done in the sandbox. Each throws an Error that says why it cannot be.

/// As for a deed that was done with the skill.
Sandbox::Lines earn(Sandbox &sandbox, const std::string &skill, Points amount);
Sandbox::Lines lose(Sandbox &sandbox, Points amount);
/// The scroll is used up if it is carried, and else comes from a shop.
Sandbox::Lines readScroll(Sandbox &sandbox, const std::string &scroll);

} // namespace skillwright
