#include "engine/checks/record_checks.h"

#include "engine/content/character.h"
#include "engine/content/record_key.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "systems/upgrades/engine/company.h"
#include "systems/upgrades/engine/points.h"

#include <map>

namespace skillwright {

namespace {

void checkShops(const Reporter &report, const ShopRules &rules)
{
    report.at("sell_percent").requireRange(tr("The percent"), rules.sellPercent, 0, 100);
    report.at("hires_a_class")
        .requireRange(tr("The number of hires"), rules.hiresAClass, 0, limits::fighters);
    report.at("hire_price").requireRange(tr("The price"), rules.hirePrice, 0, limits::number);
    report.at("hire_rise_percent")
        .requireRange(tr("The percent"), rules.hireRisePercent, 0, limits::percent);
    for (int index = 0; index < countOf(rules.classes); ++index)
        report.at("classes").at(index).requireRecord({RecordKind::Class, rules.classes[index]},
                                                     Severity::Warning);
    checkNames(report.at("towns", tr("Towns")), rules.towns, tr("town"));
    for (int index = 0; index < countOf(rules.towns); ++index) {
        const Town &town = rules.towns[index];
        const Reporter atTown = report.at("towns", tr("Towns")).at(index, town.name);
        for (int place = 0; place < countOf(town.stock); ++place) {
            atTown.at("stock").at(place).requireRecord({RecordKind::Item, town.stock[place]},
                                                       Severity::Warning);
            if (const Item *item = report.content().items.find(town.stock[place]);
                item && item->parts.get<Gear>().price == 0)
                atTown.at("stock").at(place).warning(
                    tr("{} has no price, so it is given away", item->name));
        }
        checkNames(atTown.at("services"), town.services, tr("service"));
        for (int place = 0; place < countOf(town.services); ++place) {
            const Service &service = town.services[place];
            atTown.at("services")
                .at(place, service.name)
                .requireRange(tr("Each of its figures"),
                              std::min({service.price, service.energy, service.experience}), 0,
                              limits::number);
        }
    }
}

void checkNode(const Reporter &report, const Node &node, const PointTree &tree)
{
    report.requireRecord({RecordKind::Skill, node.skill});
    report.at("level").requireRange(tr("The level"), node.level, 1, limits::levels);
    report.at("steps").requireRange(tr("The number of steps"), node.steps, 1, limits::steps);
    report.at("needs").requireRange(tr("The number of points"), node.needs.value_or(0), 0,
                                    limits::steps);
    if (!tree.cheapestWay(node, {}))
        report.advise("node_never_opens", node.skill, tree.describeWay(node, {}));
}

class UpgradeChecks : public SystemChecks
{
    void ofRules(const Reporter &report, const Rules &rules) const override
    {
        if (rules.has(upgradesSystem)) {
            const Reporter upgrades = report.at("upgrades", tr("Point-buy trees"));
            checkLevelTable(upgrades.at("levels", tr("Levels")),
                            rules.parts.get<UpgradeRules>().levels);
            upgrades.at("parent_points")
                .requireRange(tr("The number of points"),
                              rules.parts.get<UpgradeRules>().parentPoints, 0, limits::steps);
        }
        if (rules.has(shopsSystem))
            checkShops(report.at("shops", tr("Towns and hiring")), rules.parts.get<ShopRules>());
    }

    void ofTemplate(const Reporter &report, const Template &source) const override
    {
        const auto &upgradeTemplate = source.parts.get<UpgradeTemplate>();
        const Content &content = report.content();
        if (!content.rules().has(upgradesSystem) || upgradeTemplate.nodes.empty())
            return;
        if (content.classes.find(source.id) != &source
            || countOf(upgradeTemplate.nodes) > limits::nodes) {
            report.at("nodes").error(
                tr("Only a class has a point-buy tree, of up to {} nodes", limits::nodes));
            return;
        }
        const PointTree tree(content, source.id);
        std::map<std::string, int> depths;
        for (int index = 0; index < countOf(upgradeTemplate.nodes); ++index) {
            const Node &node = upgradeTemplate.nodes[index];
            const Reporter atNode = report.at("nodes").at(index, content.skills.nameOf(node.skill));
            if (!node.parent.empty() && !depths.contains(node.parent))
                atNode.error(tr("Its parent, '{}', must be listed before it", node.parent));
            const int depth = depths.contains(node.parent) ? depths[node.parent] + 1 : 1;
            if (depth == limits::treeDepth + 1)
                atNode.error(tr("A tree can have at most {} levels", limits::treeDepth));
            if (!depths.emplace(node.skill, depth).second)
                atNode.error(tr("The node is listed twice; remove one of the two"));
            checkNode(atNode, node, tree);
        }
    }

