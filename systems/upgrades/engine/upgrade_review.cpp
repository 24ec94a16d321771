#include "engine/design/review_checks.h"

#include "engine/checks/checks.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/design/design_rules.h"
#include "engine/design/name_walker.h"
#include "systems/upgrades/engine/points.h"
#include "systems/upgrades/engine/upgrades.h"
#include "systems/upgrades/engine/upgrades_engine.h"

#include <map>
#include <set>

namespace skillwright {

namespace {

Reporter atNode(const Review &review, const Template &source, int index)
{
    return review.at({RecordKind::Class, source.id})
        .at("nodes")
        .at(index,
            review.content.skills.nameOf(source.parts.get<UpgradeTemplate>().nodes[index].skill));
}

/// Two nodes are not twins merely because they have one gate.
constexpr double gateWeight = 0.001;

/// Traits are rivals if they hang from one parent. Techniques are not, since each has a boost to
/// itself.
std::vector<Rival> traitsOf(const Template &source, const Review &review)
{
    const auto &upgradeTemplate = source.parts.get<UpgradeTemplate>();
    const Content &content = review.content;
    const PointTree tree(content, source.id);
    std::vector<Rival> choices;
    for (int index = 0; index < countOf(upgradeTemplate.nodes); ++index) {
        const Node &node = upgradeTemplate.nodes[index];
        const SkillDefinition *skill = content.skills.find(node.skill);
        if (!skill || !skill->parts.get<UpgradeSkill>().trait
            || skill->parts.get<UpgradeSkill>().technique
            || std::ranges::count(upgradeTemplate.nodes, node.skill, &Node::parent) > 0)
            continue;
        const Trait &trait = *skill->parts.get<UpgradeSkill>().trait;
        choices.push_back({{RecordKind::Class, source.id},
                           node.parent,
                           {{"attack", trait.attack},
                            {"defence", trait.defence},
                            {"health", trait.health},
                            {"range", trait.range.toDouble()},
                            {"haste", trait.haste},
                            {"bleed", trait.bleed},
                            {"level needed", (1 - node.level) * gateWeight},
                            {"points needed", -tree.needsOf(node) * gateWeight}},
                           {},
                           node.skill,
                           atNode(review, source, index)});
    }
    return choices;
}

/// Makes one node of two skills'. The earlier of the two stays, since parents come first.
void fold(std::vector<Node> &nodes, const std::string &old, const std::string &replacement)
{
    const auto one = std::ranges::find(nodes, old, &Node::skill);
    const auto other = std::ranges::find(nodes, replacement, &Node::skill);
    if (one == nodes.end() || other == nodes.end())
        return;
    std::min(one, other)->steps = std::max(one->steps, other->steps);
    nodes.erase(std::max(one, other));
}

void checkTree(const Review &review, const Template &source)
{
    const auto &upgradeTemplate = source.parts.get<UpgradeTemplate>();
    const PointTree tree(review.content, source.id);
    // By parent, the points that it needs in that, and level.
    std::map<std::tuple<std::string, int, int>, std::vector<int>> openings;
    for (int index = 0; index < countOf(upgradeTemplate.nodes); ++index) {
        const Node &node = upgradeTemplate.nodes[index];
        openings[{node.parent, node.parent.empty() ? 0 : tree.needsOf(node), node.level}].push_back(
            index);
        if (tree.nextPoint(node, {}).empty())
            atNode(review, source, index)
                .advise(
                    "no_effect", node.skill,
                    tr("A point in it does nothing, so it has nothing to tell the player. Make it "
                       "a trait or a technique"));
    }
    for (const auto &[gate, nodes] : openings) {
        if (countOf(nodes) > review.content.project.design.mostBranches)
            atNode(review, source, nodes.front())
                .advise("many_branches", upgradeTemplate.nodes[nodes.front()].skill,
                        tr("It is one of {} nodes that open at once. Levels can spread them out",
                           nodes.size()));
    }
}

void checkStock(const Review &review)
{
    std::vector<std::string> seen;
    for (const Town &town : review.content.rules().parts.get<ShopRules>().towns) {
        for (const std::string &id : town.stock) {
            const Item *item = review.content.items.find(id);
            if (item && !contains(seen, id) && trimmed(item->description).empty())
                review.at({RecordKind::Item, id})
                    .at("description")
                    .advise("no_description", {},
                            tr("{} sells it, and it does not say what it is for", town.name));
            seen.push_back(id);
        }
    }
}

class UpgradeDesignRules : public DesignRules
{
    void namesInRules(const NameWalker &walker, Rules &rules) const override
    {
        for (std::string &id : rules.parts.get<ShopRules>().classes)
            walker.visit(RecordKind::Class, id, "/rules/shops/classes", tr("as a class for hire"));
        for (Town &town : rules.parts.get<ShopRules>().towns) {
            for (std::string &id : town.stock)
                walker.visit(RecordKind::Item, id, "/rules/shops/towns",
                             tr("in the stock of ") + town.name);
        }
    }

