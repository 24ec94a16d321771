#include "systems/sequences/engine/reading/unreached.h"

#include "engine/reading/hearing.h"
#include "systems/sequences/engine/fights/sayings.h"
#include "systems/sequences/engine/program/reach.h"

namespace skillwright::sequences {

std::string whyUnsaid(const std::string &line, const Encounter &encounter, int viewer)
{
    const std::string wanted = withoutNumbers(line);
    const Reach reach = reachOf(encounter, [&](const Step &step, const StepPlace &,
                                               const Routine &routine) {
        Placeholders values = namesInPlay(routine, encounter);
        for (const std::string &name : routine.names)
            values.emplace(values.begin(), name, "0");
        return step.kind == StepKind::Say
               && withoutNumbers(fillPlaceholders(wordingFor(viewer, step, routine.roles), values))
                      == wanted;
    });
    return reach.why;
}

} // namespace skillwright::sequences
