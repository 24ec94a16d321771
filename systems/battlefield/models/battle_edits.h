#pragma once

#include "engine/content/character.h"
#include "engine/content/content.h"
#include "systems/battlefield/engine/battlefield.h"

/// Changes to a scenario's battlefield. A unit is a fighter's place among all of them, side after
/// side.
namespace skillwright {

/// A unit's side, and its place in that.
std::pair<int, int> placeOf(const Scenario &scenario, int unit);
auto &fighterOf(auto &scenario, int unit)
{
    const auto [side, place] = placeOf(scenario, unit);
    return scenario.sides[side].fighters[place];
}

/// A unit's fighter, as a JSON pointer into the scenario.
std::string pointerTo(const Scenario &scenario, int unit);
/// The unit that a JSON pointer leads into.
std::optional<int> unitAt(const Scenario &scenario, const std::string &pointer);

void resizeMap(Scenario &scenario, int width, int height);
void paintWalls(Scenario &scenario, const std::vector<Square> &squares, bool areBuilt,
                const Rules &rules);
void placeUnit(Scenario &scenario, int unit, Square square, const Rules &rules);
/// A unit of that class, fitted out like the last of its kind in the project or else with its best
/// arms.
Fighter recruitOf(const Content &content, const Scenario &scenario, const std::string &classId);
/// A stored character, with the plan that its class would have.
Fighter recruitOf(const Content &content, const Scenario &scenario, const Character &character);
/// It takes the place of a side's only fighter, if of that nothing but a name has been said.
/// Returns the new unit. Throws an Error if it is a stored character who is there already.
int addUnit(Scenario &scenario, int side, Fighter fighter, std::optional<Square> square,
            const Content &content);
void removeUnit(Scenario &scenario, int unit, const Content &content);

bool hasOrders(const Scenario &scenario);
void clearOrders(Scenario &scenario);

} // namespace skillwright
