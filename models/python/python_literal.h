#pragma once

#include "engine/records/json.h"

namespace skillwright {

/// The value as Python source, in ASCII: no text in it can end its quotes or start a line.
std::string pythonLiteral(const Json &value, int indent = 0);

} // namespace skillwright
