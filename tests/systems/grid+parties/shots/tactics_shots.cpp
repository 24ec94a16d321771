#include "systems/grid/engine/grid_events.h"
#include "tests/shots/shots.h"
#include "widgets/dry_run/dry_run_page.h"
#include "widgets/shell/page_tabs.h"
#include "widgets/shell/workspace.h"

namespace skillwright::testing {
namespace {

void shootTactics(MainWindow &window, const Shoot &shoot)
{
    PageTabs &tabs = window.workspace()->tabs();
    tabs.open({}, {"/rules/grid/actions"});
    shoot("rules-grid");
    tabs.open({RecordKind::Project, "parties"});
    shoot("parties");
    tabs.open({RecordKind::Scenario, "ambush_in_the_cloister"});
    shoot("battlefield");
    auto *dryRun = static_cast<DryRunPage *>(tabs.currentPage());
    dryRun->session().find({.event = EventPattern{friendlyFireKind}});
    shoot("battle");
    dryRun->showSection("Tactics");
    shoot("tactics");
}

const bool hasTacticsTour = addTour("tactics", shootTactics);

} // namespace
} // namespace skillwright::testing
