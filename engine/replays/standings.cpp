#include "engine/replays/standings.h"

#include "engine/combat/health.h"
#include "engine/combat/presence.h"
#include "engine/core/lists.h"
#include "engine/replays/mode_log.h"

namespace skillwright {
namespace {

std::vector<Standing> atStart(const LoggedFight &fight)
{
    const std::vector<std::string> pools = fight.encounter.rules.poolNames();
    std::vector<Standing> standings;
    for (int fighter = 0; fighter < countOf(fight.log.maxHealth); ++fighter) {
        const Fighter &orders = fight.encounter.fighters[fighter].orders;
        Standing &standing = standings.emplace_back(
            Standing{.health = healthAtStart(orders, fight.log.maxHealth[fighter]),
                     .absence = absenceAtStart(orders)});
        for (const PlanStep &step : orders.plan) {
            const SkillDefinition *skill = fight.encounter.catalogue.find(step.skill);
            for (size_t pool = 0; pool < pools.size(); ++pool) {
                if (skill && skill->spell && skill->spell->pool == pools[pool])
                    standing.pools[pools[pool]] = fight.log.pools[fighter][pool];
            }
        }
    }
    ModeLog::of(fight.encounter).open(standings, fight);
    return standings;
}

} // namespace

void followEvent(std::vector<Standing> &standings, const Event &event, const LoggedFight &fight,
                 int round)
{
    Standing &actor = standings[event.actor];
    ModeLog::of(fight.encounter).follow(standings, event);
    const auto attacked = [&](const AttackEvent &attack) {
        standings[attack.target].health = attack.healthAfter;
        if (attack.casting)
            actor.pools[attack.casting->pool] = attack.casting->poolLeft;
        if (attack.readyIn > round)
            actor.waits[attack.move] = *attack.readyIn;
    };
    const auto branched = [&](const Branching &branch) {
        if (const SkillRow *row =
                fight.encounter.fighters[event.actor].character.skills.find(branch.skill))
            actor.learned[branch.skill] = row->values.st;
    };
    std::visit(
        Overloaded{
            attacked, branched, [&](const GainEvent &gain) { actor.learned[gain.skill] = gain.to; },
            [&](PresenceEvent moved) { actor.absence = moved.flees ? hasFled : isThere; },
            [&](const SystemEvent &own) { own.type->follow(actor, event); }, [](const auto &) {}},
        event.what);
}

std::vector<Standing> standingsAfter(const LoggedFight &fight, int events)
{
    std::vector<Standing> standings = atStart(fight);
    for (int index = 0; index < events; ++index)
        followEvent(standings, fight.log.events[index], fight, fight.log.events[events - 1].round);
    for (int fighter = 0; fighter < countOf(standings); ++fighter) {
        Standing &standing = standings[fighter];
        standing.injury = injuryModifier(fight.encounter.rules.combat.injuries, standing.health,
                                         fight.log.maxHealth[fighter]);
        ModeLog::of(fight.encounter).close(standing, fight.encounter.rules);
    }
    return standings;
}

} // namespace skillwright
