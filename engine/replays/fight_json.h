#pragma once

#include "engine/combat/fight.h"
#include "engine/records/json.h"

/// A logged fight as JSON, for replays and the command line alike. Keys are only ever added.
namespace skillwright {

Json fightJson(const LoggedFight &fight);
/// Its parts, for a fight that is too long to hold whole. The outline has empty lists for the
/// others.
Json fightOutlineJson(const LoggedFight &fight);
Json eventJson(Event event, const LoggedFight &fight);
Json rollJson(Roll roll);

/// Reads back what fightJson() wrote. Throws an Error that names the place if anything is missing,
/// or does not fit the encounter.
LoggedFight fightFromJson(const Json &json, Encounter encounter);

} // namespace skillwright
