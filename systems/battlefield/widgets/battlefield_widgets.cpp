#include "systems/battlefield/widgets/battlefield_tab.h"
#include "systems/battlefield/widgets/map_player.h"
#include "widgets/common/page.h"
#include "widgets/common/system_widgets.h"

namespace skillwright {

namespace {

FightPlayer *makeReplayView(const Encounter &encounter, FightSession &session)
{
    for (const MapViews &views : systemWidgets().all<MapViews>()) {
        if (views.mode == modeOf(encounter.scenario, encounter.rules))
            return views.makePlayer(session, nullptr);
    }
    return nullptr;
}

} // namespace

void registerBattlefieldWidgets(Registry &registry)
{
    registry.add(
        ScenarioSectionSpec::of<BattlefieldTab>(Page::tr("Battlefie&ld"), MapMode::isAnyOn));
    registry.add(ReplayView{Page::tr("&Battlefield"), makeReplayView});
}

} // namespace skillwright
