#include "systems/waves/engine/wave_setup.h"

#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/odds/situations.h"
#include "systems/waves/engine/routes.h"

namespace skillwright {

namespace {

WaveSetup::Troop troopOf(int fighter, const Arena &arena)
{
    const Encounter &encounter = arena.encounter();
    const Combatant &combatant = encounter.fighters[fighter];
    WaveSetup::Troop troop{battleStatsOf(combatant, encounter)};
    troop.health = arena.fighters()[fighter].maxHealth
                   / (combatant.side == 0 ? 1 : enemiesIn(combatant.orders));
    troop.defence = std::max(sumOf(troop.stats.defence), 0);
    for (const BattleStats::Art &art : troop.stats.arts) {
        troop.arts.push_back(
            {art.isKnown,
             std::max(troop.stats.range + Hundredths::fromWhole(art.technique.range), Hundredths()),
             art.technique.area,
             {},
             {.die = encounter.rules.die, .dice = DiceSum::parse(art.technique.dice)}});
        for (int boost = 0; boost <= countOf(encounter.rules.parts.get<WaveRules>().boostCosts);
             ++boost)
            troop.arts.back().bonus.push_back(
                sumOf(troop.stats.damageTerms(art, boost, encounter.rules.parts.get<WaveRules>())));
    }
    return troop;
}

int subjectOf(const Directive &directive, const Encounter &encounter)
{
    const std::vector<WaveSpell> &spells = encounter.rules.parts.get<WaveRules>().spells;
    for (int spell = 0; directive.kind == DirectiveKind::Cast && spell < countOf(spells); ++spell) {
        if (spells[spell].name == directive.spell)
            return spell;
    }
    for (int fighter = 0;
         directive.kind != DirectiveKind::Cast && fighter < countOf(encounter.fighters);
         ++fighter) {
        if (encounter.fighters[fighter].side == 0
            && encounter.fighters[fighter].listedName == directive.defender)
            return fighter;
    }
    return WaveSetup::Step::unknown;
}

} // namespace

BattleStats battleStatsOf(const Combatant &fighter, const Encounter &encounter)
{
    return {fighter.character,   fighter.parts.get<WaveCombatant>().nodes,
            fighter.loadout,     encounter.rules,
            encounter.catalogue, fighter.side != 0};
}

int healthInWaves(int base, const Combatant &fighter, const Encounter &encounter)
{
    const long long each =
        fighter.orders.health ? base : battleStatsOf(fighter, encounter).healthFrom(base);
    const long long all = each * (fighter.side == 0 ? 1 : enemiesIn(fighter.orders));
    if (all > limits::number)
        throw Error(tr("The wave {} has more than {} health in all; split it in two",
                       fighter.character.name, showCount(limits::number)));
    return static_cast<int>(all);
}

int openingEnergy(const Encounter &encounter)
{
    int brought = 0;
    for (const Combatant &fighter : encounter.fighters)
        brought =
            std::max(brought, fighter.side == 0 ? fighter.character.parts.get<Career>().energy : 0);
    return encounter.scenario.parts.get<Siege>().energy + brought;
}

int energyFor(int boost, int cost, const WaveRules &rules)
{
    return static_cast<int>(std::min<Points>(
        boost == 0 ? cost : cost * rules.boostCosts.at(boost - 1), limits::number));
}

WaveSetup::WaveSetup(const Arena &arena)
{
    const Encounter &encounter = arena.encounter();
    const Siege &siege = encounter.scenario.parts.get<Siege>();
    const std::vector<Square> posts = postsOf(encounter.scenario);
    defenders = countOf(posts);
    std::ranges::transform(siege.paths, std::back_inserter(routes), routeOf);
    for (int fighter = 0; fighter < countOf(encounter.fighters); ++fighter) {
        Troop &troop = troops.emplace_back(troopOf(fighter, arena));
        if (fighter < defenders) {
            troop.post = posts[fighter];

            continue;
        }
        const Wave wave =
            encounter.fighters[fighter].orders.parts.get<WaveFighter>().wave.value_or(Wave());
        troop.route = wave.path - 1;
        if (troop.route < 0 || troop.route >= countOf(routes) || routes[troop.route].size() < 2)
            throw Error(tr("{} has no path to walk", encounter.nameOf(fighter)));
        for (int nth = 0; nth < wave.count; ++nth)
            arrivals.push_back({ticksIn(wave.start) + nth * ticksIn(wave.gap), fighter, nth + 1});
    }
    energy = openingEnergy(encounter);
    for (const Directive &directive : siege.plan)
        plan.push_back({ticksIn(directive.time), &directive, subjectOf(directive, encounter)});
    std::ranges::stable_sort(arrivals, {}, &Arrival::tick);
    std::ranges::stable_sort(plan, {}, &Step::tick);
}

} // namespace skillwright
