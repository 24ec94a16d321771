#include "models/editing/project.h"
#include "systems/battlefield/models/map_mode.h"

namespace skillwright {

namespace {

void startOnMap(Scenario &scenario, const Rules &rules)
{
    for (const MapMode *each : MapMode::all()) {
        if (rules.allows(each->mode()) && rules.combat.mode == roundsMode)
            scenario.mode = each->mode();
    }
    if (!isOnMap(scenario, rules))
        return;
    scenario.sides.clear();
    for (const QString &side : {Project::tr("Party"), Project::tr("Enemy")})
        scenario.sides.push_back(
            {.name = side.toStdString(),
             .fighters = {{.name = Project::tr("%1 fighter").arg(side).toStdString()}},
             .parts = Parts::of(MapSide{.heroes = scenario.sides.empty()})});
    MapMode::of(scenario, rules).furnish(scenario);
}

} // namespace

void registerBattlefieldModels(Registry &registry)
{
    registry.add(ScenarioStarter{startOnMap});
}

} // namespace skillwright
