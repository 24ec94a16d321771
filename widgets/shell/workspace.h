#pragma once

#include "models/editing/project.h"

#include <QMainWindow>

class QDockWidget;
class QStackedWidget;

namespace skillwright {

class CommandPalette;
class Navigator;
class OddsTicker;
class Page;
class PageTabs;
class ProjectActions;
class ProjectGuard;

/// An open project on screen: the navigator, the pages and the problems.
class Workspace : public QMainWindow
{
    Q_OBJECT

public:
    explicit Workspace(std::unique_ptr<Project> project, QWidget *parent = nullptr);
    ~Workspace() override;

    Project &project() const { return *m_project; }
    PageTabs &tabs() const { return *m_tabs; }
    ProjectActions &projectActions() const { return *m_actions; }
    ProjectGuard &guard() const { return *m_guard; }
    CommandPalette &commandPalette() const { return *m_palette; }
    /// Shows or hides a dock; one that is shown takes the cursor.
    void toggleNavigator();
    void toggleProblems();
    void toggleRipple();

    /// Keeps the layout and the open pages for the next start.
    void remember() const;

private:
    void connectOverview();
    QWidget *makeProblemsList();
    void addRipple();
    void addGameStatus();
    QDockWidget *addDock(const QString &name, const QString &title, QWidget *content,
                         Qt::DockWidgetArea area);
    void goToProblem(const Problem &problem);
    void showProblemCount();
    QString settingsKey() const;

    std::unique_ptr<Project> m_project;
    PageTabs *m_tabs;
    ProjectActions *m_actions;
    Navigator *m_navigator;
    QDockWidget *m_navigatorDock;
    QDockWidget *m_problemsDock;
    QDockWidget *m_rippleDock = nullptr;
    CommandPalette *m_palette = nullptr;
    QAction *m_problemCount;
    OddsTicker *m_ticker;
    std::unique_ptr<ProjectGuard> m_guard;
};

} // namespace skillwright
