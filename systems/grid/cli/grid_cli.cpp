#include "app/cli/command.h"
#include "app/cli/fighting.h"
#include "app/cli/progress_line.h"
#include "engine/odds/odds.h"
#include "systems/grid/engine/tactics.h"
#include "systems/grid/models/tactics_tables.h"

namespace skillwright::cli {

namespace {

Status tactics(Call &call)
{
    const Encounter encounter = encounterOf(call);
    const TacticsStudy study = studyTactics(encounter, call.numberOr("--seed", samplingSeed),
                                            Effort::thorough(), ProgressLine().progress());
    const FriendlyFire &fire = study.friendlyFire;
    return call.answer(
        TacticsTables::json(study, encounter),
        printed(TacticsTables::firsts(study, encounter)) + '\n'
            + line(TacticsTables::friendlyFireRate(fire))
            + (fire.battlesWithAny > 0 ? printed(TacticsTables::friendlyFire(fire, encounter)) : "")
            + (study.luck ? '\n' + printed(TacticsTables::luck(*study.luck, encounter)) : ""));
}

} // namespace

} // namespace skillwright::cli

namespace skillwright {

void registerGridCli(Registry &registry)
{
    using namespace cli;
    registry.add(Command{"",
                         "tactics",
                         "On the grid: who lands first, friendly fire, and luck on and off",
                         {scenarioArgument, {"--seed", "The seed of the battles (1)", "S"}},
                         tactics});
}

} // namespace skillwright
