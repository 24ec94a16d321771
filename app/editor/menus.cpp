#include "app/editor/main_window.h"
#include "models/editing/roster.h"
#include "models/fights/playback.h"
#include "models/names.h"
#include "widgets/characters/character_dialogs.h"
#include "widgets/characters/character_page.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"
#include "widgets/common/pictures.h"
#include "widgets/common/system_widgets.h"
#include "widgets/common/theme.h"
#include "widgets/debugger/fight_debugger.h"
#include "widgets/debugger/fight_dialogs.h"
#include "widgets/design/combinations_page.h"
#include "widgets/dry_run/dry_run_page.h"
#include "widgets/dry_run/fight_tab.h"
#include "widgets/shell/command_palette.h"
#include "widgets/shell/page_tabs.h"
#include "widgets/shell/pages.h"
#include "widgets/shell/project_actions.h"
#include "widgets/shell/project_dialogs.h"
#include "widgets/shell/project_guard.h"
#include "widgets/shell/workspace.h"

#include "models/storage/project_folder.h"
#include "widgets/link/live_game_page.h"
#include "widgets/requests/requests_page.h"
#include "widgets/roster/growth_page.h"
#include "widgets/shell/manual.h"
#include <QActionGroup>
#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

namespace skillwright {

QAction *MainWindow::addEntry(QMenu *menu, const QString &text, const QKeySequence &keys,
                              Needs needs, const std::function<void()> &act)
{
    QAction *action = menu->addAction(text, keys, this, [this, act, needs] {
        if (m_workspace)
            m_workspace->projectActions().commitTyping();
        if (needs == Needs::Character || needs == Needs::Scenario)
            m_workspace->tabs().keepCurrent();
        act();
    });
    m_entries.emplace_back(action, needs);
    const QStringList lacks{tr("open a project"),     tr("open a page"),      tr("open a page"),
                            tr("open a record"),      tr("open a character"), tr("open a scenario"),
                            tr("connect to the game")};
    action->setProperty(needsProperty, lacks.at(static_cast<int>(needs)));
    return action;
}

void MainWindow::addFileMenu()
{
    const auto on = [this](auto method) {
        return [=, this] { (m_workspace->projectActions().*method)(); };
    };
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("New &Project\u2026"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, this,
                    [this] { openProject(ProjectDialogs::createProject(this)); });
    menu->addAction(tr("&Open Project\u2026"), QKeySequence::Open, this,
                    &MainWindow::browseForProject);
    menu->addAction(tr("Open Rep&lay\u2026"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this,
                    [this] { openReplay(FightDialogs::replayToOpen(this)); });
    QMenu *examples = menu->addMenu(tr("Try an Exa&mple"));
    for (const QString &example : ProjectFolder::examples())
        examples->addAction(example + u'\u2026', this,
                            [=, this] { openProject(ProjectDialogs::copyExample(this, example)); });
    QMenu *recent = menu->addMenu(tr("Open Rece&nt"));
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        recent->clear();
        for (const QString &path : recentProjects())
            recent->addAction(withoutMnemonic(path), this, [=, this] { openProject(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addSeparator();
    QMenu *create = menu->addMenu(tr("N&ew"));
    for (const RecordKind kind : listedKinds()) {
        QAction *entry = addEntry(create, '&' + Names::title(kind) + u'\u2026', {}, Needs::Project,
                                  [=, this] { m_workspace->projectActions().create(kind); });
        entry->setIcon(iconFor(kind));
        if (const RecordKindSpec *spec = RecordKindSpec::of(kind))
            m_offers[entry] = whileOn(*spec->system);
    }
    addEntry(menu, tr("&Import a Table\u2026"), Qt::CTRL | Qt::Key_I, Needs::Project,
             on(&ProjectActions::importTable));
    for (const Importer &importer : systemWidgets().all<Importer>())
        addEntry(menu, importer.text, {}, Needs::Project,
                 [=, this] { m_workspace->projectActions().importBy(importer); });
    QMenu *exports = menu->addMenu(tr("E&xport"));
    addEntry(exports, tr("&Table\u2026"), {}, Needs::Project, on(&ProjectActions::exportTable));
    addEntry(exports, tr("Rules and Templates as &JSON\u2026"), {}, Needs::Project,
             on(&ProjectActions::exportJson));
    addEntry(exports, tr("Rules and Templates as &Python\u2026"), {}, Needs::Project,
             on(&ProjectActions::exportPython));
    menu->addSeparator();
    addEntry(menu, tr("&Save"), QKeySequence::Save, Needs::Project, on(&ProjectActions::save));
    addEntry(menu, tr("Save &All"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, Needs::Project,
             on(&ProjectActions::saveAll));
    addEntry(menu, tr("Re&view and Save\u2026"), Qt::CTRL | Qt::ALT | Qt::Key_S, Needs::Project,
             on(&ProjectActions::reviewAndSave));
    addEntry(menu, tr("&Reload from Disk"), Qt::CTRL | Qt::Key_R, Needs::Project, [this] {
        attempt(this, tr("The project cannot be reloaded"),
                [this] { m_workspace->guard().reloadFiles(); });
        m_workspace->project().roster().reload();
    });
    menu->addSeparator();
    QMenu *publish = menu->addMenu(tr("Pu&blish"));
    addEntry(publish, tr("&Help Files\u2026"), {}, Needs::Project,
             on(&ProjectActions::publishHelp));
    addEntry(publish, tr("HTML &Report\u2026"), {}, Needs::Project,
             on(&ProjectActions::publishReport));
    QMenu *pictures = publish->addMenu(tr("&Picture"));
    connect(publish, &QMenu::aboutToShow, this, [this, pictures] {
        pictures->clear();
        pictures->addActions(picturesOnOffer(this));
        pictures->setEnabled(!pictures->isEmpty());
    });
    menu->addSeparator();
    addEntry(menu, tr("Close &Tab"), Qt::CTRL | Qt::Key_W, Needs::Page, [this] {
        m_workspace->projectActions().closePage(m_workspace->tabs().currentPage()->key());
    });
    addEntry(menu, tr("&Close Project"), {}, Needs::Project, [this] {
        if (leaveProject())
            showStartPage();
    });
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addEditMenu()
{
    const auto onRecord = [this](auto method) {
        return [=, this] {
            (m_workspace->projectActions()
             .*method)(RecordKey(m_workspace->tabs().currentPage()->key()));
        };
    };
    QMenu *menu = menuBar()->addMenu(tr("&Edit"));
    QAction *undo = m_undoGroup.createUndoAction(this, tr("&Undo"));
    QAction *redo = m_undoGroup.createRedoAction(this, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();
    addEntry(menu, tr("Re&name\u2026"), {}, Needs::Record, onRecord(&ProjectActions::rename));
    addEntry(menu, tr("Du&plicate"), Qt::CTRL | Qt::Key_D, Needs::Record,
             onRecord(&ProjectActions::duplicate));
    addEntry(menu, tr("&Delete"), {}, Needs::Record, onRecord(&ProjectActions::remove));
}

void MainWindow::addViewMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&View"));
    addEntry(menu, tr("&Go to Anything\u2026"), Qt::CTRL | Qt::Key_K, Needs::Project, [this] {
        GameConnection::of(m_workspace->project()).catchUp();
        m_workspace->commandPalette().open(*menuBar(), *m_workspace->tabs().currentPage());
    });
    addEntry(menu, tr("&Overview"), Qt::ALT | Qt::Key_Home, Needs::Project,
             [this] { m_workspace->tabs().open(overviewPage); });
    addEntry(menu, tr("R&ules"), {}, Needs::Project, [this] { m_workspace->tabs().open({}); });
    addEntry(menu, tr("Rule &Systems"), {}, Needs::Project,
             [this] { m_workspace->tabs().open(ruleSystemsPage); });
    addEntry(menu, tr("&Ranks"), {}, Needs::Project,
             [this] { m_workspace->tabs().open(ranksPage); });
    const auto turn = [this](int step) {
        PageTabs &tabs = m_workspace->tabs();
        tabs.setCurrentIndex((tabs.currentIndex() + tabs.count() + step) % tabs.count());
        tabs.currentPage()->setFocus();
    };
    addEntry(menu, tr("&Next Tab"), Qt::CTRL | Qt::Key_PageDown, Needs::Tabs, [=] { turn(1); });
    addEntry(menu, tr("Pre&vious Tab"), Qt::CTRL | Qt::Key_PageUp, Needs::Tabs, [=] { turn(-1); });
    menu->addSeparator();
    addEntry(menu, tr("Project &List"), Qt::ALT | Qt::Key_1, Needs::Project,
             [this] { m_workspace->toggleNavigator(); });
    addEntry(menu, tr("&Problems"), Qt::ALT | Qt::Key_2, Needs::Project,
             [this] { m_workspace->toggleProblems(); });
    addEntry(menu, tr("Rank R&ipple"), Qt::ALT | Qt::Key_3, Needs::Project,
             [this] { m_workspace->toggleRipple(); });
    menu->addSeparator();

    QMenu *themes = menu->addMenu(tr("&Theme"));
    auto *group = new QActionGroup(themes);
    const QStringList names{tr("As the &System"), tr("&Light"), tr("&Dark")};
    for (int choice = 0; choice < names.size(); ++choice) {
        QAction *action = group->addAction(themes->addAction(names[choice], this, [choice] {
            QSettings().setValue("theme", choice);
            theme::apply(static_cast<theme::Choice>(choice));
        }));
        action->setCheckable(true);
        action->setChecked(choice == QSettings().value("theme").toInt());
    }
}

void MainWindow::addDesignMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Design"));
    addEntry(menu, tr("S&kill Table"), {}, Needs::Project,
             [this] { m_workspace->tabs().open(skillTablePage); });
    addEntry(menu, tr("&Item Table"), {}, Needs::Project,
             [this] { m_workspace->tabs().open(itemTablePage); });
    const QStringList names{tr("&Class by Subclass"), tr("&Side by Side"), tr("Skill &Grid")};
    for (int section = 0; section < names.size(); ++section) {
        addEntry(menu, names[section], {}, Needs::Project, [this, section] {
            m_workspace->tabs().open(combinationsPage);
            static_cast<CombinationsPage *>(m_workspace->tabs().currentPage())
                ->showSection(static_cast<CombinationsPage::Section>(section));
        });
    }
    addEntry(menu, tr("Design Re&view"), Qt::Key_F7, Needs::Project,
             [this] { m_workspace->tabs().open(reviewPage); });
    addEntry(menu, tr("Ba&lance and Tune"), {}, Needs::Project,
             [this] { m_workspace->tabs().open(balancePage); });
    addEntry(menu, tr("&Proposals"), {}, Needs::Project,
             [this] { m_workspace->tabs().open(proposalsPage); });
    menu->addSeparator();
    addEntry(menu, tr("&Where Is It Used?"), Qt::CTRL | Qt::SHIFT | Qt::Key_U, Needs::Project,
             [this] { m_workspace->projectActions().whereUsed(); });
    addEntry(menu, tr("&Replace a Skill\u2026"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, Needs::Project,
             [this] { m_workspace->projectActions().replaceSkill(); });
    addEntry(menu, tr("Make a &Base from What These Share\u2026"), {}, Needs::Project,
             [this] { m_workspace->projectActions().makeBase(); });
    addEntry(menu, tr("Convert to Another &Die\u2026"), {}, Needs::Project,
             [this] { m_workspace->projectActions().convertDie(); });
}

void MainWindow::addCharacterMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Character"));
    addEntry(menu, tr("&New\u2026"), QKeySequence::New, Needs::Project,
             [this] { m_workspace->projectActions().create(RecordKind::Character); });
    addEntry(menu, tr("&Import\u2026"), {}, Needs::Project,
             [this] { m_workspace->projectActions().importCharacter(); });
    addEntry(menu, tr("&Export\u2026"), {}, Needs::Character, [this] {
        CharacterDialogs::exportFile(this, m_workspace->project(),
                                     m_workspace->tabs().currentPage()->key().id);
    });
    const auto page = [this] {
        return static_cast<CharacterPage *>(m_workspace->tabs().currentPage());
    };
    addEntry(menu, tr("Delete &or Restore\u2026"), {}, Needs::Character,
             [=, this] { m_workspace->projectActions().remove(RecordKey(page()->key())); });
    menu->addSeparator();
    for (const CharacterPage::Request &request : CharacterPage::allRequests())
        addEntry(menu, request.text, request.keys, Needs::Character,
                 [=] { page()->grant(request); });
    menu->addSeparator();
    int key = Qt::Key_1;
    const auto addSection = [&](const QString &title) {
        return addEntry(menu, title, Qt::CTRL | static_cast<Qt::Key>(key++), Needs::Character,
                        [=] { page()->showSection(title); });
    };
    std::ranges::for_each(CharacterPage::sectionTitles(), addSection);
    for (const CharacterSectionSpec &section : systemWidgets().all<CharacterSectionSpec>())
        m_offers[addSection(section.title)] = section.isOffered;
    menu->addSeparator();
    addEntry(menu, tr("&Roster"), Qt::CTRL | Qt::Key_F, Needs::Project,
             [this] { m_workspace->tabs().open(rosterPage); });
    for (const PageSpec &spec : systemWidgets().all<PageSpec>())
        m_offers[addEntry(menu, spec.title, {}, Needs::Project,
                          [this, &spec] { m_workspace->tabs().open(spec.key); })] = spec.isOffered;
    addEntry(menu, tr("E&veryone's History"), {}, Needs::Project,
             [this] { m_workspace->tabs().open(historyPage); });
    const auto openFor = [this](const RecordKey &wanted) {
        const Page *front = m_workspace->tabs().currentPage();
        std::string id = front->key().kind == RecordKind::Character ? front->key().id : "";
        m_workspace->tabs().open(wanted);
        return std::pair(m_workspace->tabs().currentPage(), id);
    };
    addEntry(menu, tr("Enter a Request\u2026"), {}, Needs::Project, [=] {
        const auto [opened, id] = openFor(requestsPage);
        static_cast<RequestsPage *>(opened)->enterRequest(id);
    });
    addEntry(menu, tr("Chart Its Growth"), {}, Needs::Character, [=] {
        const auto [opened, id] = openFor(growthPage);
        static_cast<GrowthPage *>(opened)->chart(id);
    });
    menu->addAction(tr("&Your Name\u2026"), this, [this] { CharacterDialogs::askForAuthor(this); });
    addEntry(menu, tr("B&ack Up\u2026"), {}, Needs::Project,
             [this] { CharacterDialogs::backUp(this, m_workspace->project()); });
    addEntry(menu, tr("Restore a Back&up\u2026"), {}, Needs::Project,
             [this] { m_workspace->projectActions().restoreDatabase(); });
    addEntry(menu, tr("&Database Location\u2026"), {}, Needs::Project,
             [this] { m_workspace->projectActions().chooseDatabase(); });
}

void MainWindow::addGameMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Game"));
    addEntry(menu, tr("C&onnect to the Game\u2026"), {}, Needs::Project,
             [this] { m_workspace->projectActions().connectToGame(); });
    addEntry(menu, tr("&Disconnect\u2026"), {}, Needs::Game,
             [this] { m_workspace->projectActions().disconnectFromGame(); });
    addEntry(menu, tr("Catch &Up with the Game"), {}, Needs::Game,
             [this] { GameConnection::of(m_workspace->project()).catchUp(); });
    addEntry(menu, tr("&Publish to the Game\u2026"), {}, Needs::Game,
             [this] { m_workspace->projectActions().publishToGame(); });
    menu->addSeparator();
    const QStringList sections{tr("&Waiting Changes"), tr("Live &Fights"), tr("The Game's &Ledger"),
                               tr("Published &Versions")};
    for (int section = 0; section < sections.size(); ++section) {
        addEntry(menu, sections[section], {}, Needs::Game, [this, section] {
            m_workspace->tabs().open(liveGamePage);
            static_cast<LiveGamePage *>(m_workspace->tabs().currentPage())
                ->showSection(static_cast<LiveGamePage::Section>(section));
        });
    }
    menu->addSeparator();
    addEntry(menu, tr("&Read from the Game\u2026"), Qt::CTRL | Qt::SHIFT | Qt::Key_G,
             Needs::Project, [this] { m_workspace->projectActions().readFromGame(); });
    addEntry(menu, tr("&Send to the Game\u2026"), Qt::CTRL | Qt::ALT | Qt::Key_G, Needs::Project,
             [this] { m_workspace->projectActions().sendToGame(); });
    menu->addSeparator();
    addEntry(menu, tr("&Mapping"), {}, Needs::Project,
             [this] { m_workspace->tabs().open({}, {"/game/tree"}); });
    addEntry(menu, tr("Save the In-game &Command\u2026"), {}, Needs::Project,
             [this] { m_workspace->projectActions().saveGameCommand(); });
}

void MainWindow::addRunMenu()
{
    const auto page = [this] {
        return static_cast<DryRunPage *>(m_workspace->tabs().currentPage());
    };
    QMenu *menu = menuBar()->addMenu(tr("&Run"));
    addEntry(menu, tr("&New Scenario\u2026"), {}, Needs::Project,
             [this] { m_workspace->projectActions().create(RecordKind::Scenario); });
    menu->addSeparator();
    const auto add = [=, this](const QString &text, const QKeySequence &keys,
                               const std::function<void()> &act) {
        addEntry(menu, text, keys, Needs::Scenario, act);
    };
    const auto debugger = [=] { return &page()->debugger(); };
    add(tr("&Run to the End"), Qt::Key_F5, [=] { page()->session().moveTo(INT_MAX); });
    add(tr("&Step"), Qt::Key_F10, [=] { page()->player().step(1); });
    add(tr("Step Bac&k"), Qt::Key_F9, [=] { page()->player().step(-1); });
    QAction *play = addEntry(menu, tr("P&lay or Pause"), Qt::Key_F4, Needs::Scenario,
                             [=] { page()->player().togglePlaying(); });
    m_offers[play] = Playback::isOffered;
    add(tr("F&orce a Roll"), Qt::Key_F8, [=] { debugger()->forceRoll(); });
    add(tr("&Type Rolls\u2026"), Qt::CTRL | Qt::Key_T, [=] { debugger()->typeRolls(); });
    add(tr("&Find a Fight\u2026"), Qt::CTRL | Qt::Key_F3,
        [=] { page()->fightTab().askForFight(); });
    add(tr("Find the Ne&xt"), Qt::Key_F3, [=] { page()->session().findNext(); });
    add(tr("Save Re&play\u2026"), {}, [=] { debugger()->saveReplay(); });
    add(tr("K&eep as Check\u2026"), {}, [=] { page()->keepAsCheck(); });
    add(tr("Fold or &Unfold the Set-up"), Qt::CTRL | Qt::Key_F7, [=] { page()->toggleSetUp(); });
    menu->addSeparator();
    add(tr("Run or Cancel a &Batch"), Qt::CTRL | Qt::Key_F5, [=] { page()->toggleBatch(); });
    QMenu *sections = menu->addMenu(tr("Sho&w"));
    int key = Qt::Key_1;
    for (const ScenarioSectionSpec &section : DryRunPage::allSections()) {
        const QKeySequence keys = section.keys.isEmpty() && key <= Qt::Key_9
                                      ? Qt::CTRL | static_cast<Qt::Key>(key++)
                                      : section.keys;
        m_offers[addEntry(sections, section.title, keys, Needs::Scenario,
                          [page, title = section.title] { page()->showSection(title); })] =
            section.isOffered;
    }
    menu->addSeparator();
    addEntry(menu, tr("Class &Matchups"), {}, Needs::Project,
             [this] { m_workspace->tabs().open(matchupsPage); });
    addEntry(menu, tr("Run &All Checks"), Qt::Key_F6, Needs::Project,
             [this] { m_workspace->tabs().open(checksPage); });
    addEntry(menu, tr("What &Did This Change Do?"), Qt::SHIFT | Qt::Key_F6, Needs::Project,
             [this] { m_workspace->tabs().open(changesPage); });
}

void MainWindow::addHelpMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Manual"), QKeySequence::HelpContents, this, &MainWindow::showManual);
    menu->addAction(tr("&Glossary"), this, [this] { Manual::open(this, "glossary.md"); });
    menu->addAction(tr("&About Skillwright"), this, [this] {
        QMessageBox::about(this, tr("About Skillwright"),
                           tr("Skillwright %1\n\nThe editor for a skill-based role-playing game.")
                               .arg(QApplication::applicationVersion()));
    });
    menu->addAction(tr("About &Qt"), this, [this] { QMessageBox::aboutQt(this); });
}

} // namespace skillwright
