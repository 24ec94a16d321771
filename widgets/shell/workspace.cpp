#include "widgets/shell/workspace.h"

#include "engine/checks/checks.h"
#include "models/editing/roster.h"
#include "models/items/project_tables.h"
#include "models/strings.h"
#include "widgets/common/icons.h"
#include "widgets/common/long_work.h"
#include "widgets/common/parts.h"
#include "widgets/design/ripple_view.h"
#include "widgets/shell/command_palette.h"
#include "widgets/shell/navigator.h"
#include "widgets/shell/odds_ticker.h"
#include "widgets/shell/overview_page.h"
#include "widgets/shell/page_tabs.h"
#include "widgets/shell/project_actions.h"
#include "widgets/shell/project_guard.h"

#include "engine/core/lists.h"
#include "models/link/game_connection.h"
#include "widgets/shell/pages.h"
#include <QApplication>
#include <QDockWidget>
#include <QSettings>
#include <QShortcut>

#include <QStatusBar>
#include <QUrl>
#include <array>

namespace skillwright {
namespace {

void toggle(QDockWidget *dock)
{
    dock->setVisible(dock->isHidden());
    if (dock->isVisible())
        dock->widget()->setFocus();
}

} // namespace

Workspace::Workspace(std::unique_ptr<Project> project, QWidget *parent)
    : QMainWindow(parent)
    , m_project(std::move(project))
    , m_tabs(new PageTabs(*m_project))
    , m_actions(new ProjectActions(*m_project, *m_tabs, this))
    , m_navigator(new Navigator(*m_project))
    , m_problemCount(new QAction(this))
    , m_ticker(new OddsTicker(*m_project))
    , m_guard(std::make_unique<ProjectGuard>(*m_project, *m_tabs))
{
    setWindowFlags(Qt::Widget);
    m_project->roster().setWaiter([this](const std::function<void()> &work) {
        QWidget *dialog = QApplication::activeModalWidget();
        runWithProgress(dialog ? dialog : window(), tr("Waiting for the character database\u2026"),
                        0, [&](auto &) { work(); });
    });
    // The docks' sizes are restored below, and need the room that they will have.
    if (parent)
        resize(parent->size());
    setCentralWidget(m_tabs);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    m_navigatorDock = addDock("navigator", tr("Project"), m_navigator, Qt::LeftDockWidgetArea);
    m_navigatorDock->setTitleBarWidget(new QWidget);
    m_problemsDock =
        addDock("problems", tr("Problems"), makeProblemsList(), Qt::BottomDockWidgetArea);
    m_problemsDock->hide();
    resizeDocks({m_navigatorDock}, {210}, Qt::Horizontal);
    resizeDocks({m_problemsDock}, {130}, Qt::Vertical);

    QToolButton *count = iconButton({}, tr("Problems"));
    count->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    count->setDefaultAction(m_problemCount);
    statusBar()->addPermanentWidget(m_ticker);
    addRipple();
    addGameStatus();
    statusBar()->addPermanentWidget(count);
    statusBar()->setSizeGripEnabled(false);
    connect(m_problemCount, &QAction::triggered, this, &Workspace::toggleProblems);
    connect(m_project.get(), &Project::problemsChanged, this, &Workspace::showProblemCount);
    const auto announce = [this](const QString &news) { statusBar()->showMessage(news, 8000); };
    connect(m_actions, &ProjectActions::done, this, announce);
    connect(m_guard.get(), &ProjectGuard::news, this, announce);
    connect(&GameConnection::of(*m_project), &GameConnection::news, this, announce);
    showProblemCount();

    connectOverview();
    const auto followPage = [this] {
        m_navigator->select(m_tabs->currentPage()->key());
        m_ticker->follow(m_tabs->currentPage()->key());
    };
    followPage();
    connect(m_tabs, &QTabWidget::currentChanged, this, followPage);
    connect(m_navigator, &Navigator::previewRequested, m_tabs, &PageTabs::preview);
    connect(m_ticker, &OddsTicker::openRequested, m_tabs,
            [this](const RecordKey &key) { m_tabs->open(key); });
    connect(m_navigator, &Navigator::openRequested, m_tabs,
            [this](const RecordKey &key) { m_tabs->open(key); });
    connect(m_navigator, &Navigator::createRequested, m_actions, &ProjectActions::create);
    connect(m_navigator, &Navigator::duplicateRequested, m_actions, &ProjectActions::duplicate);
    connect(m_navigator, &Navigator::renameRequested, m_actions, &ProjectActions::rename);
    connect(m_navigator, &Navigator::deleteRequested, m_actions, &ProjectActions::remove);

    m_palette = new CommandPalette(*m_project, this);
    connect(m_palette, &CommandPalette::commandChosen, m_tabs, &PageTabs::keepCurrent);
    connect(m_palette, &CommandPalette::openRequested, m_tabs,
            [this](const RecordKey &key) { m_tabs->open(key); });

    const QSettings settings;
    restoreState(settings.value("layout").toByteArray());
    m_rippleDock->hide(); // nothing is unsaved yet
    m_tabs->restoreState(settings.value(settingsKey()).toMap());
}

Workspace::~Workspace()
{
    // The widgets refer to the project, so they go first.
    m_tabs->blockSignals(true);
    delete takeCentralWidget();
    delete m_ticker;
    delete m_navigatorDock;
    delete m_problemsDock;
    delete m_rippleDock;
}

QDockWidget *Workspace::addDock(const QString &name, const QString &title, QWidget *content,
                                Qt::DockWidgetArea area)
{
    auto *dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(content);
    addDockWidget(area, dock);
    return dock;
}

void Workspace::connectOverview()
{
    const OverviewPage *page = &m_tabs->overview();
    connect(page, &OverviewPage::createRequested, m_actions, &ProjectActions::create);
    connect(page, &OverviewPage::importRequested, m_actions, &ProjectActions::importTable);
    connect(page, &OverviewPage::sendRequested, m_actions, &ProjectActions::sendToGame);
    connect(page, &OverviewPage::problemsRequested, this, [this] {
        m_problemsDock->show();
        m_problemsDock->widget()->setFocus();
    });
}

QWidget *Workspace::makeProblemsList()
{
    auto *view = new QTreeView;
    auto *model = new ProblemsModel(*m_project, view);
    styleAsTable(view, tr("Problems"));
    view->setModel(model);
    view->setHeaderHidden(true);
    view->setMinimumWidth(view->fontMetrics().averageCharWidth() * 80); // also beside the ripple
    connect(m_project.get(), &Project::problemsChanged, view, [view] { fitColumns(view); });
    const auto go = [this](const QModelIndex &index) {
        if (index.isValid())
            goToProblem(Problem(m_project->problems().at(index.row())));
    };
    connect(view, &QTreeView::clicked, this, go);
    onEnter(view, [=] { go(view->currentIndex()); });
    return view;
}

void Workspace::goToProblem(const Problem &problem)
{
    if (m_project->contains(problem.record)
        && std::ranges::count(m_project->content().unreadable, problem) == 0) {
        m_tabs->open(problem.record, problem.location);
        return;
    }
    tell(this, tr("%1 could not be read").arg(qs(fileOf(problem.record))),
         tr("%1\n\nIt is left exactly as it is, in %2. Mend it, and it is read again.")
             .arg(qs(problem.text()), m_project->path()));
}

void Workspace::showProblemCount()
{
    const Problems &problems = m_project->problems();
    const auto errors = std::ranges::count(problems, Severity::Error, &Problem::severity);
    m_problemCount->setText(
        problems.empty()
            ? tr("No problems")
            : tr("Errors: %1   Warnings: %2").arg(errors).arg(std::ssize(problems) - errors));
    m_problemCount->setIcon(
        problems.empty() ? QIcon() : iconFor(errors > 0 ? Severity::Error : Severity::Warning));
    m_problemsDock->setWindowTitle(tr("Problems (%1)").arg(problems.size()));
    // A broken file has no page on which to show its error.
    if (!m_project->content().unreadable.empty()
        || std::ranges::count(problems, RecordKey{RecordKind::Character, {}}, &Problem::record) > 0)
        m_problemsDock->show();
}

/// The dock is open while a ripple reaches characters, until the user first shows or hides it.
void Workspace::addRipple()
{
    auto *view = new RippleView(*m_project);
    m_rippleDock = addDock("ripple", tr("Rank ripple"), view, Qt::BottomDockWidgetArea);
    resizeDocks({m_rippleDock}, {170}, Qt::Vertical);
    QToolButton *headline = textButton(iconFor(Glyph::Ranks), tr("Rank ripple"),
                                       tr("What unsaved edits do to ranks (Alt+3)"));
    statusBar()->addPermanentWidget(headline);
    headline->hide();
    connect(headline, &QToolButton::clicked, this, &Workspace::toggleRipple);
    connect(view, &RippleView::openRequested, m_tabs,
            [this](const RecordKey &key) { m_tabs->open(key); });
    connect(view, &RippleView::rippled, this,
            [this, headline, isAutomatic = true, wasShown = false](const QString &words,
                                                                   bool reachesCharacters) mutable {
                headline->setText(words);
                headline->setVisible(!words.isEmpty());
                isAutomatic = isAutomatic && m_rippleDock->isHidden() != wasShown;
                // It does not close between two keystrokes.
                if (isAutomatic && (reachesCharacters || !m_project->isTrying())) {
                    wasShown = reachesCharacters;
                    m_rippleDock->setVisible(wasShown);
                }
            });
}

void Workspace::addGameStatus()
{
    GameConnection *connection = &GameConnection::of(*m_project);
    QToolButton *status =
        textButton(pageIcon(liveGamePage), tr("Live game"), tr("The running game"));
    statusBar()->addPermanentWidget(status);
    status->hide();
    connect(status, &QToolButton::clicked, this, [this] { m_tabs->open(liveGamePage); });
    connect(connection, &GameConnection::changed, status, [=] {
        status->setText(withoutMnemonic(connection->summary()));
        status->setVisible(connection->isConnected());
    });

    const auto readWhatIsInFront = [this, connection] {
        const Page *page = m_tabs->currentPage();
        if (page->key().kind == RecordKind::Character)
            connection->read(page->key().id);
        else if (contains(std::array{rosterPage, historyPage, growthPage}, page->key()))
            connection->catchUp();
    };
    connect(m_tabs, &QTabWidget::currentChanged, connection, readWhatIsInFront);
    // The keychain may ask to be unlocked, and the window should be there by then.
    QMetaObject::invokeMethod(connection, &GameConnection::resume, Qt::QueuedConnection);
}

void Workspace::toggleRipple()
{
    toggle(m_rippleDock);
}

void Workspace::toggleNavigator()
{
    toggle(m_navigatorDock);
}

void Workspace::toggleProblems()
{
    toggle(m_problemsDock);
}

QString Workspace::settingsKey() const
{
    return "pages/" + QUrl::toPercentEncoding(m_project->path());
}

void Workspace::remember() const
{
    QSettings settings;
    settings.setValue("layout", saveState());
    settings.setValue(settingsKey(), m_tabs->saveState());
}

} // namespace skillwright
