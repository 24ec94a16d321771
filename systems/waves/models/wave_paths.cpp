#include "systems/waves/models/wave_paths.h"

#include "engine/core/lists.h"
#include "systems/waves/engine/routes.h"
#include "systems/waves/engine/waves.h"

namespace skillwright {

std::optional<int> pathThrough(Square square, const Scenario &scenario)
{
    const std::vector<Trail> &paths = scenario.parts.get<Siege>().paths;
    const auto path = std::ranges::find_if(
        paths, [=](const Trail &each) { return contains(routeOf(each), square); });
    return path == paths.end() ? std::nullopt
                               : std::optional(static_cast<int>(path - paths.begin()) + 1);
}

void drawPath(Scenario &scenario, int path, const std::vector<Square> &line)
{
    std::vector<Trail> &paths = scenario.parts.get<Siege>().paths;
    paths.resize(std::max(countOf(paths), path + 1));
    Trail corners = line.size() == 1 || (!paths[path].empty() && paths[path].back() == line.front())
                        ? paths[path]
                        : Trail();
    appendAll(corners, line);
    paths[path] = cornersOf(routeOf(corners));
}

void removePath(Scenario &scenario, int path)
{
    if (path < 0 || path >= countOf(scenario.parts.get<Siege>().paths))
        return;
    scenario.parts.get<Siege>().paths.erase(scenario.parts.get<Siege>().paths.begin() + path);
    for (Side &side : scenario.sides) {
        for (Fighter &fighter : side.fighters) {
            if (fighter.parts.get<WaveFighter>().wave
                && fighter.parts.get<WaveFighter>().wave->path > path)
                fighter.parts.get<WaveFighter>().wave->path =
                    fighter.parts.get<WaveFighter>().wave->path == path + 1
                        ? 1
                        : fighter.parts.get<WaveFighter>().wave->path - 1;
        }
    }
}

} // namespace skillwright
