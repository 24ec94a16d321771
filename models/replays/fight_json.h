#pragma once

#include "engine/combat/fight.h"
#include "engine/records/json.h"

/// A logged fight as JSON, for replays and the command line alike. Keys are only ever added.
namespace skillwright {

Json fightJson(const LoggedFight &fight);

/// Reads back what fightJson() wrote. Throws an Error that names the place if anything is missing,
/// or does not fit the encounter.
LoggedFight fightFromJson(const Json &json, Encounter encounter);

} // namespace skillwright
