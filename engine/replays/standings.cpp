#include "engine/replays/standings.h"

#include "engine/combat/health.h"
#include "engine/core/lists.h"
#include "engine/speed/bodies.h"
#include "engine/tactics/terrain.h"

namespace skillwright {
namespace {

std::vector<Standing> atStart(const LoggedFight &fight)
{
    const std::vector<std::string> pools = fight.encounter.rules.poolNames();
    const std::vector<Square> squares = fight.encounter.isOnGrid()
                                            ? deploy(fight.encounter.scenario)
                                            : std::vector<Square>(fight.log.maxHealth.size());
    std::vector<Standing> standings;
    for (int fighter = 0; fighter < countOf(fight.log.maxHealth); ++fighter) {
        Standing &standing = standings.emplace_back(Standing{fight.log.maxHealth[fighter]});
        standing.vitals = openingVitals(fight.encounter.fighters[fighter], fight.encounter,
                                        standing.health, maxFatigueOf(fight, fighter));
        standing.stance = {squares[fighter], standing.health, fight.log.pools[fighter].front()};
        for (const PlanStep &step : fight.encounter.fighters[fighter].orders.plan) {
            const SkillDefinition *skill = fight.encounter.catalogue.find(step.skill);
            for (size_t pool = 0; pool < pools.size(); ++pool) {
                if (skill && skill->spell && skill->spell->pool == pools[pool])
                    standing.pools[pools[pool]] = fight.log.pools[fighter][pool];
            }
        }
    }
    return standings;
}

void followOnGrid(std::vector<Standing> &standings, const Event &event)
{
    const auto take = [](Standing &standing, const Stance &stance) {
        standing.stance = stance;
        standing.health = stance.health;
        if (standing.pools.contains(manaPool))
            standing.pools[manaPool] = stance.mana;
    };
    const auto charm = [&](Standing &standing, const std::string &name, int lasts) {
        if (lasts > 0)
            standing.charms[name] = std::max(standing.charms.valueOr(name, 0), event.round + lasts);
    };
    Standing &actor = standings[event.actor];
    take(actor, event.placing->after);
    if (const auto *attack = std::get_if<AttackEvent>(&event.what)) {
        take(standings[attack->target], attack->onGrid->targetAfter);
        charm(standings[attack->target], attack->move, attack->onGrid->lasts);
    } else if (const auto *tactic = std::get_if<TacticEvent>(&event.what)) {
        charm(actor, tactic->name, tactic->lasts);
        if (tactic->what == Tactic::WearsOff)
            actor.charms.erase(tactic->name);
    }
}

} // namespace

int maxFatigueOf(const LoggedFight &fight, int fighter)
{
    const Rules &rules = fight.encounter.rules;
    if (!rules.has(System::Fatigue))
        return 0;
    const std::vector<std::string> pools = rules.poolNames();
    return fight.log.pools[fighter][std::ranges::find(pools, fatiguePool) - pools.begin()];
}

void followEvent(std::vector<Standing> &standings, const Event &event, const LoggedFight &fight,
                 int round)
{
    Standing &actor = standings[event.actor];
    if (event.beat) {
        actor.vitals = event.beat->after;
        actor.health = actor.vitals.health;
    }
    if (event.placing)
        followOnGrid(standings, event);
    if (event.pulse)
        actor.health = event.pulse->total;
    const auto attacked = [&](const AttackEvent &attack) {
        if (attack.targetAfter)
            standings[attack.target].vitals = *attack.targetAfter;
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
    std::visit(Overloaded{attacked, branched,
                          [&](const GainEvent &gain) { actor.learned[gain.skill] = gain.to; },
                          [&](const Award &award) { actor.earned[award.category] += award.amount; },
                          [](const auto &) {}},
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
        if (fight.encounter.rules.has(System::Fatigue))
            standing.pools.erase(fatiguePool); // it is among the vitals
    }
    return standings;
}

} // namespace skillwright
