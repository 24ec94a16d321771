#include "engine/live/live_chances.h"

#include "engine/batches/search.h"
#include "engine/core/lists.h"
#include "engine/live/live_fight.h"

namespace skillwright {

namespace {

/// A mode may log the decision to flee ahead of the flight.
int startOfTurn(const std::vector<Event> &events, int index)
{
    while (index > 0 && events[index - 1].actor == events[index].actor
           && events[index - 1].round == events[index].round)
        --index;
    return index;
}

} // namespace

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
    int first = 0;
    int part = 0;
    const auto addUpTo = [&](int last) {
        appendAll(points, winChancesBetween(logFight(known, fight.script), first, last,
                                            progress.part(part++, countOf(flights) + 1)));
    };
    for (const int flight : flights) {
        addUpTo(startOfTurn(events, flight));
        known.fighters[events[flight].actor] = fight.encounter.fighters[events[flight].actor];
        first = flight + 1;
    }
    addUpTo(countOf(events));
    return points;
}

} // namespace skillwright
