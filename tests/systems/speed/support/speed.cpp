#include "tests/systems/speed/support/speed.h"

#include "engine/content/fight_script.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/design/switching.h"
#include "systems/speed/engine/speed_records.h"
#include "systems/speed/engine/speed_rules.h"
#include "systems/speed/engine/vitals.h"

namespace skillwright::testing {
namespace {

CombatMode randomMode()
{
    return std::array<CombatMode, 3>{roundsMode, actionPointsMode, realTimeMode}.at(randomBelow(3));
}

FateUse randomUse()
{
    return allFateUses.at(randomBelow(countOf(allFateUses)));
}

void randomiseTraits(auto &attack)
{
    const int speed = randomBelow(20);
    attack.range = randomBelow(9);
    attack.parts.template get<AttackTraits>() = {speed, randomBelow(201) - 100, randomBelow(3),
                                                 randomBelow(5) / 4};
}

void addSpeedCombat(Content &content, Scenario &scenario)
{
    Rules &rules = content.project.rules;
    switchOn(rules, criticalsSystem);
    for (const SystemSwitch *system : speedCombatSystems) {
        if (randomBelow(4) > 0)
            switchOn(rules, *system);
    }
    rules.parts.get<CriticalRules>().percent = randomBelow(8);
    rules.parts.get<FatigueRules>().attack = randomBelow(12);
    for (Defence &defence : rules.combat.defences)
        defence.against.push_back(AttackKind::Trap);
    for (const char *weapon : {"sabre", "knife", "bow"})
        content.items.update(weapon, [](Item &item) {
            randomiseTraits(*item.weapon);
            item.parts.get<SpeedItem>().weight = randomBelow(60);
        });
    content.skills.update("spark", [&](SkillDefinition &skill) {
        randomiseTraits(*skill.spell);
        if (rules.has(fatigueSystem))
            skill.spell->pool = fatiguePool;
    });
    scenario.maxRounds = std::min(scenario.maxRounds, 12);
    scenario.mode = randomMode();
    scenario.parts.get<SpeedScenario>().switches = {{2 + randomBelow(4), randomMode()}};
    scenario.parts.get<SpeedScenario>().traps = {
        {.name = "Pit", .position = randomBelow(8), .poison = 1, .stun = randomBelow(2)}};
    for (Side &side : scenario.sides) {
        side.parts.get<SpeedSide>().position = randomBelow(8);
        for (Fighter &fighter : side.fighters) {
            for (const std::string &stat : rules.stats.keys())
                fighter.stats[stat] = 2 + randomBelow(16);
            fighter.health = 5 + randomBelow(30);
            fighter.parts.get<SpeedFighter>().runs = randomBelow(2) == 0;
            fighter.parts.get<SpeedFighter>().fatePoints = randomBelow(3);
            fighter.parts.get<SpeedFighter>().fate = {{randomUse(), 1 + randomBelow(2)}};
            fighter.parts.get<SpeedFighter>().deed =
                rules.parts.get<FateRules>().deeds.front().name;
        }
    }
}

} // namespace

std::vector<Event> notesOf(const FightLog &log, SpeedEventKind note)
{
    return eventsWhere(log, [&](const Event &event) {
        const auto *noted = event.parts.find<SpeedEvent>();
        return noted && noted->note == note;
    });
}

AttackEvent firstAttack(const Encounter &encounter, const FightScript &script)
{
    return attackIn(attacksBy(runFight(encounter, script), 0).at(0));
}

Encounter randomSpeedEncounter()
{
    return randomEncounter(randomBelow(4) == 0, addSpeedCombat);
}

FightScript randomScript(const Encounter &encounter)
{
    FightScript script{static_cast<std::uint64_t>(randomBelow(1'000'000))};
    for (int more = randomBelow(3); more > 0; --more)
        script.intervene({randomBelow(10), randomBelow(countOf(encounter.fighters)),
                          Parts::of(SpeedIntervention{randomUse()})});
    if (randomBelow(2) == 0)
        script.intervene(
            {.step = randomBelow(10), .parts = Parts::of(SpeedIntervention{.mode = randomMode()})});
    return script;
}

} // namespace skillwright::testing
