#include "systems/waves/models/wave_map_mode.h"

#include "systems/battlefield/models/battle_edits.h"
#include "systems/battlefield/models/battle_scene.h"
#include "systems/waves/engine/routes.h"
#include "systems/waves/engine/waves.h"
#include "systems/waves/models/wave_paths.h"

namespace skillwright {

namespace {

/// Ten enemies, a little after the last of these has come.
Wave waveAfter(const std::vector<Fighter> &waves)
{
    constexpr int lull = 3;
    Wave next{.count = 10};
    for (const Fighter &fighter : waves) {
        const Wave wave = fighter.parts.get<WaveFighter>().wave.value_or(Wave());
        const double end = wave.start.toDouble() + wave.count * wave.gap.toDouble();
        next.start = std::max(next.start, Hundredths::fromWhole(static_cast<int>(
                                              std::clamp<double>(end + lull, 0, limits::rounds))));
    }
    return next;
}

class WaveMapMode : public MapMode
{
public:
    CombatMode mode() const override { return wavesMode; }

    void furnish(Scenario &scenario) const override
    {
        constexpr int middle = Battlefield::usualSize / 2;
        scenario.maxRounds = 600;
        scenario.parts.get<Siege>().paths = {{{0, middle}, {Battlefield::usualSize - 1, middle}}};
    }

    std::vector<Square> posts(const Scenario &scenario) const override { return postsOf(scenario); }

    /// Waves queue along their paths.
    std::vector<Square> squaresOf(const Scenario &scenario) const override
    {
        std::vector<Square> squares = postsOf(scenario);
        std::map<int, int> queues;
        for (int side = 1; side < countOf(scenario.sides); ++side) {
            for (const Fighter &fighter : scenario.sides[side].fighters) {
                const int path = fighter.parts.get<WaveFighter>().wave.value_or(Wave()).path - 1;
                const std::vector<Square> route =
                    path >= 0 && path < countOf(scenario.parts.get<Siege>().paths)
                        ? routeOf(scenario.parts.get<Siege>().paths[path])
                        : std::vector<Square>();
                const int place = queues[path]++;
                squares.push_back(route.empty()
                                      ? Square{scenario.parts.get<Battlefield>().width(), place}
                                      : route[place % route.size()]);
            }
        }
        return squares;
    }

    void markGround(BattleScene &scene, const Scenario &scenario) const override
    {
        const auto &siege = scenario.parts.get<Siege>();
        for (int path = 0; path < countOf(siege.paths); ++path) {
            const std::vector<Square> route = routeOf(siege.paths[path]);
            for (int step = 0; step < countOf(route); ++step)
                scene.marks.push_back({.kind = Mark::Kind::Path,
                                       .from = scene.onOrBeside(route[std::max(step - 1, 0)]),
                                       .at = scene.onOrBeside(route[step]),
                                       .isPlanned = step + 1 < countOf(route)});
            if (siege.paths.size() > 1 && !route.empty())
                scene.marks.push_back({.kind = Mark::Kind::Word,
                                       .at = scene.onOrBeside(route.front()),
                                       .label = BattleScene::tr("Path %1").arg(path + 1)});
        }
    }

    Fighter newRecruit(const Content &, const std::string &classId) const override
    {
        return {.lineage = {classId}};
    }

    /// On a path it becomes a wave, whichever side is named.
    int sideAt(const Scenario &scenario, Square square, int chosen) const override
    {
        return countOf(scenario.sides) > 1 && pathThrough(square, scenario) ? 1 : chosen;
    }

    /// A wave takes the path that the square is on, if it is on any.
    void place(Scenario &scenario, int unit, Square square) const override
    {
        if (placeOf(scenario, unit).first == 0) {
            MapMode::place(scenario, unit, square);
            return;
        }
        std::optional<Wave> &wave = fighterOf(scenario, unit).parts.get<WaveFighter>().wave;
        wave = wave.value_or(Wave());
        wave->path = pathThrough(square, scenario).value_or(wave->path);
    }

    bool isEditedOnMap(const std::string &pointer) const override
    {
        return pointer.starts_with("/defence/paths") || pointer.ends_with("/wave/path");
    }

    /// A path ends where it would leave the map.
    void fitToMap(Scenario &scenario) const override
    {
        const auto isInside = [&](Square square) {
            return scenario.parts.get<Battlefield>().contains(square);
        };
        for (Trail &path : scenario.parts.get<Siege>().paths) {
            const std::vector<Square> route = routeOf(path);
            const auto first = std::ranges::find_if(route, isInside);
            const std::vector<Square> kept(first, std::find_if_not(first, route.end(), isInside));
            if (!kept.empty() && kept != route)
                path = cornersOf(kept);
        }
    }

    void enlist(Fighter &fighter, const Scenario &scenario, int side,
                const Rules &rules) const override
    {
        fighter.parts.get<WaveFighter>().wave =
            isInWaves(scenario, rules) && side > 0
                ? std::optional(waveAfter(scenario.sides[side].fighters))
                : std::nullopt;
    }

    void forget(Scenario &scenario, const std::string &name) const override
    {
        std::erase_if(scenario.parts.get<Siege>().plan,
                      [&](const Directive &order) { return order.defender == name; });
    }

    void clearOrders(Scenario &scenario) const override
    {
        scenario.parts.get<Siege>().plan.clear();
    }
};

} // namespace

const MapMode &waveMapMode()
{
    static const WaveMapMode mode;
    return mode;
}

} // namespace skillwright
