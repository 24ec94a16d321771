#pragma once

#include <string>

namespace skillwright {

/// This release's number, such as "1.0.0".
std::string releaseNumber();

} // namespace skillwright
