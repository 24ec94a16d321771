#include "tests/shots/shots.h"
#include "widgets/dry_run/dry_run_page.h"
#include "widgets/shell/page_tabs.h"
#include "widgets/shell/workspace.h"

#include <QAbstractButton>

namespace skillwright::testing {
namespace {

void shootDefence(MainWindow &window, const Shoot &shoot)
{
    PageTabs &tabs = window.workspace()->tabs();
    const auto click = [&](const QString &text) {
        for (QAbstractButton *button : tabs.currentPage()->findChildren<QAbstractButton *>()) {
            if (button->isVisible() && button->text().remove('&') == text)
                button->click();
        }
    };
    tabs.open({RecordKind::Class, "archer"}, {"/nodes/1"});
    shoot("point-buy-tree");
    tabs.open({RecordKind::Project, "party_screen"});
    shoot("party-skills");
    click("Equip");
    shoot("party-screen");
    tabs.open({RecordKind::Scenario, "the_long_night"});
    shoot("paths");
    auto *dryRun = static_cast<DryRunPage *>(tabs.currentPage());
    click("Play");
    dryRun->session().moveTo(dryRun->session().length() / 2);
    shoot("defence");
    dryRun->showSection("Few or Many");
    shoot("few-or-many");
}

const bool hasDefenceTour = addTour("defence", shootDefence);

} // namespace
} // namespace skillwright::testing
