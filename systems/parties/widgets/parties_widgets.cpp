#include "engine/sandbox/sandbox.h"
#include "systems/parties/engine/bonuses.h"
#include "systems/parties/engine/party.h"
#include "systems/parties/widgets/parties_page.h"
#include "widgets/characters/sandbox_view.h"
#include "widgets/common/icons.h"
#include "widgets/common/page.h"
#include "widgets/forms/form_page.h"

#include <QSpinBox>

namespace skillwright {

namespace {

void addLockRow(SandboxView &view)
{
    auto *difficulty = new QSpinBox;
    difficulty->setRange(0, limits::number);
    difficulty->setValue(10);
    const auto button = [&](const QString &text, Obstacle obstacle) {
        return view.actButton(text, [=](Sandbox &sandbox, const auto &) {
            return tackle(sandbox, obstacle, difficulty->value());
        });
    };
    view.offerItems(whileOn(locksSystem));
    view.addRow(SandboxView::tr("Difficult&y"),
                {difficulty, button(SandboxView::tr("Pick the Lock"), Obstacle::Lock),
                 button(SandboxView::tr("Disarm the Trap"), Obstacle::Trap)},
                whileOn(locksSystem));
}

} // namespace

void registerPartiesWidgets(Registry &registry)
{
    registry.add(
        PageSpec{Job::Staff,
                 {RecordKind::Project, "parties"},
                 Page::tr("&Parties"),
                 lineIcon("M3.8 5.5a2.2 2.2 0 1 0 4.4 0 2.2 2.2 0 1 0-4.4 0M2 13.5c0-4.5 8-4.5 8 "
                          "0M10.5 3.5a2.2 2.2 0 0 1 0 4.2M12 10c1.4.6 2 1.8 2 3.5"),
                 newPage<PartiesPage>,
                 whileOn(milestonesSystem)});
    registry.add(RulesSection{Page::tr("Parties"), "tactics.md#parties", {"/rules/parties"}});
    registry.add<SandboxView::AddRows>(addLockRow);
}

} // namespace skillwright
