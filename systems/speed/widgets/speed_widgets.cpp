#include "engine/sandbox/sandbox.h"
#include "models/strings.h"
#include "systems/speed/engine/fate_play.h"
#include "systems/speed/engine/speed_rules.h"
#include "systems/speed/widgets/balance_tab.h"
#include "systems/speed/widgets/intervention_bar.h"
#include "systems/speed/widgets/lane_view.h"
#include "widgets/characters/sandbox_view.h"
#include "widgets/common/page.h"
#include "widgets/common/parts.h"
#include "widgets/common/system_widgets.h"
#include "widgets/debugger/timeline.h"
#include "widgets/forms/form_page.h"

#include <QPushButton>

namespace skillwright {

namespace {

void addFateRow(SandboxView &view)
{
    auto *deed = new QComboBox;
    deed->setMinimumContentsLength(24);
    QObject::connect(&view, &SandboxView::played, deed, [deed, &view] {
        QStringList names;
        for (const Deed &each : view.content().rules().parts.get<FateRules>().deeds)
            names << qs(each.name);
        setChoices(deed, names);
    });
    view.addRow(SandboxView::tr("Fate"),
                {deed,
                 view.actButton(SandboxView::tr("&Do the Deed"),
                                [deed](Sandbox &sandbox, const auto &) {
                                    return doDeed(sandbox, deed->currentText().toStdString());
                                }),
                 view.actButton(SandboxView::tr("Spend a Point on the Skill"), checkByFate)},
                whileOn(fateSystem));
}

} // namespace

void registerSpeedWidgets(Registry &registry)
{
    registry.add(ExampleCaption{
        "steam", Page::tr("Action points and real time, Fatigue, criticals and fate.")});
    registry.add(RulesSection{Page::tr("Speed combat"),
                              "speed.md",
                              {"/rules/speed", "/rules/fatigue", "/rules/ailments", "/rules/saves",
                               "/rules/criticals", "/rules/fate/deeds"}});
    registry.add(
        ScenarioSectionSpec::of<BalanceTab>(Page::tr("&Mode Balance"), whileOn(speedSystem)));
    registry.add<SandboxView::AddRows>(addFateRow);
    registry.add(TimelineExtras{
        [](FightSession &session, Playback &playback) -> QWidget * {
            return new LaneView(session, playback);
        },
        [](FightSession &session) -> QWidget * { return new InterventionBar(session); }});
}

} // namespace skillwright
