#include "engine/core/translation.h"
#include "systems/sequences/engine/design/sequence_checks.h"
#include "systems/sequences/engine/design/sequence_conversion.h"
#include "systems/sequences/engine/design/sequence_names.h"
#include "systems/sequences/engine/fights/live_commands.h"
#include "systems/sequences/engine/fights/sequence_mode.h"
#include "systems/sequences/engine/odds/sequence_solver.h"
#include "systems/sequences/engine/reading/sequence_reading.h"

namespace skillwright {

void sequences::resumeSequences(Rules &rules)
{
    if (!rulesOf(std::as_const(rules)).turn.empty())
        rules.combat.mode = sequencesMode;
}

void registerSequencesEngine(Registry &registry)
{
    using namespace sequences;
    registry.add(&sequencesSystem);
    registry.add(&sequencesMode);
    registry.add(
        RecordKindSpec{sequenceKind, trNoop("sequence"), trNoop("sequences"), &sequencesSystem});
    addSequenceKeys(registry);
    addSequenceChecks(registry);
    addSequenceNames(registry);
    addSequenceConversion(registry);
    addSequenceMode(registry);
    addLiveCommands(registry);
    addSequenceReading(registry);
    registry.add<ExactSolver::Make>(makeSequenceSolver);
}

} // namespace skillwright
