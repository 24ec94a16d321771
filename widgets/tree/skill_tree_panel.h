#pragma once

#include "widgets/tree/skill_tree_view.h"

class QComboBox;
class QLabel;
class QMenu;
class QToolBar;

namespace skillwright {

class SkillNameEdit;
class TreeViews;

/// An editable tree with its tools, its line for adding skills, and its messages.
class SkillTreePanel : public QWidget
{
    Q_OBJECT

public:
    explicit SkillTreePanel(TreeSource &source, QWidget *parent = nullptr);

    SkillTreeView *view() const { return m_view; }
    void reveal(const Location &location);

    /// What can be done to the rows of any tree.
    static QStringList commandTitles();

Q_SIGNALS:
    void openRequested(const skillwright::RecordKey &key, const skillwright::Location &location);

private:
    enum Command {
        AddSkill,
        AddBranch,
        Remove,
        MoveUp,
        MoveDown,
        MoveOut,
        MoveIn,
        Hold,
        Rescale,
        OpenSkill,
        MoreColumns
    };

    static QString titleOf(Command command) { return commandTitles().at(command); }
    QAction *addRowAction(const QIcon &icon, const QString &text, const QKeySequence &keys,
                          const std::function<void()> &act);
    void addActions();
    void addGroupChoice();
    void beginAdding(bool asBranch);
    void add(const QString &name);
    void refresh();
    TreeEditor &editor() const { return m_view->treeModel().editor(); }

    SkillTreeView *m_view;
    TreeViews *m_views;
    QToolBar *m_tools;
    QMenu *m_menu;
    SkillNameEdit *m_nameEdit;
    QLabel *m_message;
    QList<QAction *> m_rowActions; ///< those that need a selection
    QAction *m_hold = nullptr;
    QAction *m_reset = nullptr;
    QAction *m_openBase = nullptr;
    QComboBox *m_group = nullptr;

    bool m_addsBranch = false;
};

} // namespace skillwright
