#include "systems/waves/engine/snapshot.h"

#include "engine/core/lists.h"
#include "systems/waves/engine/muster.h"
#include "systems/waves/engine/wave_events.h"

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

void follow(Snapshot::Defender &defender, const WaveEvent &news)
{
    if (news.what == News::Summoned || news.what == News::Boosted || news.what == News::Recalled) {
        defender.square = news.what == News::Recalled ? std::nullopt : std::optional(news.at);
        defender.boost = news.boost;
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
        const Pulse &pulse = event.parts.get<Pulse>();
        const auto *news = event.parts.find<WaveEvent>();
        const std::pair key(event.actor, pulse.nth);
        energy = pulse.energy;
        lives = pulse.lives;
        now = std::max<double>(now, pulse.tick);
        if (event.actor < countOf(defenders) && event.hasActor()) {
            Defender &defender = defenders[event.actor];
            if (news)
                follow(defender, *news);
            if (defender.health = pulse.health; defender.health == 0)
                defender = {};
        } else if (news && (news->what == News::Dies || news->what == News::Escapes)) {
            walkers.erase(key);
        } else if (news && news->what == News::Enters) {
            walkers[key] = {{event.actor, pulse.nth, pulse.health, std::max(pulse.health, 1)},
                            news->amount,
                            pulse.tick};
        } else if (const auto walker = walkers.find(key); walker != walkers.end()) {
            walker->second.enemy.health = pulse.health;
            walker->second.enemy.progress = pulse.progress;
            walker->second.tick = pulse.tick;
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
