#include "tests/support/fights.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"

namespace skillwright::testing {
namespace {

template<class T>
T anyOf(const std::vector<T> &options)
{
    return options[randomBelow(countOf(options))];
}

bool oneIn(int times)
{
    return randomBelow(times) == 0;
}

void randomiseRules(Content &content)
{
    CombatRules &combat = content.project.rules.combat;
    if (oneIn(2))
        combat.injuries = {{30 + randomBelow(60), -randomBelow(5)}, {randomBelow(29) + 1, -6}};
    if (oneIn(2))
        combat.defences = {{"parry", {AttackKind::Melee, AttackKind::Spell}}};
    if (oneIn(5))
        combat.turnOrder = TurnOrder::Initiative;
    content.project.rules.formulas.initiative = "skills.parry";
    content.project.rules.formulas.mana = "12";
    content.project.rules.gain.failure = {1.0_h, 0};
    for (const std::string weapon : {"sabre", "knife"}) {
        content.items.update(weapon, [](Item &item) {
            item.weapon->damage = anyOf<std::string>({"1d8+1", "2d4", "1d6-1d4+2", "3"});
        });
    }
}

Fighter randomFighter(const std::string &name)
{
    Fighter fighter{.name = name, .health = 1 + randomBelow(14)};
    for (const char *skill :
         {"slashing", "archery", "parry", "dual_wield", "kick", "spark", "mend"})
        fighter.skills[skill] = Hundredths::fromWhole(oneIn(5) ? 0 : 5 + randomBelow(12));
    fighter.equipment =
        anyOf<std::vector<std::string>>({{"sabre"}, {"sabre", "knife"}, {"bow", "jerkin"}});
    for (int steps = randomBelow(3); steps > 0; --steps) {
        fighter.plan.push_back({.skill = anyOf<std::string>({"kick", "spark", "mend"}),
                                .fromRound = 1 + randomBelow(3)});
        if (oneIn(3))
            fighter.plan.back().belowPercent = 1 + randomBelow(100);
    }
    return fighter;
}

} // namespace

Encounter stage(Content &content, const std::string &red, const std::string &blue,
                const std::string &more)
{
    put(content, RecordKind::Scenario, "test",
        "{'name': 'Test', " + more + ", 'sides': [{'name': 'Red', 'fighters': [{'name': 'Amos', "
            + red + "}]}, {'name': 'Blue', 'fighters': [{'name': 'Tarn', " + blue + "}]}]}");
    return makeEncounter(content, "test", {});
}

std::string swordsman(int skill, int health)
{
    return format("'equipment': ['sabre'], 'health': {}, 'skills': {{'slashing': {}}}", health,
                  skill);
}

Encounter randomEncounter(bool learning, const std::function<void(Content &, Scenario &)> &change)
{
    Content content = sampleContent();
    randomiseRules(content);
    Scenario scenario{.id = "random",
                      .name = "Random",
                      .learning = learning,
                      .maxRounds = anyOf<int>({2, 9, learning ? 30 : 2000})};
    int count = 0;
    for (const int size : anyOf<std::vector<int>>({{1, 1}, {1, 1}, {2, 1}, {1, 2}, {1, 1, 1}})) {
        Side &side = scenario.sides.emplace_back();
        while (countOf(side.fighters) < size)
            side.fighters.push_back(randomFighter(format("F{}", count++)));
    }
    if (oneIn(3))
        scenario.sides[0].fighters[0].target = format("F{}", count - 1);
    if (change)
        change(content, scenario);
    content.scenarios.put(scenario);
    return makeEncounter(content, scenario.id, {});
}

std::vector<Event> eventsWhere(const FightLog &log, const std::function<bool(const Event &)> &holds)
{
    std::vector<Event> events;
    std::ranges::copy_if(log.events, std::back_inserter(events), holds);
    return events;
}

std::vector<Event> attacksBy(const FightLog &log, int fighter)
{
    return eventsWhere(log, [&](const Event &event) {
        return event.actor == fighter && std::holds_alternative<AttackEvent>(event.what);
    });
}

const AttackEvent &attackIn(const Event &event)
{
    return std::get<AttackEvent>(event.what);
}

void sometimesComingAndGoing(Content &, Scenario &scenario)
{
    for (Side &side : scenario.sides) {
        for (Fighter &fighter : side.fighters) {
            if (oneIn(6))
                fighter.startHealth = 1 + randomBelow(*fighter.health);
            if (oneIn(8))
                fighter.flees = {1 + randomBelow(4),
                                 oneIn(3) ? std::nullopt : std::optional(1 + randomBelow(90))};
        }
        if (side.fighters.size() > 1 && oneIn(2))
            side.fighters[randomBelow(2)].joinsIn = 2 + randomBelow(3);
    }
}

} // namespace skillwright::testing
