#include "models/editing/roster.h"
#include "tests/shots/shots.h"
#include "widgets/characters/character_page.h"
#include "widgets/shell/page_tabs.h"
#include "widgets/shell/workspace.h"

namespace skillwright::testing {
namespace {

void shootExperience(MainWindow &window, const Shoot &shoot)
{
    PageTabs &tabs = window.workspace()->tabs();
    tabs.open({}, {"/rules/experience/levels"});
    shoot("rules-experience");
    tabs.open({RecordKind::Character, window.workspace()->project().roster().current("Pell").id});
    static_cast<CharacterPage *>(tabs.currentPage())->showSection("Sandbox");
    shoot("character-experience");
}

const bool hasGuildsTour = addTour("guilds", shootExperience);

} // namespace
} // namespace skillwright::testing
