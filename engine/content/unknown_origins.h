#pragma once

#include <string>
#include <vector>

namespace skillwright {

/// A character's values that differed from its templates when it was first read from a game, with
/// nothing to say whether staff or the templates had changed. Each mark holds the value, as in
/// "archery/max=15.0", so it ends when that changes.
struct UnknownOrigins
{
    std::vector<std::string> marks;

    bool operator==(const UnknownOrigins &) const = default;
};

} // namespace skillwright
