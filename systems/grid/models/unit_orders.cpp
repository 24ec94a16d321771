#include "systems/grid/models/unit_orders.h"

#include "engine/core/lists.h"
#include "systems/battlefield/models/battle_edits.h"

namespace skillwright {

std::optional<int> roundAt(const Scenario &scenario, const std::string &pointer)
{
    const std::optional<int> unit = unitAt(scenario, pointer);
    for (int index = 0;
         unit && index < countOf(fighterOf(scenario, *unit).parts.get<GridFighter>().byHand);
         ++index) {
        if ((pointer + '/').starts_with(format("{}/orders/{}/", pointerTo(scenario, *unit), index)))
            return fighterOf(scenario, *unit).parts.get<GridFighter>().byHand[index].round;
    }
    return std::nullopt;
}

std::optional<std::vector<Order>> ordersOf(const Scenario &scenario, int unit, int round)
{
    const std::vector<RoundOrders> &byHand =
        fighterOf(scenario, unit).parts.get<GridFighter>().byHand;
    const auto found = std::ranges::find(byHand, round, &RoundOrders::round);
    return found == byHand.end() ? std::nullopt : std::optional(found->actions);
}

void setOrders(Scenario &scenario, int unit, int round, std::optional<std::vector<Order>> orders)
{
    std::vector<RoundOrders> &byHand = fighterOf(scenario, unit).parts.get<GridFighter>().byHand;
    std::erase_if(byHand, [=](const RoundOrders &given) { return given.round == round; });
    if (orders)
        byHand.push_back({round, *std::move(orders)});
    std::ranges::stable_sort(byHand, {}, &RoundOrders::round);
}

} // namespace skillwright
