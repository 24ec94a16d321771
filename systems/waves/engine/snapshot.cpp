#include "systems/waves/engine/snapshot.h"

#include "engine/core/lists.h"
#include "systems/waves/engine/wave_events.h"
#include "systems/waves/engine/wave_setup.h"

#include <map>
#include <span>

namespace skillwright {

namespace {

struct Walker
{
    Snapshot::Enemy enemy;
    int pace = 0;
    int tick = 0; ///< at which its progress was last told
};

void follow(Snapshot::Defender &defender, const WaveEvent &waveEvent)
{
    if (waveEvent.what == WaveEventKind::Summoned || waveEvent.what == WaveEventKind::Boosted
        || waveEvent.what == WaveEventKind::Recalled) {
        defender.square =
            waveEvent.what == WaveEventKind::Recalled ? std::nullopt : std::optional(waveEvent.at);
        defender.boost = waveEvent.boost;
    }
}

} // namespace

Snapshot::Snapshot(const LoggedFight &fight, int events, double seconds)
    : energy(openingEnergy(fight.encounter))
    , lives(fight.encounter.scenario.parts.get<Siege>().lives)
{
    for (int fighter = 0; fighter < countOf(fight.encounter.scenario.sides.front().fighters);
         ++fighter)
        defenders.push_back({.health = fight.log.maxHealth[fighter]});
    std::map<std::pair<int, int>, Walker> walkers;
    double now = seconds * ticksASecond;
    for (const Event &event : std::span(fight.log.events).first(events)) {
        const WaveStamp &stamp = event.parts.get<WaveStamp>();
        const auto *waveEvent = event.parts.find<WaveEvent>();
        const std::pair key(event.actor, stamp.nth);
        energy = stamp.energy;
        lives = stamp.lives;
        now = std::max<double>(now, stamp.tick);
        if (event.actor < countOf(defenders) && event.hasActor()) {
            Defender &defender = defenders[event.actor];
            if (waveEvent)
                follow(defender, *waveEvent);
            if (defender.health = stamp.health; defender.health == 0)
                defender = {};
        } else if (waveEvent
                   && (waveEvent->what == WaveEventKind::Dies
                       || waveEvent->what == WaveEventKind::Escapes)) {
            walkers.erase(key);
        } else if (waveEvent && waveEvent->what == WaveEventKind::Enters) {
            walkers[key] = {{event.actor, stamp.nth, stamp.health, std::max(stamp.health, 1)},
                            waveEvent->amount,
                            stamp.tick};
        } else if (const auto walker = walkers.find(key); walker != walkers.end()) {
            walker->second.enemy.health = stamp.health;
            walker->second.enemy.progress = stamp.progress;
            walker->second.tick = stamp.tick;
        }
        if (const auto *blow = std::get_if<AttackEvent>(&event.what);
            blow && blow->target < countOf(defenders))
            defenders[blow->target].health = blow->healthAfter;
        else if (const auto struck =
                     blow ? walkers.find({blow->target, blow->parts.get<WaveBlow>().nth})
                          : walkers.end();
                 struck != walkers.end())
            struck->second.enemy.health = blow->parts.get<WaveBlow>().health;
    }
    for (const auto &[key, walker] : walkers) {
        enemies.push_back(walker.enemy);
        enemies.back().progress =
            (walker.enemy.progress + walker.pace * (now - walker.tick)) / partsOfSquare;
    }
}

} // namespace skillwright