    void ofSkill(const Reporter &report, const SkillDefinition &skill) const override
    {
        const auto &upgradeSkill = skill.parts.get<UpgradeSkill>();
        if (!upgradeSkill.technique || !report.content().rules().has(upgradesSystem))
            return;
        const Reporter technique = report.at("technique", tr("Technique"));
        technique.at("dice").requireDice(upgradeSkill.technique->dice);
        technique.at("percent").requireRange(tr("The percent"), upgradeSkill.technique->percent, 0,
                                             limits::number);
        technique.at("range").requireRange(tr("The range"), upgradeSkill.technique->range,
                                           -limits::mapSide, limits::mapSide);
        technique.at("area").requireRange(tr("The area"), upgradeSkill.technique->area, 0,
                                          limits::mapSide);
        technique.at("wait").requireRange(tr("The wait"), upgradeSkill.technique->wait.toDouble(),
                                          0, limits::lasting);
    }

    void ofItem(const Reporter &report, const Item &item) const override
    {
        const Rules &rules = report.content().rules();
        if (!rules.has(shopsSystem))
            return;
        const Reporter gear = report.at("gear");
        if (!item.parts.get<Gear>().slot.empty())
            gear.at("slot").requireOneOf(tr("slot"), item.parts.get<Gear>().slot,
                                         rules.parts.get<ShopRules>().slots);
        gear.at("price").requireRange(tr("The price"), item.parts.get<Gear>().price, 0,
                                      limits::number);
        gear.at("level").requireRange(tr("The level"), item.parts.get<Gear>().level, 1,
                                      limits::levels);
        gear.at("energy").requireRange(tr("The energy"), item.parts.get<Gear>().energy, 0,
                                       limits::number);
        for (int index = 0; index < countOf(item.parts.get<Gear>().classes); ++index)
            gear.at("classes").at(index).requireRecord(
                {RecordKind::Class, item.parts.get<Gear>().classes[index]}, Severity::Warning);
    }

    void ofCharacter(const Reporter &report, const Character &character) const override
    {
        const auto &career = character.parts.get<Career>();
        const Content &content = report.content();
        for (const std::string &id :
             content.rules().has(shopsSystem) ? character.equipment : std::vector<std::string>()) {
            const Item *item = content.items.find(id);
            if (const std::string why = item && !item->parts.get<Gear>().slot.empty()
                                            ? whyUnwearable(*item, character, content)
                                            : "";
                !why.empty())
                report.at("equipment").warning(tr("{} is not used: {}", item->name, why));
        }
        if (!content.rules().has(upgradesSystem))
            return;
        if (const int left = unspentPoints(career, content.rules().parts.get<UpgradeRules>());
            left < 0)
            report.at("career")
                .at("experience")
                .warning(tr("It has spent {} more than its levels brought",
                            counted(-left, "{} point", "{} points")));
        const PointTree tree(content, character.lineage.classId);
        for (const auto &[skill, points] : career.points) {
            if (const Node *node = tree.find(skill); !node || points < 0 || points > node->steps)
                report.at("career").at("points").warning(
                    tr("{} has {}, but its class allows it {}", content.skills.nameOf(skill),
                       counted(points, "{} point", "{} points"), node ? node->steps : 0));
            else if (const std::string lack = tree.whyGated(*node, career);
                     points > 0 && !lack.empty())
                report.at("career").at("points").warning(tr(
                    "{} has points, though it is locked. {}", content.skills.nameOf(skill), lack));
        }
    }

    void ofFighter(const Reporter &report, const Fighter &fighter,
                   const Character & /*made*/) const override
    {
        const auto &upgradeFighter = fighter.parts.get<UpgradeFighter>();
        const Rules &rules = report.content().rules();
        if (!rules.has(upgradesSystem) || rules.parts.get<UpgradeRules>().levels.empty())
            return;
        const int most = countOf(rules.parts.get<UpgradeRules>().levels);
        report.at("level").requireRange(tr("The level"), upgradeFighter.level.value_or(1), 1, most);
        if (fighter.character.empty() && !fighter.frozen)
            ofCharacter(report,
                        {.lineage = fighter.lineage,
                         .equipment = fighter.equipment.value_or(std::vector<std::string>()),
                         .parts = Parts::of(Career{
                             rules.parts.get<UpgradeRules>()
                                 .levels[std::clamp(upgradeFighter.level.value_or(1), 1, most) - 1],
                             upgradeFighter.points})});
    }
};

} // namespace

void addUpgradeChecks(Registry &registry)
{
    registry.implement<SystemChecks, UpgradeChecks>();
}

} // namespace skillwright
