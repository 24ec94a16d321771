#pragma once

#include "engine/combat/fight.h"

namespace skillwright {

/// One fighter at one point of a fight.
struct Standing
{
    int health = 0;
    int injury = 0;                 ///< the modifier
    OrderedMap<int> pools;          ///< only those that it draws on in this fight
    OrderedMap<int> waits;          ///< by move, the round in which it is ready again
    OrderedMap<Hundredths> learned; ///< by skill, the Curr that it has come to
    int absence = 0;                ///< see presence.h
    Parts parts;
};

/// Everyone's, once so many events have happened. It reads only the log, so it holds for a fight
/// that was recorded under other rules.
std::vector<Standing> standingsAfter(const LoggedFight &fight, int events);

/// Takes them past one more event. `round` is that in which they are to be shown.
void followEvent(std::vector<Standing> &standings, const Event &event, const LoggedFight &fight,
                 int round);

} // namespace skillwright
