#include "engine/live/live_chances.h"

#include "engine/batches/search.h"
#include "engine/combat/presence.h"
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
    std::vector<int> surprises;
    for (int index = 0; index < countOf(events); ++index) {
        if (std::holds_alternative<PresenceEvent>(events[index].what))
            surprises.push_back(index);
    }
    Encounter known = fight.encounter;
    for (Combatant &fighter : known.fighters) {
        fighter.orders.flees.reset();
        if (fighter.orders.joinsIn > 1)
            fighter.orders.joinsIn = neverJoins;
    }

    // Up to each flight or arrival, the fight without it goes just as this one does.
    std::vector<WinChances> points;
    int first = 0;
    int part = 0;
    const auto addUpTo = [&](int last) {
        appendAll(points, winChancesBetween(logFight(known, fight.script), first, last,
                                            progress.part(part++, countOf(surprises) + 1)));
    };
    for (const int surprise : surprises) {
        const Event &event = events[surprise];
        const Fighter &asPlayed = fight.encounter.fighters[event.actor].orders;
        Fighter &orders = known.fighters[event.actor].orders;
        if (isOfKind(event, fleeKind)) {
            addUpTo(startOfTurn(events, surprise));
            orders.flees = asPlayed.flees;
        } else {
            addUpTo(surprise);
            orders.joinsIn = asPlayed.joinsIn;
        }
        first = surprise + 1;
    }
    addUpTo(countOf(events));
    return points;
}

} // namespace skillwright
