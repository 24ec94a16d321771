#include "systems/sequences/engine/content/sequences.h"
#include "tests/shots/shots.h"
#include "widgets/shell/page_tabs.h"
#include "widgets/shell/workspace.h"

namespace skillwright::testing {

namespace {

void shootSequences(MainWindow &window, const Shoot &shoot)
{
    PageTabs &tabs = window.workspace()->tabs();
    tabs.open({sequences::sequenceKind, "strike"});
    shoot("sequence");
    tabs.open({}, {"/rules/sequences/turn"});
    shoot("rules-sequences");
}

const bool hasSequenceTour = addTour("desert", shootSequences);

} // namespace

} // namespace skillwright::testing
