#pragma once

#include "engine/design/rescale.h"
#include "engine/skills/branching.h"
#include "models/editing/tree_source.h"

namespace skillwright {

/// What a user can do to a tree. Each act is one undo step under a name that says what it was.
/// An act that cannot be done changes nothing, returns false and says why through refused().
class TreeEditor : public QObject
{
    Q_OBJECT

public:
    enum class Direction { Up, Down, In, Out };
    using Rows = QList<int>; ///< positions, ascending

    explicit TreeEditor(TreeSource &source, QObject *parent = nullptr);

    bool setValue(const Rows &rows, Field field, const QString &text);
    /// Shows a half-typed value, and tells what committing it would branch.
    void tryValue(const Rows &rows, Field field, const QString &text);
    void abandonTrial() { m_source.endTrial(); }
    bool rescale(const Rows &rows, const Rescale &rescale);
    /// Back to what the templates, or the bases, give.
    bool reset(const Rows &rows);
    bool setHeld(const Rows &rows, bool held);

    /// A name that the catalogue lacks is added to it.
    bool add(const QString &name, int parent, int before = SkillTree::none);
    bool replaceSkill(int row, const QString &name);
    bool remove(const Rows &rows);
    bool move(const Rows &rows, int parent, int before);
    bool move(const Rows &rows, Direction direction);

    /// Rows as a spreadsheet takes them: a header, then a dotted name and the fields.
    QString copy(const Rows &rows, const QList<Field> &fields) const;
    /// Named rows are added, or update the skills that are there. Bare numbers fill cells,
    /// from `firstField` of the first row on; a single number fills every one of the rows.
    bool paste(const QString &text, const Rows &rows, const QList<Field> &fields,
               std::optional<Field> firstField);

Q_SIGNALS:
    void refused(const QString &reason);
    /// What an edit led to, or would; empty when there is nothing to tell.
    void told(const QString &message);
    /// The skills that were just added or moved, for the view to select.
    void placed(const QStringList &skills);

private:
    bool apply(const QString &label, const TreeSource::Edit &change);
    bool attempt(const std::function<void()> &act);
    QString describe(const Rows &rows) const;
    QString namesOf(const Branchings &branched) const;
    SkillRow newRow(const std::string &skill, bool topLevel) const;

    TreeSource &m_source;
};

} // namespace skillwright
