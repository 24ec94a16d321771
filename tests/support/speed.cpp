#include "tests/support/speed.h"

#include "engine/core/lists.h"
#include "engine/design/switching.h"

namespace skillwright::testing {
namespace {

std::vector<Event> eventsWhere(const FightLog &log, const std::function<bool(const Event &)> &holds)
{
    std::vector<Event> events;
    std::ranges::copy_if(log.events, std::back_inserter(events), holds);
    return events;
}

CombatMode randomMode()
{
    return static_cast<CombatMode>(randomBelow(3));
}

FateUse randomUse()
{
    return allFateUses.at(randomBelow(countOf(allFateUses)));
}

AttackTraits randomTraits()
{
    return {randomBelow(20), randomBelow(9), randomBelow(201) - 100, randomBelow(3),
            randomBelow(5) / 4};
}

void addSpeedCombat(Content &content, Scenario &scenario)
{
    Rules &rules = content.project.rules;
    switchOn(rules, System::Criticals);
    for (const SystemSpec &spec : systemSpecs) {
        if (isOfSpeedCombat(spec.id) && randomBelow(4) > 0)
            switchOn(rules, spec.id);
    }
    rules.criticals.percent = randomBelow(8);
    rules.fatigue.attack = randomBelow(12);
    for (Defence &defence : rules.combat.defences)
        defence.against.push_back(AttackKind::Trap);
    for (const char *weapon : {"sabre", "knife", "bow"})
        content.items.update(weapon, [](Item &item) {
            item.weapon->traits = randomTraits();
            item.weight = randomBelow(60);
        });
    content.skills.update("spark", [&](SkillDefinition &skill) {
        skill.spell->traits = randomTraits();
        if (rules.has(System::Fatigue))
            skill.spell->pool = fatiguePool;
    });
    scenario.maxRounds = std::min(scenario.maxRounds, 12);
    scenario.mode = randomMode();
    scenario.switches = {{2 + randomBelow(4), randomMode()}};
    scenario.traps = {
        {.name = "Pit", .position = randomBelow(8), .poison = 1, .stun = randomBelow(2)}};
    for (Side &side : scenario.sides) {
        side.position = randomBelow(8);
        for (Fighter &fighter : side.fighters) {
            for (const std::string &stat : rules.stats.keys())
                fighter.stats[stat] = 2 + randomBelow(16);
            fighter.health = 5 + randomBelow(30);
            fighter.runs = randomBelow(2) == 0;
            fighter.fatePoints = randomBelow(3);
            fighter.fate = {{randomUse(), 1 + randomBelow(2)}};
            fighter.deed = rules.fate.deeds.front().name;
        }
    }
}

} // namespace

Content sampleWith(const std::vector<System> &systems)
{
    Content content = sampleContent();
    for (const System system : systems)
        switchOn(content.project.rules, system);
    return content;
}

std::vector<Event> attacksBy(const FightLog &log, int fighter)
{
    return eventsWhere(log, [&](const Event &event) {
        return event.actor == fighter && std::holds_alternative<AttackEvent>(event.what);
    });
}

std::vector<Event> notesOf(const FightLog &log, Note note)
{
    return eventsWhere(log, [&](const Event &event) {
        const auto *noted = std::get_if<NoteEvent>(&event.what);
        return noted && noted->note == note;
    });
}

const AttackEvent &attackIn(const Event &event)
{
    return std::get<AttackEvent>(event.what);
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
        script.intervene({randomBelow(10), randomBelow(countOf(encounter.fighters)), randomUse()});
    if (randomBelow(2) == 0)
        script.intervene({.step = randomBelow(10), .mode = randomMode()});
    return script;
}

} // namespace skillwright::testing
