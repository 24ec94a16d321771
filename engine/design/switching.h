#pragma once

#include "engine/content/content.h"
#include "engine/content/rules.h"

namespace skillwright {

/// Switches a system on, with any that it needs, and gives the rules the stats that it reads. Any
/// that clash with it go off.
/// The rules take its mode, unless that needs a map and there are scenarios that were made without.
void switchOn(Rules &rules, const SystemSwitch &system, bool hasScenarios = false);
/// Switches it off, with any that need it. Its numbers stay, for when it is next on.
void switchOff(Rules &rules, const SystemSwitch &system);
/// Does either for each system in which the rules differ from how they were.
void followSwitches(Content &content, const Rules &before);

} // namespace skillwright
