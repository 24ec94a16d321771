#include "models/battles/battle_edits.h"

#include "engine/analysis/matchups.h"
#include "engine/combat/encounter.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/tactics/terrain.h"
#include "engine/waves/routes.h"

#include <map>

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

/// Ten enemies, a little after the last of these has come.
Wave waveAfter(const std::vector<Fighter> &waves)
{
    constexpr int lull = 3;
    Wave next{.count = 10};
    for (const Fighter &fighter : waves) {
        const Wave wave = fighter.wave.value_or(Wave());
        const double end = wave.start.toDouble() + wave.count * wave.gap.toDouble();
        next.start = std::max(next.start, Hundredths::fromWhole(static_cast<int>(
                                              std::clamp<double>(end + lull, 0, limits::rounds))));
    }
    return next;
}

/// From 1, as waves name them.
std::optional<int> pathThrough(Square square, const Scenario &scenario)
{
    const std::vector<Trail> &paths = scenario.siege.paths;
    const auto path = std::ranges::find_if(
        paths, [=](const Trail &each) { return contains(routeOf(each), square); });
    return path == paths.end() ? std::nullopt
                               : std::optional(static_cast<int>(path - paths.begin()) + 1);
}

/// Those without squares would otherwise shuffle whenever anything else was moved.
void pinEveryone(Scenario &scenario, const Rules &rules)
{
    int unit = 0;
    for (const Square square : isInWaves(scenario, rules) ? postsOf(scenario) : deploy(scenario))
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

std::vector<Square> squaresOf(const Scenario &scenario, const Rules &rules)
{
    if (!isInWaves(scenario, rules))
        return deploy(scenario);
    std::vector<Square> squares = postsOf(scenario);
    std::map<int, int> queues;
    for (int side = 1; side < countOf(scenario.sides); ++side) {
        for (const Fighter &fighter : scenario.sides[side].fighters) {
            const int path = fighter.wave.value_or(Wave()).path - 1;
            const std::vector<Square> route = path >= 0 && path < countOf(scenario.siege.paths)
                                                  ? routeOf(scenario.siege.paths[path])
                                                  : std::vector<Square>();
            const int place = queues[path]++;
            squares.push_back(route.empty() ? Square{scenario.map.width(), place}
                                            : route[place % route.size()]);
        }
    }
    return squares;
}

void drawPath(Scenario &scenario, int path, const std::vector<Square> &line)
{
    std::vector<Trail> &paths = scenario.siege.paths;
    paths.resize(std::max(countOf(paths), path + 1));
    Trail corners = line.size() == 1 || (!paths[path].empty() && paths[path].back() == line.front())
                        ? paths[path]
                        : Trail();
    appendAll(corners, line);
    paths[path] = cornersOf(routeOf(corners));
}

void removePath(Scenario &scenario, int path)
{
    if (path < 0 || path >= countOf(scenario.siege.paths))
        return;
    scenario.siege.paths.erase(scenario.siege.paths.begin() + path);
    for (Side &side : scenario.sides) {
        for (Fighter &fighter : side.fighters) {
            if (fighter.wave && fighter.wave->path > path)
                fighter.wave->path = fighter.wave->path == path + 1 ? 1 : fighter.wave->path - 1;
        }
    }
}

void resizeMap(Scenario &scenario, int width, int height)
{
    scenario.map.resize(width, height);
    const auto isOnMap = [&](Square square) { return scenario.map.contains(square); };
    for (Trail &path : scenario.siege.paths) {
        const std::vector<Square> route = routeOf(path);
        const auto first = std::ranges::find_if(route, isOnMap);
        const std::vector<Square> kept(first, std::find_if_not(first, route.end(), isOnMap));
        if (!kept.empty() && kept != route)
            path = cornersOf(kept);
    }
}

void paintWalls(Scenario &scenario, const std::vector<Square> &squares, bool areBuilt,
                const Rules &rules)
{
    pinEveryone(scenario, rules);
    for (const Square square : squares)
        scenario.map.setWall(square, areBuilt);
}

void placeUnit(Scenario &scenario, int unit, Square square, const Rules &rules)
{
    pinEveryone(scenario, rules);
    Fighter &fighter = fighterOf(scenario, unit);
    if (!isInWaves(scenario, rules) || placeOf(scenario, unit).first == 0) {
        fighter.square = square;
        return;
    }
    fighter.wave = fighter.wave.value_or(Wave());
    fighter.wave->path = pathThrough(square, scenario).value_or(fighter.wave->path);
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
    if (!model)
        model = isInWaves(scenario, content.rules())
                    ? Fighter{.lineage = {classId}}
                    : outfitsOf(content, classId, {.growth = 0}).front();
    Fighter fighter = *model;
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
    if (square && countOf(scenario.sides) > 1 && isInWaves(scenario, content.rules())
        && pathThrough(*square, scenario))
        side = 1;
    std::vector<Fighter> &fighters = scenario.sides.at(side).fighters;
    if (fighters.size() == 1
        && fighters[0] == Fighter{.name = fighters[0].name, .square = fighters[0].square})
        removeUnit(scenario, unitAt(scenario, format("/sides/{}/fighters/0", side)).value(),
                   content);
    if (square)
        pinEveryone(scenario, content.rules());

    const std::vector<std::string> taken = fighterNames(scenario, content);
    const std::string name = fighterName(fighter, content);
    if (!fighter.character.empty() && contains(taken, name))
        throw Error(format("{} is on the map already", name));
    for (int number = 2; contains(taken, fighterName(fighter, content)); ++number)
        fighter.name = format("{} {}", name, number);
    fighter.square.reset();
    fighter.wave = isInWaves(scenario, content.rules()) && side > 0
                       ? std::optional(waveAfter(fighters))
                       : std::nullopt;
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
    std::erase_if(scenario.siege.plan,
                  [&](const Directive &order) { return order.defender == name; });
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
    return !scenario.siege.plan.empty()
           || std::ranges::any_of(scenario.sides, [](const Side &side) {
                  return std::ranges::any_of(side.fighters, [](const Fighter &fighter) {
                      return !fighter.byHand.empty();
                  });
              });
}

void clearOrders(Scenario &scenario)
{
    scenario.siege.plan.clear();
    for (Side &side : scenario.sides) {
        for (Fighter &fighter : side.fighters)
            fighter.byHand.clear();
    }
}

} // namespace skillwright
