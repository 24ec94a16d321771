#include "engine/live/live_chances.h"

#include "engine/batches/search.h"
#include "engine/core/lists.h"
#include "engine/live/live_fight.h"

namespace skillwright {

std::vector<WinChances> winChancesAsPlayed(const LoggedFight &fight, const Progress &progress)
{
    if (fight.encounter.scenario.id != liveScenarioId)
        return winChancesAlong(fight, progress);

    const std::vector<Event> &events = fight.log.events;
    std::vector<int> flights;
    for (int index = 0; index < countOf(events); ++index) {
        if (isOfKind(events[index], fleeKind))
            flights.push_back(index);
    }
    Encounter known = fight.encounter;
    for (Combatant &fighter : known.fighters)
        fighter.orders.flees.reset();

    // Up to each flight, the fight without it goes just as this one does.
    std::vector<WinChances> points;
    for (int part = 0, first = 0; part <= countOf(flights); ++part) {
        const bool isLast = part == countOf(flights);
        const int last = isLast ? countOf(events) : flights[part];
        appendAll(points, winChancesBetween(logFight(known, fight.script), first, last,
                                            progress.part(part, countOf(flights) + 1)));
        if (!isLast)
            known.fighters[events[last].actor] = fight.encounter.fighters[events[last].actor];
        first = last + 1;
    }
    return points;
}

} // namespace skillwright
