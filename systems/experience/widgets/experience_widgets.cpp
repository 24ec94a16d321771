#include "engine/sandbox/sandbox.h"
#include "models/editing/project_change.h"
#include "models/tables/table.h"
#include "systems/experience/engine/experience_play.h"
#include "systems/experience/widgets/crossfire_dialog.h"
#include "systems/experience/widgets/experience_view.h"
#include "systems/experience/widgets/level_chart.h"
#include "widgets/characters/sandbox_view.h"
#include "widgets/common/system_widgets.h"
#include "widgets/common/when_visible.h"
#include "widgets/forms/form_page.h"
#include "widgets/shell/project_actions.h"

#include <QLineEdit>
#include <QPushButton>

namespace skillwright {

namespace {

QWidget *makeLevelChart(Project &project)
{
    auto *chart = new LevelChart;
    const auto follow = [chart, &project] {
        if (const Rules &rules = project.shown().rules(); hasExperience(rules))
            chart->show(rules.parts.get<ExperienceRules>());
    };
    auto *refresh = new WhenVisible(chart, follow);
    refresh->setParent(chart);
    QObject::connect(&project, &Project::shownChanged, chart,
                     when(&ProjectChange::touchesRules, [refresh] { refresh->request(); }));
    return chart;
}

void addExperienceRows(SandboxView &view)
{
    auto *amount = new QLineEdit("100");
    amount->setAlignment(Qt::AlignRight);
    const auto points = [amount] { return Table::parsePoints(amount->text()); };
    view.addRow(
        SandboxView::tr("Ex&perience"),
        {amount,
         view.actButton(
             SandboxView::tr("Earn by the Skill"),
             [=](Sandbox &sandbox, const auto &skill) { return earn(sandbox, skill, points()); }),
         view.actButton(SandboxView::tr("&Lose"),
                        [=](Sandbox &sandbox, const auto &) { return lose(sandbox, points()); })},
        whileOn(experienceSystem));
    view.offerItems(whileOn(experienceSystem));
    view.addItemButton(SandboxView::tr("Read"), readScroll, whileOn(experienceSystem));
}

} // namespace

void registerExperienceWidgets(Registry &registry)
{
    registry.add(ExampleCaption{"guilds", Page::tr("Experience categories, tools and scrolls.")});
    registry.add(RulesSection{
        Page::tr("Experience"), "experience.md", {"/rules/experience"}, makeLevelChart});
    registry.add<SheetPanel::Make>(
        [](Project &project) -> SheetPanel * { return new ExperienceView(project.path()); });
    registry.add<SandboxView::AddRows>(addExperienceRows);
    registry.add(Importer{Page::tr("Import Cross&fire\u2026"), CrossfireDialog::ask});
}

} // namespace skillwright
