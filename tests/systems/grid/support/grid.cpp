#include "tests/systems/grid/support/grid.h"

#include "engine/content/item.h"
#include "engine/content/skill_definition.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "systems/battlefield/engine/battlefield.h"
#include "systems/grid/engine/grid_rules.h"
#include "systems/grid/engine/stance.h"

namespace skillwright::testing {

namespace {

const std::vector<std::string> flags{"free_parry", "free_block", "free_dodge", "parry_spells",
                                     "immune_slashing"};
const std::vector<std::string> spells{"spark", "mend", "blast", "hex", "hurry", "kick"};

std::string anyOf(const std::vector<std::string> &options)
{
    return options[randomBelow(countOf(options))];
}

Fighter randomUnit(int side)
{
    const std::vector<std::string> items{"sabre", "bow",   "buckler", "jerkin", "boots", "plate",
                                         "charm", "curse", "tonic",   "clover", "elixir"};
    Fighter unit = byPolicy(unitAt("A1", {}, {anyOf(items), anyOf(items), anyOf(items)}));
    unit.parts.get<MapFighter>().square.reset();
    unit.health = 5 + randomBelow(30);
    unit.lineage.classId = randomBelow(2) == 0 ? anyOf(flags) : "";
    unit.stats["melee_speed"] = randomBelow(90) - 20;
    for (int steps = randomBelow(3); steps > 0; --steps)
        unit.plan.push_back({anyOf(spells)});
    for (int round = 1 + randomBelow(3); round < 5; round += 1 + randomBelow(3)) {
        unit.parts.get<GridFighter>().byHand.push_back({round});
        for (int count = randomBelow(4); count > 0; --count) {
            const auto kind = static_cast<OrderKind>(randomBelow(4));
            unit.parts.get<GridFighter>().byHand.back().actions.push_back(
                {kind,
                 kind == OrderKind::Use    ? anyOf(items)
                 : kind == OrderKind::Cast ? anyOf(spells)
                                           : "",
                 {randomBelow(side + 1), randomBelow(side)}});
        }
    }
    return unit;
}

} // namespace

Content gridSample()
{
    Content content = sampleWith({luckSystem});
    content.project.rules.parts.get<LuckRules>().most = 0;
    for (const std::string &flag : flags)
        content.classes.put({.id = flag, .name = flag, .flags = {flag}});
    for (const char *id : {"block", "dodge"})
        content.skills.put({.id = id, .name = id});
    content.skills.put({.id = "blast",
                        .name = "Blast",
                        .spell = Spell{.dice = "8", .parts = Parts::of(GridSpell{.area = 1})}});
    content.skills.put(
        {.id = "hex",
         .name = "Hex",
         .spell =
             Spell{.dice = "0",
                   .parts = Parts::of(GridSpell{.lasting = Lasting{.rounds = 4, .actions = -1}})}});
    content.skills.put(
        {.id = "hurry",
         .name = "Hurry",
         .spell = Spell{.effect = SpellEffect::Heal,
                        .dice = "0",
                        .parts = Parts::of(GridSpell{.lasting = Lasting{2, 2, 5}})}});
    content.items.update("bow", [](Item &bow) { bow.weapon->damage = "6"; });
    content.items.put(
        {.id = "boots", .name = "Boots", .bonus = {.parts = Parts::of(GridBonus{.actions = 1})}});
    content.items.put(
        {.id = "plate", .name = "Plate", .bonus = {.parts = Parts::of(GridBonus{.slows = 7})}});
    content.items.put(
        {.id = "charm", .name = "Charm", .bonus = {.parts = Parts::of(GridBonus{.luck = 2})}});
    content.items.put(
        {.id = "curse", .name = "Curse", .bonus = {.parts = Parts::of(GridBonus{.luck = -2})}});
    content.items.put({.id = "tonic",
                       .name = "Tonic",
                       .parts = Parts::of(GridItem{.potion = Potion{.health = 15}})});
    content.items.put({.id = "elixir",
                       .name = "Elixir",
                       .parts = Parts::of(GridItem{.potion = Potion{.mana = 10}})});
    content.items.put({.id = "clover",
                       .name = "Clover",
                       .parts = Parts::of(GridItem{
                           .potion = Potion{.lasting = Lasting{.rounds = 1, .luck = 1}}})});
    return content;
}

Fighter unitAt(const std::string &square, const std::vector<std::string> &orders,
               std::vector<std::string> equipment)
{
    Fighter unit{.health = 100,
                 .equipment = std::move(equipment),
                 .parts = Parts::of(MapFighter{.square = squareNamed(square)},
                                    GridFighter{.byHand = {{1}}})};
    for (const std::string &spell : spells)
        unit.skills[spell] = 1.0_h;
    for (const std::string &order : orders) {
        const QStringList words = qs(order).split(' ');
        const auto kind = static_cast<OrderKind>(
            QStringList{"move", "attack", "cast", "use"}.indexOf(words.first()));
        unit.parts.get<GridFighter>().byHand[0].actions.push_back(
            {kind, kind >= OrderKind::Cast ? words[1].toStdString() : "",
             kind == OrderKind::Use ? Square() : squareNamed(words.last().toStdString())});
    }
    return unit;
}

Fighter busyAt(const std::string &square, std::vector<std::string> equipment)
{
    return unitAt(square, {"use sabre", "use sabre"}, std::move(equipment));
}

Fighter ofClass(const std::string &classId, Fighter fighter)
{
    fighter.lineage.classId = classId;
    return fighter;
}

Fighter byPolicy(Fighter fighter)
{
    fighter.parts.get<GridFighter>().byHand.clear();
    return fighter;
}

Encounter battle(Content &content, std::vector<Fighter> heroes, std::vector<Fighter> monsters,
                 int rounds, std::vector<std::string> map)
{
    Scenario scenario{.id = "test",
                      .name = "Test",
                      .maxRounds = rounds,
                      .sides = {{.name = "Heroes",
                                 .fighters = std::move(heroes),
                                 .parts = Parts::of(MapSide{.heroes = true})},
                                {.name = "Monsters", .fighters = std::move(monsters)}},
                      .parts = Parts::of(Battlefield{std::move(map)})};
    int count = 0;
    for (Side &side : scenario.sides) {
        for (Fighter &fighter : side.fighters)
            fighter.name = format("U{}", count++);
    }
    content.scenarios.put(scenario);
    return makeEncounter(content, "test", {});
}

FightScript orderRolls(const std::vector<std::vector<int>> &faces)
{
    FightScript script;
    for (int unit = 0; unit < 10; ++unit) {
        for (int action = 0; action < 4; ++action)
            script.force(
                {{unit, 1, action}, orderPurpose},
                unit < countOf(faces) && action < countOf(faces[unit]) ? faces[unit][action] : 1);
    }
    return script;
}

PlanEvent planOf(const FightLog &log, int unit, int round)
{
    for (const Event &event : log.events) {
        if (const auto *plan = event.parts.find<PlanEvent>();
            plan && event.actor == unit && event.round == round)
            return *plan;
    }
    return {};
}

std::vector<AttackEvent> blowsBy(const FightLog &log, int unit)
{
    std::vector<AttackEvent> blows;
    std::ranges::transform(attacksBy(log, unit), std::back_inserter(blows), attackIn);
    return blows;
}

std::vector<GridEvent> tacticsOf(const FightLog &log, int unit, GridEventKind what)
{
    std::vector<GridEvent> found;
    for (const Event &event : log.events) {
        if (const auto *tactic = event.parts.find<GridEvent>();
            tactic && event.actor == unit && tactic->what == what)
            found.push_back(*tactic);
    }
    return found;
}

Encounter randomBattle()
{
    Content content = gridSample();
    content.project.rules.parts.get<LuckRules>() = {.percent = 20};
    content.project.rules.parts.get<GridRules>().checksDefences = randomBelow(2) == 0;
    const int side = 4 + randomBelow(3);
    Battlefield map;
    map.resize(side, side);
    for (int walls = randomBelow(8); walls > 0; --walls)
        map.setWall({randomBelow(side), randomBelow(side)}, true);
    std::array<std::vector<Fighter>, 2> sides;
    for (std::vector<Fighter> &units : sides)
        std::generate_n(std::back_inserter(units), 1 + randomBelow(4),
                        [=] { return randomUnit(side); });
    Encounter encounter = battle(content, sides[0], sides[1], 8, map.rows);
    encounter.scenario.learning = randomBelow(4) == 0;
    return encounter;
}

} // namespace skillwright::testing
