#include "models/editing/character_draft.h"
#include "models/editing/project_change.h"
#include "systems/upgrades/widgets/nodes_view.h"
#include "systems/upgrades/widgets/party_screen.h"
#include "systems/upgrades/widgets/points_view.h"
#include "widgets/characters/character_page.h"
#include "widgets/common/icons.h"
#include "widgets/forms/form_page.h"
#include "widgets/templates/template_page.h"

namespace skillwright {

namespace {

PageSection *makePointsSection(Project &project, CharacterDraft &draft)
{
    auto *points = new PointsView([&](const QString &label, const PointsView::Change &change) {
        draft.edit(label, [&](Character &character) {
            change(character.parts.get<Career>(),
                   PointTree(project.content(), character.lineage.classId));
        });
    });
    const auto follow = [points, &project, &draft] {
        if (project.content().rules().has(upgradesSystem))
            points->showFor(draft.current(), project.content());
    };
    follow();
    QObject::connect(&project, &Project::changed, points,
                     when(&ProjectChange::touchesDesign, follow));
    QObject::connect(&draft, &CharacterDraft::changed, points, follow);
    return points;
}

} // namespace

void registerUpgradesWidgets(Registry &registry)
{
    registry.add(PageSpec{
        Job::Staff,
        {RecordKind::Project, "party_screen"},
        Page::tr("Party &Screen"),
        lineIcon("M2.5 2.5h4.5v4.5H2.5zM9 2.5h4.5v4.5H9zM2.5 9h4.5v4.5H2.5zM9 9h4.5v4.5H9z"),
        newPage<PartyScreen>,
        whileOn(upgradesSystem, shopsSystem)});
    registry.add(RulesSection{Page::tr("Points and waves"), "defence.md", {"/rules/upgrades"}});
    registry.add(RulesSection{Page::tr("Towns"), "defence.md#the-party-screen", {"/rules/shops"}});
    registry.add(
        ClassSectionSpec::of<NodesView>(Page::tr("Point-buy tree"), whileOn(upgradesSystem)));
    registry.add(
        CharacterSectionSpec{Page::tr("Poin&ts"), makePointsSection, whileOn(upgradesSystem)});
}

} // namespace skillwright
