#include "engine/reading/openings.h"

#include "engine/combat/fight.h"
#include "engine/combat/presence.h"
#include "engine/reading/mode_reading.h"
#include "engine/replays/standings.h"

#include <functional>

namespace skillwright {

namespace {

Fighter startingAs(const Standing &standing, int round, const Combatant &combatant,
                   const Encounter &encounter)
{
    Fighter fighter = combatant.orders;
    if (standing.health == 0 || standing.absence == hasFled) {
        fighter.joinsIn = neverJoins;
        return fighter;
    }
    const auto sooner = [round](int &from) { from = std::max(from - round, 1); };
    sooner(fighter.joinsIn);
    for (PlanStep &step : fighter.plan)
        sooner(step.fromRound);
    if (fighter.flees)
        sooner(fighter.flees->fromRound);
    for (const auto &[skill, curr] : standing.learned) {
        if (curr.whole() != combatant.character.skills.currOf(skill).whole())
            fighter.skills[skill] = curr;
    }
    ModeReading::of(encounter).startAs(fighter, standing, round, encounter.rules);
    return fighter;
}

} // namespace

void amendFighter(Encounter &encounter, int fighter, const std::function<void(Fighter &)> &change)
{
    const auto [side, place] = encounter.placeOf(fighter);
    Combatant &combatant = encounter.fighters[fighter];
    const OrderedMap<Hundredths> skills = combatant.orders.skills;
    change(combatant.orders);
    encounter.scenario.sides[side].fighters[place] = combatant.orders;
    for (const auto &[skill, curr] : combatant.orders.skills) {
        if (!skills.contains(skill) || skills.valueOr(skill, {}) != curr)
            setFightingSkill(combatant.character.skills, skill, curr, encounter.ladders);
    }
}

void keepTree(Encounter &encounter, int fighter)
{
    encounter.fighters[fighter].origin.skills = encounter.fighters[fighter].character.skills;
    amendFighter(encounter, fighter, [](Fighter &orders) { orders.skills = {}; });
}

std::vector<std::vector<Fighter>> likelyOpenings(const Encounter &encounter)
{
    constexpr std::uint64_t fights = 30;
    constexpr int fromEach = 6;
    constexpr int longest = 150;
    Encounter shorter = encounter;
    shorter.scenario.maxRounds = std::min(encounter.scenario.maxRounds, longest);

    std::vector<std::vector<Fighter>> openings;
    for (std::uint64_t index = 0; index < fights; ++index) {
        const LoggedFight fight = logFight(shorter, {1, index});
        for (int nth = 0; nth < fromEach && fight.log.outcome.rounds > 1; ++nth) {
            const int round = KeyedDice(2, index).roll({.nth = nth}, fight.log.outcome.rounds - 1);
            const auto events = std::ranges::upper_bound(fight.log.events, round, {}, &Event::round)
                                - fight.log.events.begin();
            std::vector<Fighter> opening;
            for (const Standing &standing : standingsAfter(fight, static_cast<int>(events)))
                opening.push_back(
                    startingAs(standing, round, encounter.fighters[opening.size()], encounter));
            appendOnce(openings, opening);
        }
    }
    return openings;
}

} // namespace skillwright
