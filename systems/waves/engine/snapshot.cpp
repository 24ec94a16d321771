#include "systems/waves/engine/snapshot.h"

#include "engine/core/lists.h"
#include "engine/replays/standings.h"
#include "systems/waves/engine/wave_events.h"
#include "systems/waves/engine/wave_setup.h"

namespace skillwright {

Snapshot::Snapshot(const LoggedFight &fight, int events, double seconds)
    : energy(openingEnergy(fight.encounter))
    , lives(fight.encounter.scenario.parts.get<Siege>().lives)
{
    double now = seconds * ticksASecond;
    if (events > 0) {
        const WaveStamp &stamp = fight.log.events[events - 1].parts.get<WaveStamp>();
        energy = stamp.energy;
        lives = stamp.lives;
        now = std::max<double>(now, stamp.tick);
    }
    const int party = countOf(fight.encounter.scenario.sides.front().fighters);
    for (int fighter = 0; const Standing &standing : standingsAfter(fight, events)) {
        const auto &field = standing.parts.get<FieldStanding>();
        if (fighter < party)
            defenders.push_back({field.square, field.boost, standing.health});
        for (const auto &[nth, walker] : field.walkers)
            enemies.push_back(
                {fighter, nth, walker.health, walker.mostHealth,
                 (walker.progress + walker.pace * (now - walker.tick)) / partsOfSquare});
        ++fighter;
    }
}

} // namespace skillwright