    void namesInTemplate(const NameWalker &walker, Template &source) const override
    {
        for (Node &node : source.parts.get<UpgradeTemplate>().nodes) {
            for (std::string *id : {&node.skill, &node.parent})
                walker.visit(RecordKind::Skill, *id, "/nodes", tr("in its point-buy tree"));
        }
    }

    void namesInItem(const NameWalker &walker, Item &item) const override
    {
        for (std::string &id : item.parts.get<Gear>().classes)
            walker.visit(RecordKind::Class, id, "/gear/classes", tr("as a class that may wear it"));
    }

    void namesInFighter(const NameWalker &walker, Fighter &fighter, const std::string &pointer,
                        const std::string &whose) const override
    {
        walker.inKeys(RecordKind::Skill, fighter.parts.get<UpgradeFighter>().points,
                      pointer + "/points", tr("among {} points", whose));
        if (fighter.frozen)
            walker.inKeys(RecordKind::Skill, fighter.frozen->parts.get<Career>().points, pointer,
                          tr("among {} frozen points", whose));
    }

    void replaceInTemplate(Template &source, const std::string &old,
                           const std::string &replacement) const override
    {
        fold(source.parts.get<UpgradeTemplate>().nodes, old, replacement);
    }

    void replaceInCharacter(Character &character, const std::string &old,
                            const std::string &replacement) const override
    {
        OrderedMap<int> &spent = character.parts.get<Career>().points;
        if (const int points = spent.valueOr(old, 0); points > 0) {
            spent.erase(old);
            spent[replacement] = std::max(points, spent.valueOr(replacement, 0));
        }
    }

    void review(const Review &review, const Progress &) const override
    {
        const Rules &rules = review.content.rules();
        for (const Template &source : review.content.classes) {
            if (rules.has(upgradesSystem)
                && isUsable(review.content, {RecordKind::Class, source.id}))
                checkTree(review, source);
        }
        if (rules.has(shopsSystem))
            checkStock(review);
    }

    std::vector<std::string> skillsOffered(const Content &content) const override
    {
        std::vector<std::string> skills;
        for (const Template &source : content.classes) {
            if (content.rules().has(upgradesSystem))
                std::ranges::transform(source.parts.get<UpgradeTemplate>().nodes,
                                       std::back_inserter(skills), &Node::skill);
        }
        return skills;
    }

    /// What a point of a node does is told from its effect.
    bool describes(const SkillDefinition &skill, const Rules &rules) const override
    {
        return rules.has(upgradesSystem) && skill.parts.get<UpgradeSkill>() != UpgradeSkill();
    }

    void weighTemplate(Rival &rival, const Template &source, const Rules &rules) const override
    {
        for (const Node &node : rules.has(upgradesSystem)
                                    ? source.parts.get<UpgradeTemplate>().nodes
                                    : std::vector<Node>())
            rival.sort += ' ' + node.skill;
    }

    void weighItem(Rival &rival, const Item &item, const Rules &rules) const override
    {
        if (!rules.has(shopsSystem))
            return;
        const Gear &gear = item.parts.get<Gear>();
        const std::set classes(gear.classes.begin(), gear.classes.end());
        rival.sort += format(" {} {}", gear.slot, joined({classes.begin(), classes.end()}, ","));
        rival.figures.insert({{"gear attack", gear.attack},
                              {"gear defence", gear.defence},
                              {"gear energy", gear.energy},
                              {"price paid", -gear.price},
                              {"level needed", 1 - gear.level}});
        rival.isRated |= gear.attack != 0 || gear.defence != 0 || gear.energy != 0;
    }

    std::vector<Rival> rivalsWithin(const Template &source, const Review &review) const override
    {
        return review.content.rules().has(upgradesSystem)
                       && countOf(source.parts.get<UpgradeTemplate>().nodes) <= limits::nodes
                   ? traitsOf(source, review)
                   : std::vector<Rival>();
    }
};

} // namespace

void addUpgradeReview(Registry &registry)
{
    registry.add(ReviewTitle{"node_never_opens", trNoop("Node never opens")});
    registry.add(ReviewTitle{"no_effect", trNoop("Node does nothing")});
    registry.implement<DesignRules, UpgradeDesignRules>();
}

} // namespace skillwright
