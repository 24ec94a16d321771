#include "systems/waves/engine/routes.h"

#include "engine/core/lists.h"
#include "systems/waves/engine/wave_events.h"

#include <map>

namespace skillwright {

namespace {

Square headingOf(Square from, Square to)
{
    return {std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
}

} // namespace

std::vector<Square> routeOf(const Trail &corners)
{
    std::vector<Square> route;
    for (const Square corner : corners) {
        if (route.empty())
            route.push_back(corner);
        while (route.back() != corner && countOf(route) <= limits::pathLength) {
            const Square heading = headingOf(route.back(), corner);
            route.push_back({route.back().x + heading.x, route.back().y + heading.y});
        }
    }
    return route;
}

Trail cornersOf(const std::vector<Square> &route)
{
    Trail corners;
    for (size_t index = 0; index < route.size(); ++index) {
        if (index == 0 || index + 1 == route.size()
            || headingOf(route[index - 1], route[index])
                   != headingOf(route[index], route[index + 1]))
            corners.push_back(route[index]);
    }
    return corners;
}

Square squareAlong(const std::vector<Square> &route, int progress)
{
    return route[std::clamp((progress + partsOfSquare / 2) / partsOfSquare, 0, countOf(route) - 1)];
}

bool isPost(Square square, const Scenario &scenario)
{
    return scenario.parts.get<Battlefield>().isOpen(square)
           && std::ranges::none_of(scenario.parts.get<Siege>().paths, [=](const Trail &path) {
                  return contains(routeOf(path), square);
              });
}

std::vector<Square> postsOf(const Scenario &scenario)
{
    const auto &battlefield = scenario.parts.get<Battlefield>();
    if (scenario.sides.empty())
        return {};
    const int width = std::min(battlefield.width(), limits::mapSide);
    const int height = std::min(battlefield.height(), limits::mapSide);
    std::map<Square, int> worth;
    for (int index = 0; index < width * height; ++index) {
        if (const Square square{index % width, index / width}; battlefield.isOpen(square))
            worth[square] = 0;
    }
    for (const Trail &path : scenario.parts.get<Siege>().paths) {
        for (const Square step : routeOf(path)) {
            worth.erase(step);
            for (int near = 0; near < 25; ++near) {
                const Square square{step.x + near % 5 - 2, step.y + near / 5 - 2};
                if (const auto found = worth.find(square); found != worth.end())
                    found->second += stepsBetween(square, step) == 1 ? 4 : 1;
            }
        }
    }
    const std::vector<Fighter> &defenders = scenario.sides.front().fighters;
    for (const Fighter &defender : defenders)
        worth.erase(defender.parts.get<MapFighter>().square.value_or(Square{-1, -1}));
    std::vector<Square> posts;
    for (const Fighter &defender : defenders) {
        const auto best =
            defender.parts.get<MapFighter>().square
                ? worth.end()
                : std::ranges::max_element(worth, {}, &std::pair<const Square, int>::second);
        posts.push_back(best != worth.end()
                            ? worth.extract(best).key()
                            : defender.parts.get<MapFighter>().square.value_or(Square{width, 0}));
    }
    return posts;
}

} // namespace skillwright
