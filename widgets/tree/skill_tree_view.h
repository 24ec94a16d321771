#pragma once

#include "models/items/skill_tree_model.h"

#include <QTreeView>

namespace skillwright {

/// The one tree widget, for templates, previews and characters. It edits like a spreadsheet.
class SkillTreeView : public QTreeView
{
    Q_OBJECT

public:
    explicit SkillTreeView(TreeSource &source, QWidget *parent = nullptr);

    SkillTreeModel &treeModel() const { return *m_model; }
    TreeEditor::Rows selectedPositions() const;
    int currentPosition() const { return SkillTreeModel::positionOf(currentIndex()); }
    /// The value columns that are showing.
    QList<Field> visibleFields() const;

    /// One that edits the selected rows. It stays this view's child.
    QAbstractItemDelegate *makeDelegate();
    void goTo(int position, int column);
    /// Shows the rarely used columns even while they are empty.
    /// Shows only the skills of that group, and those that lead to them; with none, all.
    void showGroup(const QString &group);
    void setAllColumnsShown(bool shown);
    void setEmptyText(const QString &text) { m_emptyText = text; }

    void keyboardSearch(const QString &search) override;

Q_SIGNALS:
    void addRequested(bool asBranch);
    /// A letter was typed where it can only be the start of a new skill's name.
    void nameBegun(const QString &letter);

protected:
    using QTreeView::edit;
    bool edit(const QModelIndex &index, EditTrigger trigger, QEvent *event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void startDrag(Qt::DropActions actions) override;
    void dropEvent(QDropEvent *event) override;

private:
    void rememberState();
    void restoreState();
    void select(const QStringList &skills, int column);
    void arrangeColumns();
    QModelIndex neighbour(int step, bool editableOnly) const;

    SkillTreeModel *m_model;
    QString m_group;
    bool m_allColumnsShown = false;
    QString m_emptyText;
    // The model resets when the tree changes shape, so these are kept by skill.
    QStringList m_selected;
    QStringList m_collapsed;
    int m_lastPosition = SkillTree::none;
    int m_lastColumn = 0;
    int m_lastScroll = 0;
};

} // namespace skillwright
