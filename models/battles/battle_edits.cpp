#include "models/battles/battle_edits.h"

#include "engine/analysis/matchups.h"
#include "engine/combat/encounter.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/tactics/terrain.h"

namespace skillwright {

namespace {

/// A unit's side, and its place in that.
std::pair<int, int> placeOf(const Scenario &scenario, int unit)
{
    for (int side = 0; side < countOf(scenario.sides); ++side) {
        if (unit < countOf(scenario.sides[side].fighters))
            return {side, unit};
        unit -= countOf(scenario.sides[side].fighters);
    }
    throw Error("That unit is no longer in the scenario");
}

auto &fighterOf(auto &scenario, int unit)
{
    const auto [side, place] = placeOf(scenario, unit);
    return scenario.sides[side].fighters[place];
}

/// Those without squares would otherwise shuffle whenever anything else was moved.
void pinEveryone(Scenario &scenario)
{
    int unit = 0;
    for (const Square square : deploy(scenario))
        fighterOf(scenario, unit++).square = square;
}

} // namespace

std::string pointerTo(const Scenario &scenario, int unit)
{
    const auto [side, place] = placeOf(scenario, unit);
    return format("/sides/{}/fighters/{}", side, place);
}

std::optional<int> unitAt(const Scenario &scenario, const std::string &pointer)
{
    int count = 0;
    for (const Side &side : scenario.sides)
        count += countOf(side.fighters);
    for (int unit = 0; unit < count; ++unit) {
        if ((pointer + '/').starts_with(pointerTo(scenario, unit) + '/'))
            return unit;
    }
    return std::nullopt;
}

std::optional<int> roundAt(const Scenario &scenario, const std::string &pointer)
{
    const std::optional<int> unit = unitAt(scenario, pointer);
    for (int index = 0; unit && index < countOf(fighterOf(scenario, *unit).byHand); ++index) {
        if ((pointer + '/').starts_with(format("{}/orders/{}/", pointerTo(scenario, *unit), index)))
            return fighterOf(scenario, *unit).byHand[index].round;
    }
    return std::nullopt;
}

void paintWalls(Scenario &scenario, const std::set<Square> &squares, bool areBuilt)
{
    pinEveryone(scenario);
    for (const Square square : squares)
        scenario.map.setWall(square, areBuilt);
}

void placeUnit(Scenario &scenario, int unit, Square square)
{
    pinEveryone(scenario);
    fighterOf(scenario, unit).square = square;
}

Fighter recruitOf(const Content &content, const Scenario &scenario, const std::string &classId)
{
    std::optional<Fighter> model;
    const auto lookIn = [&](const Scenario &source) {
        for (const Side &side : source.sides) {
            for (const Fighter &fighter : side.fighters) {
                if (fighter.lineage.classId == classId)
                    model = fighter;
            }
        }
    };
    for (const Scenario &each : content.scenarios)
        lookIn(each);
    lookIn(scenario);
    Fighter fighter = model ? *model : championOf(content, classId, {.growth = 0});
    fighter.name = content.nameOf({RecordKind::Class, classId});
    fighter.target.clear();
    fighter.byHand.clear();
    return fighter;
}

Fighter recruitOf(const Content &content, const Scenario &scenario, const Character &character)
{
    Fighter fighter{.character = character.name};
    if (content.classes.contains(character.lineage.classId))
        fighter.plan = recruitOf(content, scenario, character.lineage.classId).plan;
    std::erase_if(fighter.plan,
                  [&](const PlanStep &step) { return !character.skills.find(step.skill); });
    for (PlanStep &step : fighter.plan)
        step.power.reset();
    return fighter;
}

int addUnit(Scenario &scenario, int side, Fighter fighter, std::optional<Square> square,
            const Content &content)
{
    std::vector<Fighter> &fighters = scenario.sides.at(side).fighters;
    if (fighters.size() == 1
        && fighters[0] == Fighter{.name = fighters[0].name, .square = fighters[0].square})
        removeUnit(scenario, unitAt(scenario, format("/sides/{}/fighters/0", side)).value(),
                   content);
    if (square)
        pinEveryone(scenario);

    const std::vector<std::string> taken = fighterNames(scenario, content);
    const std::string name = fighterName(fighter, content);
    if (!fighter.character.empty() && contains(taken, name))
        throw Error(format("{} is on the map already", name));
    for (int number = 2; contains(taken, fighterName(fighter, content)); ++number)
        fighter.name = format("{} {}", name, number);
    fighter.square = square;
    fighters.push_back(std::move(fighter));
    return unitAt(scenario, format("/sides/{}/fighters/{}", side, fighters.size() - 1)).value();
}

void removeUnit(Scenario &scenario, int unit, const Content &content)
{
    pinEveryone(scenario);
    const auto [side, place] = placeOf(scenario, unit);
    std::vector<Fighter> &fighters = scenario.sides[side].fighters;
    const std::string name = fighterName(fighters[place], content);
    fighters.erase(fighters.begin() + place);
    if (contains(fighterNames(scenario, content), name))
        return;
    for (Side &each : scenario.sides) {
        for (Fighter &fighter : each.fighters) {
            if (fighter.target == name)
                fighter.target.clear();
        }
    }
}

std::optional<std::vector<Order>> ordersOf(const Scenario &scenario, int unit, int round)
{
    const std::vector<RoundOrders> &byHand = fighterOf(scenario, unit).byHand;
    const auto found = std::ranges::find(byHand, round, &RoundOrders::round);
    return found == byHand.end() ? std::nullopt : std::optional(found->actions);
}

void setOrders(Scenario &scenario, int unit, int round, std::optional<std::vector<Order>> orders)
{
    std::vector<RoundOrders> &byHand = fighterOf(scenario, unit).byHand;
    std::erase_if(byHand, [=](const RoundOrders &given) { return given.round == round; });
    if (orders)
        byHand.push_back({round, *std::move(orders)});
    std::ranges::stable_sort(byHand, {}, &RoundOrders::round);
}

bool hasOrders(const Scenario &scenario)
{
    return std::ranges::any_of(scenario.sides, [](const Side &side) {
        return std::ranges::any_of(side.fighters,
                                   [](const Fighter &fighter) { return !fighter.byHand.empty(); });
    });
}

void clearOrders(Scenario &scenario)
{
    for (Side &side : scenario.sides) {
        for (Fighter &fighter : side.fighters)
            fighter.byHand.clear();
    }
}

} // namespace skillwright
