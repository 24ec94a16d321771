#include "systems/upgrades/models/node_source.h"

#include "engine/checks/checks.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "models/editing/project_change.h"
#include "models/strings.h"
#include "systems/upgrades/engine/points.h"
#include "systems/upgrades/engine/upgrades.h"

#include <QHash>

#include <set>

namespace skillwright {

namespace {

/// A node whose parent is not before it goes to the top, and one that is repeated is left out. Both
/// are errors in the file.
SkillTree treeOf(const PointTree &nodes)
{
    std::vector<SkillTree::Link> links;
    std::set<std::string> above;
    for (const Node &node : nodes.nodes()) {
        const bool hasParent = above.contains(node.parent);
        SkillRow row{
            .skill = node.skill,
            .values = {Hundredths::fromWhole(node.level), Hundredths::fromWhole(node.steps)}};
        if (hasParent)
            row.values.opensAt = Hundredths::fromWhole(nodes.needsOf(node));
        if (above.insert(node.skill).second)
            links.push_back({row, hasParent ? node.parent : ""});
    }
    try {
        return SkillTree::fromLinks(std::move(links));
    } catch (const Error &) {
        return {}; // it is too deep
    }
}

int wholeOf(Hundredths value)
{
    if (!value.isWhole())
        fail(NodeSource::tr("%1 is not a whole number").arg(qs(value.toString())));
    return value.whole();
}

} // namespace

NodeSource::NodeSource(Project &project, RecordKey key, QObject *parent)
    : TreeSource(project, Kind::Nodes, parent)
    , m_key(std::move(key))
{
    connect(&project, &Project::shownChanged, this,
            when(&ProjectChange::touchesTrees, [this] { Q_EMIT changed(); }));
}

SkillTree NodeSource::shown() const
{
    return treeOf(PointTree(project().shown(), m_key.id));
}

Location NodeSource::locationOf(const std::string &pointer) const
{
    const QStringList steps = qs(pointer).split('/');
    const PointTree nodes(project().shown(), m_key.id);
    const int index = steps.value(2).toInt();
    if (steps.value(1) != "nodes" || index >= countOf(nodes.nodes()))
        return {};
    static const QHash<QString, Field> fields{
        {"level", Field::St}, {"steps", Field::Max}, {"needs", Field::OpensAt}};
    return {pointer, treeOf(nodes).positionOf(nodes.nodes()[index].skill),
            fields.contains(steps.value(3)) ? std::optional(fields[steps[3]]) : std::nullopt};
}

Problems NodeSource::problems() const
{
    Problems found = checkRecord(project().shown(), m_key);
    for (Problem &problem : found)
        problem.location = locationOf(problem.location.pointer);
    return found;
}

QString NodeSource::labelOf(Field field) const
{
    return field == Field::St ? tr("Level") : field == Field::Max ? tr("Steps") : tr("Needs");
}

QString NodeSource::textOf(Field /*field*/, FieldValue value, const QString &absent) const
{
    return value ? QString::number(value->whole()) : absent;
}

QString NodeSource::remarkOn(const std::string &skill) const
{
    const PointTree nodes(project().shown(), m_key.id);
    const Node *node = nodes.find(skill);
    const std::string words = node ? nodes.nextPoint(*node, {}) : "";
    return words.empty() ? tr("Nothing yet") : qs(words);
}

SkillValues NodeSource::valuesFor(const std::string & /*skill*/) const
{
    return {Hundredths::fromWhole(Node().level), Hundredths::fromWhole(Node().steps)};
}

void NodeSource::apply(Content &content, const Edit &change) const
{
    const PointTree before(content, m_key.id);
    SkillTree tree = treeOf(before);
    if (tree.size() == 0 && !before.nodes().empty())
        fail(tr("The tree in the file is too deep to edit"));
    change(tree, content);
    std::vector<Node> nodes;
    for (const auto &[row, parent] : tree.links()) {
        Node &node = nodes.emplace_back(
            Node{row.skill, parent, wholeOf(row.values.st), wholeOf(row.values.max)});
        const Node *old = before.find(row.skill);
        if (!parent.empty() && row.values.opensAt
            && (wholeOf(*row.values.opensAt)
                    != content.rules().parts.get<UpgradeRules>().parentPoints
                || (old && old->needs == row.values.opensAt->whole())))
            node.needs = row.values.opensAt->whole();
    }
    content.classes.update(
        m_key.id, [&](Template &edited) { edited.parts.get<UpgradeTemplate>().nodes = nodes; });
}

void NodeSource::edit(const QString &label, const Edit &change)
{
    project().edit(tr("%1 in %2").arg(label, project().nameOf(m_key)),
                   [&](Content &content) { apply(content, change); });
}

void NodeSource::tryOut(const std::function<void(SkillTree &)> &change)
{
    project().tryOut([&](Content &content) {
        apply(content, [&](SkillTree &tree, Content &) { change(tree); });
    });
}

} // namespace skillwright
