#include "models/fights/gauges.h"

#include "engine/core/lists.h"

#include <QCoreApplication>

namespace skillwright {

const std::vector<Gauge> &allGauges()
{
    static const std::vector<Gauge> gauges = [] {
        std::vector<Gauge> all{
            {QCoreApplication::translate("Gauge", "Health"),
             [](const LoggedFight &fight, int fighter) { return fight.log.maxHealth[fighter]; },
             [](const Standing &standing) { return standing.health; }}};
        appendAll(all, systemModels().all<Gauge>());
        return all;
    }();
    return gauges;
}

} // namespace skillwright
