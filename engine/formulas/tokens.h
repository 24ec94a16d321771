#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace skillwright {

/// The formula, with each name and number replaced by what `change` makes of it. That is also given
/// the text that follows.
std::string withTokensChanged(
    const std::string &formula,
    const std::function<std::string(std::string token, std::string_view rest)> &change);

} // namespace skillwright
