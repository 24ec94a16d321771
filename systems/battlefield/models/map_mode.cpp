#include "systems/battlefield/models/map_mode.h"

#include "engine/analysis/outfits.h"
#include "systems/battlefield/engine/terrain.h"
#include "systems/battlefield/models/battle_edits.h"

namespace skillwright {

const MapMode &MapMode::of(const Scenario &scenario, const Rules &rules)
{
    static const MapMode none;
    const auto found = std::ranges::find(all(), modeOf(scenario, rules), &MapMode::mode);
    return found == all().end() ? none : **found;
}

bool MapMode::isAnyOn(const Rules &rules)
{
    return std::ranges::any_of(all(),
                               [&](const MapMode *each) { return rules.allows(each->mode()); });
}

std::vector<Square> MapMode::posts(const Scenario &scenario) const
{
    return deploy(scenario);
}

Fighter MapMode::newRecruit(const Content &content, const std::string &classId) const
{
    return outfitsOf(content, Ladders(content), OddsCache(content), classId, {.growth = 0})
        .front()
        .fighter;
}

void MapMode::place(Scenario &scenario, int unit, Square square) const
{
    fighterOf(scenario, unit).parts.get<MapFighter>().square = square;
}

bool isOnMap(const Scenario &scenario, const Rules &rules)
{
    return contains(MapMode::all(), &MapMode::of(scenario, rules));
}

} // namespace skillwright
