#pragma once

#include "app/cli/printing.h"
#include "app/cli/progress_line.h"
#include "engine/combat/encounter.h"

/// What the commands about fights have in common.
namespace skillwright::cli {

inline const Argument scenarioArgument{"SCENARIO", "The scenario, by name or id"};
inline const Argument seedArgument{"--seed", "A whole number; the same seed gives the same fights",
                                   "S", true};

inline const Argument modeArgument{
    "--mode", "Fight it all in rounds, action_points, real_time, simultaneous or waves", "MODE"};

CharacterLookup storedCharacters(Call &call);
Encounter encounterOf(Call &call);
/// The fighter or the side that an option names, in any letter case.
int fighterOf(const Call &call, const QString &option, const Encounter &encounter);
int sideOf(const Call &call, const QString &option, const Encounter &encounter);

} // namespace skillwright::cli
