#pragma once

#include "engine/content/scenario.h"
#include "systems/battlefield/engine/battlefield.h"
#include "systems/waves/engine/waves.h"

/// Where enemies walk, and where defenders stand.
namespace skillwright {

/// Every square of a path, which runs straight from corner to corner.
std::vector<Square> routeOf(const Trail &corners);
/// The fewest corners that give those squares.
Trail cornersOf(const std::vector<Square> &route);
/// The square that one who has come so far is nearest to.
Square squareAlong(const std::vector<Square> &route, int progress);

/// Whether a defender may stand there: it is open, and on no path.
bool isPost(Square square, const Scenario &scenario);
/// For each defender, its own square, or else the free one with most of the paths near it. That is
/// off the map if there is none.
std::vector<Square> postsOf(const Scenario &scenario);

/// Half a square more, so that a range of 1 takes in the corners.
constexpr Hundredths radiusOf(Hundredths range)
{
    return Hundredths::fromRaw(range.raw() + 50);
}

/// A range is a circle.
constexpr bool isWithin(Square one, Square other, Hundredths range)
{
    const long long across = one.x - other.x;
    const long long down = one.y - other.y;
    const long long reach = radiusOf(range).raw();
    return 10'000 * (across * across + down * down) <= reach * reach;
}

} // namespace skillwright
