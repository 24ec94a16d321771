#include "systems/grid/widgets/battle_view.h"
#include "systems/grid/widgets/tactics_tab.h"
#include "widgets/common/page.h"
#include "widgets/common/system_widgets.h"
#include "widgets/dry_run/scenario_section.h"
#include "widgets/forms/form_page.h"

namespace skillwright {

void registerGridWidgets(Registry &registry)
{
    registry.add(ExampleCaption{
        "tactics", Page::tr("Parties and monsters on a grid, with luck and milestones.")});
    registry.add(
        RulesSection{Page::tr("Grid tactics"), "tactics.md", {"/rules/grid", "/rules/luck"}});
    registry.add(ScenarioSectionSpec::of<TacticsTab>(Page::tr("&Tactics"), whileOn(gridSystem)));
    registry.add(MapViews{simultaneousMode,
                          [](FightSession &session, LiveScenario *scenario) -> MapPlayer * {
                              return new BattleView(session, scenario);
                          }});
}

} // namespace skillwright
