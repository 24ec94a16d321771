#pragma once

#include "engine/game/python_value.h"

namespace skillwright {

/// From datetime's arguments, year first. Without a zone it is UTC; with one that is not known,
/// or a false date, it is Other. `isSecond` is for an hour that the clocks repeat.
PythonValue pythonTime(const std::vector<double> &parts, const PythonValue &zone, bool isSecond);
/// What calling a type of that name would give, for the few that hold skills, numbers or time.
PythonValue pythonCall(std::string_view name, std::vector<PythonValue> arguments);

} // namespace skillwright
