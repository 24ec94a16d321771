#pragma once

#include "engine/content/character.h"
#include "engine/content/content.h"

/// Changes to a scenario's battlefield. A unit is a fighter's place among all of them, side after
/// side.
namespace skillwright {

/// A unit's fighter, as a JSON pointer into the scenario.
std::string pointerTo(const Scenario &scenario, int unit);
/// The unit that a JSON pointer leads into.
std::optional<int> unitAt(const Scenario &scenario, const std::string &pointer);

/// The round of the orders that it leads into.
std::optional<int> roundAt(const Scenario &scenario, const std::string &pointer);

/// Where each unit is shown as it is set up. Waves queue along their paths.
std::vector<Square> squaresOf(const Scenario &scenario, const Rules &rules);

/// A path ends where it would leave the map.
void resizeMap(Scenario &scenario, int width, int height);
void paintWalls(Scenario &scenario, const std::vector<Square> &squares, bool areBuilt,
                const Rules &rules);
/// A wave takes the path that the square is on, if it is on any.
void placeUnit(Scenario &scenario, int unit, Square square, const Rules &rules);
/// One square, or a line from its end, extends the path; any other line replaces it. It may be a
/// new one, after the last.
void drawPath(Scenario &scenario, int path, const std::vector<Square> &line);
/// Its waves take the first.
void removePath(Scenario &scenario, int path);
/// A unit of that class, fitted out like the last of its kind in the project or else with its best
/// arms.
Fighter recruitOf(const Content &content, const Scenario &scenario, const std::string &classId);
/// A stored character, with the plan that its class would have.
Fighter recruitOf(const Content &content, const Scenario &scenario, const Character &character);
/// It takes the place of a side's only fighter, if of that nothing but a name has been said.
/// On a path it becomes a wave, whichever side is named.
/// Returns the new unit. Throws an Error if it is a stored character who is there already.
int addUnit(Scenario &scenario, int side, Fighter fighter, std::optional<Square> square,
            const Content &content);
void removeUnit(Scenario &scenario, int unit, const Content &content);

/// None where it follows the policy.
std::optional<std::vector<Order>> ordersOf(const Scenario &scenario, int unit, int round);
void setOrders(Scenario &scenario, int unit, int round, std::optional<std::vector<Order>> orders);
bool hasOrders(const Scenario &scenario);
void clearOrders(Scenario &scenario);

} // namespace skillwright
