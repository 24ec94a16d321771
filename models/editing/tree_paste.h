#pragma once

#include "models/editing/tree_source.h"
#include "models/tables/tree_table.h"

namespace skillwright {

/// Lays pasted rows over a tree. Each adds its skill, or updates it.
class TreePaste
{
    Q_DECLARE_TR_FUNCTIONS(TreePaste)

public:
    TreePaste(const TreeSource &source, SkillTree &tree, Content &content);

    /// `fields` are the columns in view, for rows that come without a header.
    /// Returns what was passed over. Throws an Error that names the line.
    QStringList paste(const QString &text, const QList<Field> &fields);

    /// Those that were pasted.
    const QStringList &skills() const { return m_pasted; }

private:
    void place(const TreeTable::Entry &entry, const std::string &skill, bool namesParents);

    const TreeSource &m_source;
    SkillTree &m_tree;
    Content &m_content;
    NameIndex m_skills;
    QStringList m_pasted;
};

} // namespace skillwright
