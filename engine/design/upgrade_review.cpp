#include "engine/design/review_checks.h"

#include "engine/analysis/spending.h"
#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/upgrades/points.h"

#include <map>

namespace skillwright {

namespace {

void checkTree(const Review &review, const Template &source)
{
    const PointTree tree(review.content, source.id);
    // By parent, the points that it needs in that, and level.
    std::map<std::tuple<std::string, int, int>, std::vector<int>> openings;
    for (int index = 0; index < countOf(source.nodes); ++index) {
        const Node &node = source.nodes[index];
        openings[{node.parent, node.parent.empty() ? 0 : tree.needsOf(node), node.level}].push_back(
            index);
        if (tree.nextPoint(node, {}).empty())
            review.atNode(source, index)
                .advise("no_effect", node.skill,
                        "A point in it does nothing, so it has nothing to tell the player. Make it "
                        "a trait or a technique");
    }
    for (const auto &[gate, nodes] : openings) {
        if (countOf(nodes) > review.content.project.design.mostBranches)
            review.atNode(source, nodes.front())
                .advise(
                    "many_branches", source.nodes[nodes.front()].skill,
                    format("It is one of {} nodes that open at once. Levels can spread them out",
                           nodes.size()));
    }
}

void checkStock(const Review &review)
{
    std::vector<std::string> seen;
    for (const Town &town : review.content.rules().shops.towns) {
        for (const std::string &id : town.stock) {
            const Item *item = review.content.items.find(id);
            if (item && !contains(seen, id) && trimmed(item->description).empty())
                review.at({RecordKind::Item, id})
                    .at("description")
                    .advise("no_description", {},
                            format("{} sells it, and it does not say what it is for", town.name));
            seen.push_back(id);
        }
    }
}

void checkTreadmill(const Review &review, const Progress &progress)
{
    constexpr double leeway = 0.05;
    const std::vector<PowerAtLevel> curve = powerByLevel(review.content, progress);
    const auto isLevel = [](const PowerAtLevel &power) {
        return std::abs(power.heroes / power.monsters - 1) <= leeway;
    };
    if (curve.size() > 1 && std::ranges::all_of(curve, isLevel))
        Reporter(review.findings, review.content, {}, "Rules")
            .at("rules")
            .at("waves")
            .at("monster_percent")
            .adviseOnAll("treadmill", "Monsters grow as fast as the heroes do, within 5% at every "
                                      "level, so a new level changes nothing");
}

} // namespace

Reporter Review::atNode(const Template &source, int index) const
{
    return at({RecordKind::Class, source.id})
        .at("nodes")
        .at(index, content.skills.nameOf(source.nodes[index].skill));
}

void checkUpgrades(const Review &review, const Progress &progress)
{
    const Rules &rules = review.content.rules();
    for (const Template &source : review.content.classes) {
        if (rules.has(System::Upgrades) && isUsable(review.content, {RecordKind::Class, source.id}))
            checkTree(review, source);
    }
    if (rules.has(System::Shops))
        checkStock(review);
    if (rules.has(System::Waves) && isUsable(review.content, {}))
        checkTreadmill(review, progress);
}

} // namespace skillwright
