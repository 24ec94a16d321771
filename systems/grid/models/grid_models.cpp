#include "engine/odds/spread.h"
#include "models/fights/gauges.h"
#include "models/fights/playback.h"
#include "systems/battlefield/models/battle_scene.h"
#include "systems/battlefield/models/map_mode.h"
#include "systems/grid/models/action_strip.h"
#include "systems/grid/models/grid_scene.h"

namespace skillwright {

namespace {

class GridMapMode : public MapMode
{
public:
    CombatMode mode() const override { return CombatMode::Simultaneous; }

    bool isEditedOnMap(const std::string &pointer) const override
    {
        return pointer.starts_with("/sides/") && pointer.find("/orders") != std::string::npos;
    }

    void clearOrders(Scenario &scenario) const override
    {
        for (Side &side : scenario.sides) {
            for (Fighter &fighter : side.fighters)
                fighter.byHand.clear();
        }
    }
};

void describeStance(QStringList &words, const Standing &standing, const LoggedFight &fight,
                    int /*fighter*/, int /*position*/)
{
    if (fight.encounter.isOnGrid())
        words = QStringList{BattleScene::tr("at %1").arg(qs(nameOf(standing.stance.square)))}
                + conditionOnGrid(standing) + words;
}

} // namespace

void registerGridModels(Registry &registry)
{
    static const GridMapMode mode;
    registry.add<const MapMode *>(&mode);
    registry.add<DescribeStanding>(describeStance);
    registry.add(FightClock{
        .isOffered = whileOn(System::Grid),
        .runsIn = [](const Encounter &encounter) { return encounter.isOnGrid(); },
        .nextStop = [](const LoggedFight &fight,
                       int position) { return ActionStrip::stopFrom(fight, position, 1); }});
}

} // namespace skillwright
