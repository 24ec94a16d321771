#include "tests/shots/shots.h"
#include "widgets/dry_run/dry_run_page.h"
#include "widgets/shell/page_tabs.h"
#include "widgets/shell/workspace.h"

namespace skillwright::testing {
namespace {

void shootSpeedCombat(MainWindow &window, const Shoot &shoot)
{
    PageTabs &tabs = window.workspace()->tabs();
    tabs.open({}, {"/rules/speed/least_points"});
    shoot("rules-speed");
    tabs.open({RecordKind::Scenario, "the_poachers_path"});
    shoot("real-time");
    tabs.open({RecordKind::Scenario, "sword_and_axe"});
    shoot("action-points");
    static_cast<DryRunPage *>(tabs.currentPage())->showSection("Mode Balance");
    shoot("mode-balance");
}

const bool hasSteamTour = addTour("steam", shootSpeedCombat);

} // namespace
} // namespace skillwright::testing
