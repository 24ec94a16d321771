#pragma once

#include "engine/combat/fight.h"
#include "engine/reading/log_follower.h"

namespace skillwright {

/// A real fight that reads as a log does.
struct Witness
{
    LoggedFight fight;
    std::vector<int> events; ///< by message
};

/// Runs the fight on those dice, which it marks as inferred. None if it does not read so after all.
std::optional<Witness> witnessOf(Encounter encounter, const LogFollower::Dice &dice,
                                 const std::vector<std::string> &messages, int viewer,
                                 bool isMidFight);

} // namespace skillwright
