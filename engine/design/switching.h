#pragma once

#include "engine/content/rules.h"

namespace skillwright {

/// The stats that a system reads by their names and through no formula, each with its usual base.
Stats statsReadBy(System system);

/// Switches a system on, with any that it needs, and gives the rules the stats that it reads. Any
/// that clash with it go off.
void switchOn(Rules &rules, System system);
/// Switches it off, with any that need it. Its numbers stay, for when it is next on.
void switchOff(Rules &rules, System system);
/// Does either for each system in which the rules differ from how they were.
void followSwitches(Rules &rules, const Rules &before);

} // namespace skillwright
