#pragma once

#include "engine/game/python_value.h"

namespace skillwright {

/// Reads a pickle of protocol 2 to 5 as data: no class is looked up, and nothing is called. Throws
/// an Error that names the byte and the cause.
PythonValue parsePickle(std::string_view bytes);

} // namespace skillwright
