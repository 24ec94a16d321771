#pragma once

#include "engine/content/character.h"
#include "engine/content/rules.h"
#include "systems/parties/engine/party.h"

/// What happens to a party. Each function throws an Error, having changed nothing, if it is
/// refused.
namespace skillwright {

/// The party as its foremost member has it. One can lag, if it was deleted at the time.
Party partyOf(const std::vector<Character> &members);

/// Lifts everyone to the milestone's rank. False unless that is above the level, and then only a
/// member that lags changes.
bool reachMilestone(std::vector<Character> &members, const std::string &milestone,
                    const Rules &rules);

bool hasDrunkFrom(const Character &character, const std::string &fountain);
void drinkFrom(Character &character, const std::string &fountain, const Rules &rules);

/// What they carry between them.
Purse pooledPurse(const std::vector<Character> &members);
/// What a leaver carries stays with the party. Throws an Error if the heir cannot carry so much.
void inherit(Character &heir, const Character &leaver);

} // namespace skillwright
