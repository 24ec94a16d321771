#include "app/editor/main_window.h"

#include "models/strings.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"
#include "widgets/common/system_widgets.h"
#include "widgets/common/theme.h"
#include "widgets/debugger/fight_dialogs.h"
#include "widgets/debugger/replay_window.h"
#include "widgets/shell/manual.h"
#include "widgets/shell/page_tabs.h"
#include "widgets/shell/project_actions.h"
#include "widgets/shell/project_dialogs.h"
#include "widgets/shell/project_guard.h"
#include "widgets/shell/start_page.h"
#include "widgets/shell/workspace.h"

#include "models/link/game_connection.h"
#include "widgets/shell/pages.h"
#include <QApplication>
#include <QCloseEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace skillwright {

namespace {

QStringList localFilesIn(const QDropEvent *event)
{
    QStringList paths;
    for (const QUrl &url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

MainWindow::MainWindow()
{
    const QSettings settings;
    theme::apply(static_cast<theme::Choice>(settings.value("theme").toInt()));
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    qApp->installEventFilter(this);
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addDesignMenu();
    addCharacterMenu();
    addGameMenu();
    addRunMenu();
    addHelpMenu();
    if (!restoreGeometry(settings.value("geometry").toByteArray())) {
        resize(1280, 720);
        // With its frame, it would not fit such a screen.
        if (screen()->availableSize().height() <= height())
            setWindowState(Qt::WindowMaximized);
    }
    showStartPage();
}

QStringList MainWindow::recentProjects()
{
    QStringList paths = QSettings().value("recent").toStringList();
    paths.removeIf([](const QString &path) { return !QFile::exists(path); });
    return paths;
}

void MainWindow::showStartPage()
{
    auto *page = new StartPage(
        "Skillwright", tr("Design skill trees, customise characters and reproduce fights."), this);
    QHash<QString, QString> captions;
    for (const auto &[example, caption] : systemWidgets().all<ExampleCaption>())
        captions[example] = caption;
    // The main example, which has none of those, comes first.
    QStringList examples = ProjectFolder::examples();
    std::ranges::stable_partition(examples,
                                  [&](const QString &each) { return !captions.contains(each); });
    for (const QString &example : std::as_const(examples)) {
        page->addChoice(
            iconFor(Glyph::Copy), tr("Try the example \u201c%1\u201d").arg(example),
            captions.value(example, tr("Start here: a whole game, in a copy of your own.")),
            [=, this] { openProject(ProjectDialogs::copyExample(this, example)); });
    }
    page->addChoice(iconFor(Glyph::Add), tr("New project"),
                    tr("Start from the default rules, and import your tables."),
                    [this] { openProject(ProjectDialogs::createProject(this)); });
    page->addChoice(iconFor(Glyph::Right), tr("Open a project"), tr("Choose a project's folder."),
                    [this] { browseForProject(); });
    page->addChoice(iconFor(Glyph::Play), tr("Open a replay"),
                    tr("Or drop one on this window. It needs no project."),
                    [this] { openReplay(FightDialogs::replayToOpen(this)); });
    const QStringList recent = recentProjects().mid(0, 5);
    if (!recent.isEmpty())
        page->addSection(tr("Recent"));
    for (const QString &path : recent)
        page->addChoice(iconFor(RecordKind::Project), QDir(path).dirName(),
                        fontMetrics().elidedText(path, Qt::ElideMiddle, 420),
                        [=, this] { openProject(path); });
    setContent(page, nullptr);
}

void MainWindow::browseForProject()
{
    openProject(QFileDialog::getExistingDirectory(this, tr("Open Project")));
}

void MainWindow::openProject(const QString &path)
{
    std::unique_ptr<Project> project;
    if (path.isEmpty() || !leaveProject()
        || !attempt(this, tr("The project cannot be opened"),
                    [&] { project = std::make_unique<Project>(path); }))
        return;
    QStringList recent = recentProjects();
    recent.removeAll(project->path());
    recent.prepend(project->path());
    QSettings().setValue("recent", recent.mid(0, 10));

    auto *workspace = new Workspace(std::move(project), this);
    connect(&workspace->project(), &Project::changed, this, &MainWindow::refresh);
    connect(&GameConnection::of(workspace->project()), &GameConnection::changed, this,
            &MainWindow::refresh);
    connect(&workspace->tabs(), &QTabWidget::currentChanged, this, &MainWindow::refresh);
    connect(&workspace->tabs(), &PageTabs::pageClosed, this, &MainWindow::refresh);
    setContent(workspace, workspace);
    workspace->tabs().currentPage()->setFocus();
    workspace->guard().offerRecovery();
}

void MainWindow::openReplay(const QString &path)
{
    if (ReplayWindow *window = path.isEmpty() ? nullptr : ReplayWindow::open(path, this))
        window->offerProject(m_workspace ? &m_workspace->project() : nullptr);
}

void MainWindow::openPath(const QString &path)
{
    const QFileInfo file(path);
    if (file.fileName() == "project.json")
        openProject(file.absolutePath());
    else if (file.isFile() || file.suffix() == ReplayFile::suffix())
        openReplay(path);
    else
        openProject(path);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!localFilesIn(event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // The program that it came from waits until this returns, so a message must not hold it up.
    for (const QString &path : localFilesIn(event))
        QMetaObject::invokeMethod(this, [=, this] { openPath(path); }, Qt::QueuedConnection);
    event->acceptProposedAction();
}

bool MainWindow::leaveProject()
{
    if (!m_workspace)
        return true;
    m_workspace->remember();
    return m_workspace->projectActions().mayClose();
}

void MainWindow::setContent(QWidget *content, Workspace *workspace)
{
    for (ReplayWindow *replay : findChildren<ReplayWindow *>())
        replay->offerProject(workspace ? &workspace->project() : nullptr);
    m_workspace = nullptr;
    delete takeCentralWidget();
    m_workspace = workspace;
    setCentralWidget(content);
    content->show();
    content->setFocus();
    refresh();
}

void MainWindow::refresh()
{
    Page *page = m_workspace ? m_workspace->tabs().currentPage() : nullptr;
    const RecordKind kind = page ? page->key().kind : RecordKind::Project;
    const QString game =
        m_workspace ? GameConnection::of(m_workspace->project()).title() : QString();
    const std::map<Needs, bool> met{{Needs::Game, !game.isEmpty()},
                                    {Needs::Project, m_workspace != nullptr},
                                    {Needs::Tabs, page && m_workspace->tabs().count() > 1},
                                    {Needs::Page, page && page->key() != overviewPage},
                                    {Needs::Record, kind != RecordKind::Project},
                                    {Needs::Character, kind == RecordKind::Character},
                                    {Needs::Scenario, kind == RecordKind::Scenario}};
    for (const auto &[action, needs] : m_entries)
        action->setEnabled(met.at(needs));
    for (const auto &[action, isOffered] : m_offers.asKeyValueRange())
        action->setVisible(
            isOffered(m_workspace ? m_workspace->project().content().rules() : Rules()));
    if (!m_workspace) {
        setWindowModified(false);
        setWindowTitle("Skillwright");
        return;
    }
    Project &project = m_workspace->project();
    // Until a character has been edited, Undo on its page is still the project's.
    const bool hasOwnSteps =
        page && (page->undoStack()->count() > 0 || project.isModified(page->key()));
    QUndoStack *stack = hasOwnSteps ? page->undoStack() : project.undoStack();
    m_undoGroup.addStack(stack);
    m_undoGroup.setActiveStack(stack);
    const auto literally = [](QString text) { return text.replace("[*]", "[*][*]"); };
    QStringList title{literally(qs(project.content().project.name)) + "[*]", literally(game),
                      "Skillwright"};
    title.removeAll(QString());
    setWindowTitle(title.join(u" \u2013 "));
    setWindowModified(project.isModified());
}

void MainWindow::showManual()
{
    QWidget *active = QApplication::activeWindow();
    if (qobject_cast<Manual *>(active))
        return;
    const Page *page = m_workspace ? m_workspace->tabs().currentPage() : nullptr;
    // A modal dialog would shut out any window but its own.
    QWidget *dialog = QApplication::activeModalWidget();
    Manual::open(dialog ? dialog : this, Manual::topicAt(QApplication::focusWidget(), page));
}

bool MainWindow::eventFilter(QObject *watched, QEvent *event)
{
    // The menu's shortcut does not reach dialogs and replays.
    if (event->type() == QEvent::KeyPress && watched->isWidgetType()
        && static_cast<QKeyEvent *>(event)->matches(QKeySequence::HelpContents)) {
        showManual();
        return true;
    }
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    const auto *line = qobject_cast<QLineEdit *>(watched);
    if (!line || line->window() != this)
        return false;
    // A text field claims Undo even when nothing has been typed in it. Then it is the project's.
    if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
        return !line->isModified();
    // On X11 it also claims the terminal's editing keys, which the menus need more.
    return key->modifiers() == Qt::ControlModifier
           && QList<int>{Qt::Key_D, Qt::Key_E, Qt::Key_K, Qt::Key_U}.contains(key->key());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    QSettings().setValue("geometry", saveGeometry());
    event->setAccepted(leaveProject());
}

} // namespace skillwright
