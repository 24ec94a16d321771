#pragma once

#include "engine/combat/encounter.h"

namespace skillwright {

/// The first of the rules' defences that the fighter can use against such an attack; null if none.
const Defence *defenceAgainst(AttackKind kind, const Character &defender, const Loadout &loadout,
                              const Rules &rules);

/// Why a fighter does not use the defence, where it uses the skill `used` or, if that is empty,
/// none.
std::string whyNotDefending(const Defence &defence, const std::string &used, int defender,
                            const Encounter &encounter);

} // namespace skillwright
