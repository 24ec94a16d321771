#pragma once

#include "models/system_models.h"

#include <QHash>
#include <QMainWindow>
#include <QUndoGroup>

namespace skillwright {

class Workspace;

/// Shows the start page or one open project, and wires the menus to it.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();

    /// Does nothing for an empty path. Says why if the project cannot be opened.
    void openProject(const QString &path);
    /// In a window of its own.
    void openReplay(const QString &path);
    /// A folder or a project.json is a project, and any other file a replay.
    void openPath(const QString &path);
    /// Null on the start page.
    Workspace *workspace() const { return m_workspace; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// When a menu entry can be used.
    enum class Needs { Project, Tabs, Page, Record, Character, Scenario, Game };

    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addDesignMenu();
    void addCharacterMenu();
    void addGameMenu();
    void addRunMenu();
    void addHelpMenu();
    void showManual();
    QAction *addEntry(QMenu *menu, const QString &text, const QKeySequence &keys, Needs needs,
                      const std::function<void()> &act);

    void browseForProject();
    bool leaveProject();
    void setContent(QWidget *content, Workspace *workspace);
    void showStartPage();
    void refresh();
    static QStringList recentProjects();

    Workspace *m_workspace = nullptr;
    QUndoGroup m_undoGroup;
    std::vector<std::pair<QAction *, Needs>> m_entries;
    QHash<QAction *, RulesTest> m_offers; ///< entries that only some rules have a use for
};

} // namespace skillwright
