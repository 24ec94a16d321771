#include "engine/formulas/tokens.h"

#include "engine/formulas/expression.h"

#include <algorithm>

namespace skillwright {

std::string withTokensChanged(
    const std::string &formula,
    const std::function<std::string(std::string token, std::string_view rest)> &change)
{
    std::string result;
    for (size_t at = 0; at < formula.size();) {
        const size_t end = std::min(formula.find_first_not_of(nameCharacters, at), formula.size());
        result += end > at
                      ? change(formula.substr(at, end - at), std::string_view(formula).substr(end))
                      : formula.substr(at, 1);
        at = std::max(end, at + 1);
    }
    return result;
}

} // namespace skillwright
