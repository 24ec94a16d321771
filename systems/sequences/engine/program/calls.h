#pragma once

#include "systems/sequences/engine/program/program.h"

namespace skillwright::sequences {

/// Those with which a Do runs its sequence. Throws an Error if there is no such sequence.
Roles rolesForCall(const Step &call, const Roles &caller, const Program &program);

} // namespace skillwright::sequences
