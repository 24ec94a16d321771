#include "systems/battlefield/models/battle_edits.h"

#include "engine/content/fighter_names.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "systems/battlefield/models/map_mode.h"

#include <map>

namespace skillwright {

namespace {

/// Those without squares would otherwise shuffle whenever anything else was moved.
void pinEveryone(Scenario &scenario, const Rules &rules)
{
    int unit = 0;
    for (const Square square : MapMode::of(scenario, rules).posts(scenario))
        fighterOf(scenario, unit++).parts.get<MapFighter>().square = square;
}

} // namespace

std::pair<int, int> placeOf(const Scenario &scenario, int unit)
{
    for (int side = 0; side < countOf(scenario.sides); ++side) {
        if (unit < countOf(scenario.sides[side].fighters))
            return {side, unit};
        unit -= countOf(scenario.sides[side].fighters);
    }
    throw Error(translated(trNoop("That unit is no longer in the scenario")));
}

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

void resizeMap(Scenario &scenario, int width, int height)
{
    scenario.parts.get<Battlefield>().resize(width, height);
    for (const MapMode *mode : MapMode::all())
        mode->fitToMap(scenario);
}

void paintWalls(Scenario &scenario, const std::vector<Square> &squares, bool areBuilt,
                const Rules &rules)
{
    pinEveryone(scenario, rules);
    for (const Square square : squares)
        scenario.parts.get<Battlefield>().setWall(square, areBuilt);
}

void placeUnit(Scenario &scenario, int unit, Square square, const Rules &rules)
{
    pinEveryone(scenario, rules);
    MapMode::of(scenario, rules).place(scenario, unit, square);
}

Fighter recruitOf(const Content &content, const Scenario &scenario, const std::string &classId)
{
    std::optional<Fighter> model;
    const auto lookIn = [&](Scenario source) {
        clearOrders(source);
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
    if (!model)
        model = MapMode::of(scenario, content.rules()).newRecruit(content, classId);
    Fighter fighter = *model;
    fighter.name = content.nameOf({RecordKind::Class, classId});
    fighter.target.clear();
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
    if (square)
        side = MapMode::of(scenario, content.rules()).sideAt(scenario, *square, side);
    std::vector<Fighter> &fighters = scenario.sides.at(side).fighters;
    if (fighters.size() == 1
        && fighters[0]
               == Fighter{.name = fighters[0].name,
                          .parts = Parts::of(fighters[0].parts.get<MapFighter>())})
        removeUnit(scenario, unitAt(scenario, format("/sides/{}/fighters/0", side)).value(),
                   content);
    if (square)
        pinEveryone(scenario, content.rules());

    const std::vector<std::string> taken = fighterNames(scenario, content);
    const std::string name = fighterName(fighter, content);
    if (!fighter.character.empty() && contains(taken, name))
        throw Error(translated(trNoop("{} is on the map already"), name));
    for (int number = 2; contains(taken, fighterName(fighter, content)); ++number)
        fighter.name = format("{} {}", name, number);
    fighter.parts.get<MapFighter>().square.reset();
    for (const MapMode *mode : MapMode::all())
        mode->enlist(fighter, scenario, side, content.rules());
    fighters.push_back(std::move(fighter));
    const int unit =
        unitAt(scenario, format("/sides/{}/fighters/{}", side, fighters.size() - 1)).value();
    if (square)
        placeUnit(scenario, unit, *square, content.rules());
    return unit;
}

void removeUnit(Scenario &scenario, int unit, const Content &content)
{
    pinEveryone(scenario, content.rules());
    const auto [side, place] = placeOf(scenario, unit);
    std::vector<Fighter> &fighters = scenario.sides[side].fighters;
    const std::string name = fighterName(fighters[place], content);
    fighters.erase(fighters.begin() + place);
    if (contains(fighterNames(scenario, content), name))
        return;
    for (const MapMode *mode : MapMode::all())
        mode->forget(scenario, name);
    for (Side &each : scenario.sides) {
        for (Fighter &fighter : each.fighters) {
            if (fighter.target == name)
                fighter.target.clear();
        }
    }
}

bool hasOrders(const Scenario &scenario)
{
    Scenario cleared = scenario;
    clearOrders(cleared);
    return cleared != scenario;
}

void clearOrders(Scenario &scenario)
{
    for (const MapMode *mode : MapMode::all())
        mode->clearOrders(scenario);
}

} // namespace skillwright
