#pragma once

#include "engine/combat/fight.h"
#include "systems/speed/engine/vitals.h"
#include "tests/support/fights.h"

namespace skillwright::testing {

/// One who has no skill, so never hits, and takes long to kill.
inline const std::string dummy = "'health': 1000";

std::vector<Event> notesOf(const FightLog &log, SpeedEventKind note);
/// Amos's first attack.
AttackEvent firstAttack(const Encounter &encounter, const FightScript &script = {});

/// For use inside a RapidCheck property: a small fight under any mix of the systems.
Encounter randomSpeedEncounter();
/// Likewise. It has fate points spent and modes switched, whether or not that can be done.
FightScript randomScript(const Encounter &encounter);

} // namespace skillwright::testing
