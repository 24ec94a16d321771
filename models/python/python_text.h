#pragma once

#include "engine/game/python_value.h"

namespace skillwright {

/// Reads what Python's repr() prints, which is not always a literal. Nothing is evaluated. Throws
/// an Error that shows the place.
PythonValue parsePythonText(std::string_view text);

/// Reads what str() prints, in which a text at the top has no quotes.
PythonValue parsePythonDisplay(std::string_view text);
/// Whether such a display is of a container or a call, and so ends with its closing bracket.
bool opensBracket(std::string_view text);

} // namespace skillwright
