#pragma once

#include "engine/content/content.h"
#include "systems/upgrades/engine/upgrades.h"

namespace skillwright {

int levelOf(const Career &career, const UpgradeRules &rules);
/// Below 0 if it has spent more than its levels brought, as after a change to their table.
int unspentPoints(const Career &career, const UpgradeRules &rules);

/// What a point of a trait or a technique does, in words. `points` is how many it has already.
/// Empty if it does nothing.
std::string describeNextPoint(const SkillDefinition &skill, int points, bool isFirstTechnique);

/// One class's nodes, and the rules for buying them. The content must outlive it.
class PointTree
{
public:
    /// What must still be bought to have a point in some node, from the top down.
    struct Way
    {
        OrderedMap<int> points;
        int total = 0;
        int level = 1; ///< the least at which all of it can have been bought
    };

    PointTree(const Content &content, const std::string &classId);

    const std::vector<Node> &nodes() const { return m_nodes; }
    const Node *find(const std::string &skill) const;
    int needsOf(const Node &node) const { return node.needs.value_or(m_rules.parentPoints); }
    /// How many boosts open it; none unless it is a technique.
    std::optional<int> boostOf(const Node &node) const;
    std::string nextPoint(const Node &node, const Career &career) const;

    /// What it lacks of its level, and of points in its parent; empty if nothing.
    std::string whyGated(const Node &node, const Career &career) const;
    /// Why no point can go into it, even if there is one to spend; empty if one can.
    std::string whyLocked(const Node &node, const Career &career) const;
    /// None if there is no way.
    std::optional<Way> cheapestWay(const Node &node, const Career &career) const;
    std::string describeWay(const Node &node, const Career &career) const;

    /// Whether respec() would give any point back.
    bool canRespec(const Career &career) const;

    // These throw an Error, having changed nothing, if they are refused.
    void spend(Career &career, const std::string &skill) const;
    /// Points that the tree no longer has room for come back whatever the rules say.
    void respec(Career &career) const;
    /// Each point goes to the open node that has fewest, and of those to the first.
    void spendEvenly(Career &career) const;

private:
    OrderedMap<int> pointsThatStay(const Career &career) const;

    const Catalogue &m_catalogue;
    const UpgradeRules &m_rules;
    std::vector<Node> m_nodes;
};

} // namespace skillwright
