#pragma once

#include "engine/content/scenario.h"
#include "systems/grid/engine/grid_rules.h"

namespace skillwright {

/// The round of the orders that a JSON pointer leads into.
std::optional<int> roundAt(const Scenario &scenario, const std::string &pointer);

/// None where it follows the policy.
std::optional<std::vector<Order>> ordersOf(const Scenario &scenario, int unit, int round);

void setOrders(Scenario &scenario, int unit, int round, std::optional<std::vector<Order>> orders);

} // namespace skillwright
