#pragma once

#include "engine/sandbox/sandbox.h"

namespace skillwright {

/// What can be done with fate in the sandbox. Each throws an Error that says why it cannot be.

Sandbox::Lines doDeed(Sandbox &sandbox, const std::string &name);
/// A check that a fate point makes for the character.
Sandbox::Lines checkByFate(Sandbox &sandbox, const std::string &skill);

} // namespace skillwright
