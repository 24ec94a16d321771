#pragma once

#include "engine/checks/reporter.h"
#include "systems/battlefield/engine/battlefield.h"

#include <map>

namespace skillwright {

/// False if it is too faulty to place anyone on.
bool checkMap(const Reporter &report, const Battlefield &map);
/// Whether the square is open, and not among those that others hold. The fighter then holds it.
bool checkSquare(const Reporter &report, const Fighter &fighter, Square square,
                 const Battlefield &map, std::map<Square, std::string> &holders);

} // namespace skillwright
