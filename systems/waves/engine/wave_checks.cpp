#include "engine/checks/record_checks.h"

#include "engine/content/fighter_names.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "systems/battlefield/engine/map_checks.h"
#include "systems/upgrades/engine/points.h"
#include "systems/waves/engine/routes.h"
#include "systems/waves/engine/waves.h"

#include <map>

namespace skillwright {

namespace {

void checkPaths(const Reporter &report, const Scenario &scenario)
{
    const std::vector<Trail> &paths = scenario.parts.get<Siege>().paths;
    for (int index = 0; index < countOf(paths); ++index) {
        const Reporter atPath = report.at(index, tr("Path {}", index + 1));
        const std::vector<Square> route = routeOf(paths[index]);
        atPath.requireRange(tr("The number of its squares"), countOf(route), 2, limits::pathLength);
        if (const auto shut = std::ranges::find_if_not(
                route,
                [&](Square square) { return scenario.parts.get<Battlefield>().isOpen(square); });
            shut != route.end())
            atPath.error(tr("It {} at {}",
                            scenario.parts.get<Battlefield>().contains(*shut)
                                ? tr("runs into a wall")
                                : tr("leaves the map"),
                            nameOf(*shut)));
    }
}

void checkPosts(const Reporter &report, const Scenario &scenario)
{
    const std::vector<Square> posts = postsOf(scenario);
    std::map<Square, std::string> holders;
    std::vector<std::string> names;
    for (int place = 0; place < countOf(posts); ++place) {
        const Fighter &fighter = scenario.sides.front().fighters[place];
        const std::string name = fighterName(fighter, report.content());
        const Reporter atFighter = report.at(place, name);
        if (checkSquare(atFighter.at("square"), fighter, posts[place],
                        scenario.parts.get<Battlefield>(), holders)
            && !isPost(posts[place], scenario))
            atFighter.at("square").error(tr("It is on a path, at {}", nameOf(posts[place])));
        if (fighter.parts.get<WaveFighter>().wave)
            atFighter.at("wave").warning(
                tr("The first side defends, so none of it comes as a wave"));
        if (contains(names, name))
            atFighter.at("name").warning(
                tr("Another defender has this name, so no order can tell them apart"));
        names.push_back(name);
    }
}

void checkWaves(const Reporter &report, const Scenario &scenario)
{
    const std::vector<Fighter> &waves = scenario.sides.back().fighters;
    long long enemies = 0;
    for (int place = 0; place < countOf(waves); ++place) {
        const Wave wave = waves[place].parts.get<WaveFighter>().wave.value_or(Wave());
        const Reporter atWave =
            report.at(place, fighterName(waves[place], report.content())).at("wave");
        atWave.at("count").requireRange(tr("The number of enemies"), wave.count, 1,
                                        limits::enemies);
        atWave.at("start").requireRange(tr("The time"), wave.start.toDouble(), 0, limits::rounds);
        atWave.at("gap").requireRange(tr("The gap"), wave.gap.toDouble(), 0, limits::lasting);
        if (wave.path < 1 || wave.path > countOf(scenario.parts.get<Siege>().paths))
            atWave.at("path").error(
                tr("There is no path {} for it to walk. Draw one on the battlefield", wave.path));
        enemies += wave.count;
    }
    report.requireRange(tr("The number of enemies in all"), static_cast<double>(enemies), 0,
                        limits::enemies);
}

void checkPlan(const Reporter &report, const Scenario &scenario)
{
    const Content &content = report.content();
    const std::vector<Directive> &plan = scenario.parts.get<Siege>().plan;
    const std::vector<std::string> defenders = foeNames(scenario.sides.back(), scenario, content);
    for (int index = 0; index < countOf(plan); ++index) {
        const Directive &order = plan[index];
        report.at(index).at("time").requireRange(tr("The time"), order.time.toDouble(), 0,
                                                 limits::rounds);
        if (order.kind == DirectiveKind::Cast
            && std::ranges::count(content.rules().parts.get<WaveRules>().spells, order.spell,
                                  &WaveSpell::name)
                   == 0)
            report.at(index).at("spell").warning(tr("There is no spell '{}'", order.spell));
        if (order.kind != DirectiveKind::Cast && !contains(defenders, order.defender))
            report.at(index)
                .at("defender")
                .warning(tr("No defender is called '{}'.{}", order.defender,
                            suggestion(order.defender, defenders)));
    }
}

void checkWaveRules(const Reporter &report, const WaveRules &rules)
{
    report.at("boost_costs")
        .requireRange(tr("The number of boosts"), countOf(rules.boostCosts), 0, limits::boosts);
    for (const Points times : rules.boostCosts)
        report.at("boost_costs")
            .requireRange(tr("A multiple"), static_cast<double>(times), 0, limits::rating);
    report.at("boost_percent")
        .requireRange(tr("The percent"), rules.boostPercent, 0, limits::percent);
    report.at("recall_percent").requireRange(tr("The percent"), rules.recallPercent, 0, 100);
    report.at("bleed_seconds").requireRange(tr("The time"), rules.bleedSeconds, 0, limits::lasting);
    report.at("hero_percent")
        .requireRange(tr("The percent"), rules.heroPercent, 0, limits::percent);
    report.at("monster_percent")
        .requireRange(tr("The percent"), rules.monsterPercent, 0, limits::percent);
    checkNames(report.at("spells", tr("Spells")), rules.spells, tr("spell"));
    for (int index = 0; index < countOf(rules.spells); ++index) {
        const WaveSpell &spell = rules.spells[index];
        const Reporter atSpell = report.at("spells", tr("Spells")).at(index, spell.name);
        atSpell.at("cost").requireRange(tr("The cost"), spell.cost, 0, limits::number);
        atSpell.at("amount").requireRange(tr("The amount"), spell.amount, 0, limits::number);
        atSpell.at("area").requireRange(tr("The area"), spell.area, 0, limits::mapSide);
        atSpell.at("seconds").requireRange(tr("The time"), spell.seconds, 0, limits::lasting);
    }
}

class WaveChecks : public SystemChecks
{
    void ofRules(const Reporter &report, const Rules &rules) const override
    {
        if (rules.has(wavesSystem))
            checkWaveRules(report.at("waves", tr("Defence battles")), rules.parts.get<WaveRules>());
    }

