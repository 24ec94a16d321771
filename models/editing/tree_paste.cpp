#include "models/editing/tree_paste.h"

#include "engine/skills/tree_edits.h"

namespace skillwright {

TreePaste::TreePaste(const TreeSource &source, SkillTree &tree, Content &content)
    : m_source(source)
    , m_tree(tree)
    , m_content(content)
    , m_skills(content, RecordKind::Skill)
{}

QStringList TreePaste::paste(const QString &text, const QList<Field> &fields)
{
    const TreeTable table(
        TreeTable::pasted(text, fields, m_source.kind() == TreeSource::Kind::Character), m_skills,
        TreeTable::plainValue, TreeTable::hasHeader(text));
    if (!table.hasValues() && !table.table().passedOver().isEmpty())
        fail(tr("None of these columns is understood: %1. Call them St, Max, GoOn or Parent")
                 .arg(table.table().passedOver().join(", ")));

    QString templateName;
    std::unordered_map<std::string, const TreeTable::Entry *> entries;
    std::vector<std::string> order;
    for (const TreeTable::Entry &entry : table.entries()) {
        Table::atLine(entry.line, [&] {
            templateName = templateName.isEmpty() ? entry.templateName : templateName;
            if (!entry.templateName.isEmpty()
                && nameKey(entry.templateName) != nameKey(templateName))
                fail(tr("the rows are of several templates. File > Import a Table takes those"));
            if (entry.skill.isEmpty())
                return;
            order.push_back(m_skills.findOrAdd(m_content.skills, entry.skill));
            if (const auto [first, isNew] = entries.emplace(order.back(), &entry); !isNew)
                fail(tr("'%1' is on line %2 already")
                         .arg(entry.skill, QString::number(first->second->line)));
        });
    }
    // A skill may be listed before its parent, which must be placed first.
    for (const std::string &skill : order) {
        m_pasted << qs(skill);
        std::vector<std::pair<std::string, const TreeTable::Entry *>> line;
        for (auto next = entries.extract(skill); next;) {
            const TreeTable::Entry &entry = *line.emplace_back(next.key(), next.mapped()).second;
            next =
                entries.extract(m_skills.findName(entry.parent.value_or(QString())).value_or(""));
        }
        for (auto each = line.rbegin(); each != line.rend(); ++each)
            Table::atLine(each->second->line,
                          [&] { place(*each->second, each->first, table.table().has("parent")); });
    }
    return table.table().report();
}

void TreePaste::place(const TreeTable::Entry &entry, const std::string &skill, bool namesParents)
{
    int parent = SkillTree::none;
    if (entry.parent && !entry.parent->isEmpty()) {
        parent = m_tree.positionOf(m_skills.findName(*entry.parent).value_or(""));
        if (parent == SkillTree::none)
            fail(tr("the parent '%1' is not on this tree").arg(*entry.parent));
    }
    const int position = m_tree.positionOf(skill);
    if (position == SkillTree::none) {
        // A bare name is added just as a typed one is.
        if (!entry.values.empty())
            entry.requireStAndMax();
        const SkillRow row{.skill = skill,
                           .values =
                               entry.values.empty() ? m_source.valuesFor(skill) : SkillValues(),
                           .held = entry.held.value_or(false)};
        addSkill(
            m_tree,
            withValues(row, entry.values,
                       parent == SkillTree::none && m_source.kind() == TreeSource::Kind::Character),
            parent);
        return;
    }
    m_tree[position].held |= entry.held.value_or(false);
    setFields(m_tree, position, entry.values);
    if (entry.held == false && m_tree[position].held)
        setHeld(m_tree, position, false);
    // A row with no dots may have been copied without its parent, so it stays where it is.
    if (parent != m_tree.parentOf(position) && (parent != SkillTree::none || namesParents))
        moveSkill(m_tree, position, parent);
}

} // namespace skillwright
