#pragma once

#include <string>
#include <string_view>

namespace skillwright {

/// In hexadecimal.
std::string sha256Of(std::string_view bytes);

} // namespace skillwright
