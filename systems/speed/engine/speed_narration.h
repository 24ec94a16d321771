#pragma once

#include "engine/combat/encounter.h"
#include "systems/speed/engine/vitals.h"

/// The words for what speed combat adds to a fight. The narration puts them in their places.
namespace skillwright {

/// "action points".
std::string describe(CombatMode mode);
/// "ignores armour".
std::string_view describe(CriticalEffect effect);

/// Null if players are told nothing.
const std::string *sentenceFor(const SpeedEvent &note, const Wording &wording);
std::vector<std::string> explainSpeedEvent(const SpeedEvent &note, const Event &event,
                                           const Encounter &encounter);
std::vector<std::string> explainCritical(const Critical &critical, bool isHit);
/// Whether it is an action that cost points, time or Fatigue, and the line that tells of those.
bool hasCost(const Event &event, const Rules &rules);
std::string explainCost(const Event &event, const Rules &rules);

/// From the start of the fight, in turns.
double timeOf(int round, int tick, const Rules &rules);
/// "6.40 s", or "1.60 turns" if a turn takes no time.
std::string showTime(double turns, const Rules &rules);

} // namespace skillwright
