#include "systems/sequences/widgets/order_button.h"
#include "systems/sequences/widgets/sequence_page.h"
#include "systems/sequences/widgets/starting_dialog.h"
#include "widgets/debugger/timeline.h"
#include "widgets/forms/form_page.h"
#include "widgets/shell/project_actions.h"

namespace skillwright {

void registerSequencesWidgets(Registry &registry)
{
    using namespace sequences;
    registry.add(RecordPageSpec{sequenceKind, "M2.5 3.5h11M6 8h7.5M6 12.5h7.5M3 6v6.5h.5",
                                newPage<SequencePage>});
    registry.add(RulesSection{Page::tr("Sequences"),
                              "sequences.md#states-tables-and-numbers",
                              {"/rules/sequences"},
                              StartingDialog::makeInvitation});
    registry.add(Importer{Page::tr("Start Your Own Com&bat Rules\u2026"), StartingDialog::ask});
    registry.add(TimelineExtras{
        nullptr, [](FightSession &session) -> QWidget * { return new OrderButton(session); }});
}

} // namespace skillwright
