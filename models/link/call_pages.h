#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace skillwright {

/// The most that the game takes in one call.
inline constexpr size_t charactersInCall = 100;

template<class T>
std::vector<std::span<const T>> pagesOf(std::span<const T> all)
{
    std::vector<std::span<const T>> pages;
    for (size_t first = 0; first < all.size(); first += charactersInCall)
        pages.push_back(all.subspan(first, std::min(charactersInCall, all.size() - first)));
    return pages;
}

} // namespace skillwright
