#include "models/fights/fight_session.h"
#include "models/fights/live_scenario.h"
#include "systems/battlefield/widgets/map_player.h"
#include "systems/waves/widgets/path_tools.h"
#include "systems/waves/widgets/siege_view.h"
#include "systems/waves/widgets/spending_tab.h"
#include "widgets/common/page.h"
#include "widgets/common/system_widgets.h"
#include "widgets/dry_run/scenario_composer.h"
#include "widgets/dry_run/scenario_section.h"
#include "widgets/forms/form_page.h"

namespace skillwright {

void registerWavesWidgets(Registry &registry)
{
    registry.add(
        ExampleCaption{"defence", Page::tr("Defence battles, point-buy trees, towns and hiring.")});
    registry.add(RulesSection{Page::tr("Points and waves"), "defence.md", {"/rules/waves"}});
    registry.add(
        ScenarioSectionSpec::of<SpendingTab>(Page::tr("Few &or Many"), whileOn(wavesSystem)));
    registry.add(
        MapViews{wavesMode, [](FightSession &session, LiveScenario *scenario) -> MapPlayer * {
                     return new SiegeView(session, scenario ? &scenario->project() : nullptr);
                 }});
    registry.add<SetupTools::Make>(
        [](SetupView &view) -> SetupTools * { return new PathTools(view); });
    registry.add<ScenarioComposer::Badge>([](const Fighter &fighter, const Rules &rules) {
        return fighter.parts.get<WaveFighter>().wave && rules.has(wavesSystem)
                   ? Page::tr("\u00d7%1, from %2 s")
                         .arg(fighter.parts.get<WaveFighter>().wave->count)
                         .arg(fighter.parts.get<WaveFighter>().wave->start.toDouble())
                   : QString();
    });
}

} // namespace skillwright
