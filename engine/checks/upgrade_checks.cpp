#include "engine/checks/record_checks.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/upgrades/company.h"
#include "engine/upgrades/points.h"

#include <map>

namespace skillwright {

namespace {

void checkShops(const Reporter &report, const ShopRules &rules)
{
    report.at("sell_percent").requireRange("The percent", rules.sellPercent, 0, 100);
    report.at("hires_a_class")
        .requireRange("The number of hires", rules.hiresAClass, 0, limits::fighters);
    report.at("hire_price").requireRange("The price", rules.hirePrice, 0, limits::number);
    report.at("hire_rise_percent")
        .requireRange("The percent", rules.hireRisePercent, 0, limits::percent);
    for (int index = 0; index < countOf(rules.classes); ++index)
        report.at("classes").at(index).requireRecord({RecordKind::Class, rules.classes[index]},
                                                     Severity::Warning);
    checkNames(report.at("towns", "Towns"), rules.towns, "town");
    for (int index = 0; index < countOf(rules.towns); ++index) {
        const Town &town = rules.towns[index];
        const Reporter atTown = report.at("towns", "Towns").at(index, town.name);
        for (int place = 0; place < countOf(town.stock); ++place) {
            atTown.at("stock").at(place).requireRecord({RecordKind::Item, town.stock[place]},
                                                       Severity::Warning);
            if (const Item *item = report.content().items.find(town.stock[place]);
                item && item->gear.price == 0)
                atTown.at("stock").at(place).warning(
                    format("{} has no price, so it is given away", item->name));
        }
        checkNames(atTown.at("services"), town.services, "service");
        for (int place = 0; place < countOf(town.services); ++place) {
            const Service &service = town.services[place];
            atTown.at("services")
                .at(place, service.name)
                .requireRange("Each of its figures",
                              std::min({service.price, service.energy, service.experience}), 0,
                              limits::number);
        }
    }
}

void checkNode(const Reporter &report, const Node &node, const PointTree &tree)
{
    const Content &content = report.content();
    report.requireRecord({RecordKind::Skill, node.skill});
    report.at("level").requireRange("The level", node.level, 1, limits::levels);
    report.at("steps").requireRange("The number of steps", node.steps, 1, limits::steps);
    report.at("needs").requireRange("The number of points", node.needs.value_or(0), 0,
                                    limits::steps);
    if (!tree.cheapestWay(node, {}))
        report.advise("node_never_opens", node.skill, tree.describeWay(node, {}));
    if (const int boosts = countOf(content.rules().waves.boostCosts);
        content.rules().has(System::Waves) && tree.boostOf(node) > boosts)
        report.warning(format("Only {} can be opened, so this one never is",
                              counted(boosts + 1, "technique")));
}

} // namespace

void checkUpgradeRules(const Reporter &report, const Rules &rules)
{
    if (rules.has(System::Upgrades)) {
        const Reporter upgrades = report.at("upgrades", "Point-buy trees");
        checkLevelTable(upgrades.at("levels", "Levels"), rules.upgrades.levels);
        upgrades.at("parent_points")
            .requireRange("The number of points", rules.upgrades.parentPoints, 0, limits::steps);
    }
    if (rules.has(System::Shops))
        checkShops(report.at("shops", "Towns and hiring"), rules.shops);
}

void checkNodes(const Reporter &report, const Template &source)
{
    const Content &content = report.content();
    if (!content.rules().has(System::Upgrades) || source.nodes.empty())
        return;
    if (content.classes.find(source.id) != &source || countOf(source.nodes) > limits::nodes) {
        report.at("nodes").error(
            format("Only a class has a point-buy tree, of up to {} nodes", limits::nodes));
        return;
    }
    const PointTree tree(content, source.id);
    std::map<std::string, int> depths;
    for (int index = 0; index < countOf(source.nodes); ++index) {
        const Node &node = source.nodes[index];
        const Reporter atNode = report.at("nodes").at(index, content.skills.nameOf(node.skill));
        if (!node.parent.empty() && !depths.contains(node.parent))
            atNode.error(format("Its parent, '{}', must be listed before it", node.parent));
        const int depth = depths.contains(node.parent) ? depths[node.parent] + 1 : 1;
        if (depth == limits::treeDepth + 1)
            atNode.error(format("A tree can have at most {} levels", limits::treeDepth));
        if (!depths.emplace(node.skill, depth).second)
            atNode.error("The node is listed twice; remove one of the two");
        checkNode(atNode, node, tree);
    }
}

void checkUpgrade(const Reporter &report, const SkillDefinition &skill)
{
    if (!skill.technique || !report.content().rules().has(System::Upgrades))
        return;
    const Reporter technique = report.at("technique", "Technique");
    technique.at("dice").requireDice(skill.technique->dice);
    technique.at("percent").requireRange("The percent", skill.technique->percent, 0,
                                         limits::number);
    technique.at("range").requireRange("The range", skill.technique->range, -limits::mapSide,
                                       limits::mapSide);
    technique.at("area").requireRange("The area", skill.technique->area, 0, limits::mapSide);
    technique.at("wait").requireRange("The wait", skill.technique->wait.toDouble(), 0,
                                      limits::lasting);
}

void checkGear(const Reporter &report, const Item &item)
{
    const Rules &rules = report.content().rules();
    if (!rules.has(System::Shops))
        return;
    const Reporter gear = report.at("gear");
    if (!item.gear.slot.empty())
        gear.at("slot").requireOneOf("slot", item.gear.slot, rules.shops.slots);
    gear.at("price").requireRange("The price", item.gear.price, 0, limits::number);
    gear.at("level").requireRange("The level", item.gear.level, 1, limits::levels);
    gear.at("energy").requireRange("The energy", item.gear.energy, 0, limits::number);
    for (int index = 0; index < countOf(item.gear.classes); ++index)
        gear.at("classes").at(index).requireRecord({RecordKind::Class, item.gear.classes[index]},
                                                   Severity::Warning);
}

void checkCareer(const Reporter &report, const Character &character)
{
    const Content &content = report.content();
    for (const std::string &id :
         content.rules().has(System::Shops) ? character.equipment : std::vector<std::string>()) {
        const Item *item = content.items.find(id);
        if (const std::string why =
                item && !item->gear.slot.empty() ? whyUnwearable(*item, character, content) : "";
            !why.empty())
            report.at("equipment").warning(format("{} is not used: {}", item->name, why));
    }
    if (!content.rules().has(System::Upgrades))
        return;
    if (const int left = unspentPoints(character.career, content.rules().upgrades); left < 0)
        report.at("career")
            .at("experience")
            .warning(
                format("It has spent {} more than its levels brought", counted(-left, "point")));
    const PointTree tree(content, character.lineage.classId);
    for (const auto &[skill, points] : character.career.points) {
        if (const Node *node = tree.find(skill); !node || points < 0 || points > node->steps)
            report.at("career").at("points").warning(
                format("{} has {}, but its class allows it {}", content.skills.nameOf(skill),
                       counted(points, "point"), node ? node->steps : 0));
        else if (const std::string lack = tree.whyGated(*node, character.career);
                 points > 0 && !lack.empty())
            report.at("career").at("points").warning(format(
                "{} has points, though it is locked. {}", content.skills.nameOf(skill), lack));
    }
}

} // namespace skillwright
