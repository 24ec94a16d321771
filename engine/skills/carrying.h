#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace skillwright {

/// Of several alike it takes the last, since the first weapon is the one in hand. Returns false if
/// there is none.
inline bool takeOne(std::vector<std::string> &items, const std::string &item)
{
    const auto found = std::find(items.rbegin(), items.rend(), item);
    if (found == items.rend())
        return false;
    items.erase(std::next(found).base());
    return true;
}

} // namespace skillwright