    void ofTemplate(const Reporter &report, const Template &source) const override
    {
        const Content &content = report.content();
        const std::vector<Node> &nodes = source.parts.get<UpgradeTemplate>().nodes;
        if (!content.rules().has(wavesSystem) || content.classes.find(source.id) != &source
            || countOf(nodes) > limits::nodes)
            return;
        const PointTree tree(content, source.id);
        const int boosts = countOf(content.rules().parts.get<WaveRules>().boostCosts);
        for (int index = 0; index < countOf(nodes); ++index) {
            if (tree.boostOf(nodes[index]) > boosts)
                report.at("nodes")
                    .at(index, content.skills.nameOf(nodes[index].skill))
                    .warning(tr("Only {} can be opened, so this one never is",
                                counted(boosts + 1, "{} technique", "{} techniques")));
        }
    }

    void ofScenario(const Reporter &report, const Scenario &scenario) const override
    {
        if (!isInWaves(scenario, report.content().rules())
            || !checkMap(report.at("map", tr("Map")), scenario.parts.get<Battlefield>()))
            return;
        const Siege &siege = scenario.parts.get<Siege>();
        const Reporter atSiege = report.at("defence");
        if (scenario.sides.size() != 2 || countOf(siege.paths) > limits::paths
            || countOf(siege.plan) > limits::enemies) {
            report.error(tr("A defence battle has two sides, the defenders and then the waves; up "
                            "to {} paths; and up to {} orders",
                            limits::paths, limits::enemies));
            return;
        }
        atSiege.at("energy").requireRange(tr("The energy"), siege.energy, 0, limits::number);
        atSiege.at("lives").requireRange(tr("The number of lives"), siege.lives, 1,
                                         limits::enemies);
        atSiege.at("reward").requireRange(tr("Each part of the reward"),
                                          std::min(siege.reward.money, siege.reward.experience), 0,
                                          limits::number);
        for (int index = 0; index < countOf(siege.reward.items); ++index)
            atSiege.at("reward").at("items").at(index).requireRecord(
                {RecordKind::Item, siege.reward.items[index]}, Severity::Warning);
        if (scenario.learning)
            report.at("learning").warning(tr("Nobody learns by use in a defence battle"));
        checkPaths(atSiege.at("paths"), scenario);
        checkPosts(report.at("sides").at(0, scenario.sides.front().name).at("fighters"), scenario);
        checkWaves(report.at("sides").at(1, scenario.sides.back().name).at("fighters"), scenario);
        checkPlan(atSiege.at("plan", tr("Plan")), scenario);
    }
};

} // namespace

void addWaveChecks(Registry &registry)
{
    registry.implement<SystemChecks, WaveChecks>();
}

} // namespace skillwright
