#include "tests/shots/shots.h"
#include "app/editor/main_window.h"
#include "engine/content/record_key.h"
#include "engine/narration/narration.h"
#include "models/editing/roster.h"
#include "models/storage/character_store.h"
#include "models/strings.h"
#include "widgets/characters/character_page.h"
#include "widgets/common/theme.h"
#include "widgets/design/combinations_page.h"
#include "widgets/dry_run/dry_run_page.h"
#include "widgets/dry_run/log_editor.h"
#include "widgets/shell/page_tabs.h"
#include "widgets/shell/pages.h"
#include "widgets/shell/workspace.h"

#include "engine/balance/class_values.h"
#include "models/proposals/proposals.h"
#include "models/requests/request_desk.h"
#include "models/storage/project_folder.h"
#include "models/storage/reading_tables.h"
#include "widgets/importing/table_import_dialog.h"
#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QThreadPool>

using namespace skillwright;

namespace {

std::map<QString, testing::Tour> &tours()
{
    static std::map<QString, testing::Tour> all;
    return all;
}

void save(QWidget &window, const QDir &into, const QString &name, theme::Choice choice)
{
    // One job's result may start another.
    for (int jobs = 0; jobs < 3; ++jobs) {
        QThreadPool::globalInstance()->waitForDone();
        QTest::qWait(50);
    }
    const QString file =
        into.filePath(name + (choice == theme::Choice::Dark ? "-dark.png" : "-light.png"));
    if (!window.grab().save(file))
        qFatal("%s cannot be written", qPrintable(file));
}

/// So that the history has something to show.
void grantARequest(const QString &projectPath)
{
    const auto raiseMaxima = [](Character &tarn) {
        for (int position = 0; position < tarn.skills.size(); ++position) {
            SkillRow &row = tarn.skills[position];
            if (row.skill == "hunt" || row.skill == "forage")
                row.values.max = Hundredths::fromWhole(19);
        }
    };
    CharacterStore(projectPath).update("Tarn", raiseMaxima, {"A season alone on the salt flats"});

    CharacterStore store(projectPath);
    const auto desk = RequestDesk::of(ProjectFolder(projectPath).content(), store, {});
    desk->open(store.load("Nix"), "Could I learn to cook? It came up in the story.");
    Revision swap{store.load("Tarn"), store.load("Tarn")};
    swap.after.skills[swap.after.skills.positionOf("throw")].skill = "parry";
    const int number = desk->open(swap.before, "I never throw; may I have Parry instead?");
    desk->propose(number, swap);
    desk->take(number, RequestDesk::Step::Note, "It fits his story.");

    store.database().write([&](sql::Database &database) {
        for (const std::string skill : {"hunt", "archery", "forage"}) {
            const int days = countOf(skill) * 3;
            const auto currAt = [&](int day) {
                return swap.before.skills.currOf(skill) - Hundredths::fromRaw(10 * day);
            };
            for (int day = days; day > 0; --day)
                tables::writeGain(database, swap.before.id,
                                  {skill, currAt(day), currAt(day - 1),
                                   currentInstant() - std::chrono::days(day)},
                                  {}, true);
        }
    });
}

void shootBalance(Project &project, PageTabs &tabs, const testing::Shoot &shoot)
{
    project.edit("Balance", [](Content &content) {
        content.project.design.balance.goals = {
            {.classes = {"warrior", "raider", "assassin"}, .stages = {50}},
            {.kind = Goal::Kind::Branches,
             .classes = {"warrior"},
             .skill = "parry",
             .hoursADay = 3,
             .least = Hundredths::fromWhole(20),
             .most = Hundredths::fromWhole(60)}};
        setValue(content, {"warrior", "parry"}, Hundredths::fromWhole(14));
        setValue(content, {"raider", "defense"}, Hundredths::fromWhole(16));
    });
    tabs.open(balancePage);
    shoot("balance");
    Proposals::of(project).setAside("A weaker parry");
    tabs.open(proposalsPage);
    shoot("proposals");
    for (int step = 0; step < 3; ++step)
        project.undoStack()->undo();
}

void shootPages(const QString &projectPath, const QDir &into, theme::Choice choice)
{
    QSettings().clear();
    QSettings().setValue("theme", static_cast<int>(choice));
    MainWindow window;
    window.show();
    save(window, into, "start", choice);
    window.openProject(projectPath);

    Project &project = window.workspace()->project();
    PageTabs &tabs = window.workspace()->tabs();
    const auto shoot = [&](const QString &name) {
        for (int tab = tabs.count() - 1; tab > 0; --tab) {
            if (tab != tabs.currentIndex())
                tabs.discard(tabs.pageAt(tab)->key());
        }
        save(window, into, name, choice);
    };
    shoot("overview");
    tabs.restoreState({{"subclass", "thief"}, {"race", "elf"}});
    tabs.open({RecordKind::Class, "ranger"}, {.row = 0, .field = Field::Max});
    shoot("template");
    for (QAction *action : tabs.currentPage()->findChildren<QAction *>()) {
        if (action->text() == "Graph")
            action->setChecked(true);
    }
    shoot("graph");
    tabs.open(combinationsPage);
    for (int section = 0; const char *name : {"matrix", "side-by-side", "skill-grid"}) {
        static_cast<CombinationsPage *>(tabs.currentPage())
            ->showSection(static_cast<CombinationsPage::Section>(section++));
        shoot(name);
    }
    tabs.preview(ruleSystemsPage);
    shoot("rule-systems");
    tabs.open(reviewPage);
    shoot("review");
    tabs.open(skillTablePage);
    shoot("skill-table");
    tabs.open(itemTablePage);
    shoot("item-table");
    {
        TableImportDialog import(project, &window);
        import.show();
        import.start("Skill\tCategory\tOutrider\tDuellist\tNotes\nRide\tWilderness\tMaster\t6\nParr"
                     "y\tCombat\t12\tMaster\tWith a blade\n"
                     "Dualwield\tCombat\t\t16\nHunt\tWilderness\t14\n",
                     RecordKind::Class);
        save(import, into, "import", choice);
        for (QLineEdit *line : import.findChildren<QLineEdit *>()) {
            if (line->isVisible() && line->accessibleName() != "File")
                QTest::keyClicks(line, line->accessibleName() == "Master" ? "18" : "4");
        }
        save(import, into, "import", choice);
    }
    tabs.open({RecordKind::Class, "ranger"}, {"/name"});
    shoot("template-details");
    tabs.open({RecordKind::Character, project.roster().current("Tarn").id});
    shoot("character");
    for (const auto &[name, section] :
         {std::pair("details", "Name, stats and equipment"), std::pair("history", "History"),
          std::pair("sandbox", "Sandbox"), std::pair("growth", "Time to grow")}) {
        static_cast<CharacterPage *>(tabs.currentPage())->showSection(section);
        shoot(QString("character-") + name);
    }
    tabs.open(rosterPage);
    shoot("roster");
    tabs.open(historyPage);
    shoot("history");
    tabs.open(requestsPage);
    shoot("requests");
    tabs.open(growthPage);
    shoot("growth");
    tabs.open(liveGamePage);
    shoot("live-game");
    tabs.open(ranksPage);
    shoot("ranks");
    tabs.open({RecordKind::Scenario, "arena_duel"}, {"/sides/0/fighters/0"});
    auto *dryRun = static_cast<DryRunPage *>(tabs.currentPage());
    dryRun->session().open({42}, 9);
    for (size_t section = 0;
         const char *name : {"fight", "batch", "compare", "what-if", "scenario-checks"}) {
        dryRun->showSection(DryRunPage::allSections().at(section++).title);
        shoot(name);
    }
    const LoggedFight played = logFight(dryRun->session().fight()->encounter, {7});
    QStringList pasted{"> kill korga", "A trader arrives from the east."};
    for (const Event &event : played.log.events) {
        if (isNarrated(event, 0))
            pasted << qs(narrate(event, played.encounter, played.log, 0));
    }
    dryRun->showSection(DryRunPage::allSections().at(5).title);
    dryRun->findChild<LogEditor *>()->setPlainText(pasted.join('\n'));
    shoot("players-log");
    tabs.open(changesPage);
    shoot("changes");
    tabs.open(matchupsPage);
    shoot("matchups");
    shootBalance(project, tabs, shoot);
    tabs.open(checksPage);
    shoot("checks");
    tabs.open({RecordKind::Skill, "flame_lash"});
    shoot("skill");
    tabs.open({RecordKind::Item, "horn_bow"});
    shoot("item");
    for (const std::string part : {"die", "stats", "combat/mode", "wording/hit"}) {
        tabs.open({}, {"/rules/" + part});
        shoot("rules-" + QString::fromStdString(part).section('/', 0, 0));
    }
    tabs.open({}, {"/game/tree"});
    shoot("rules-game");
    project.edit({}, [](Content &content) {
        content.classes.update("warrior", [](Template &warrior) {
            warrior.skills[0].values.st = {};
            warrior.skills[2].values.goOn = Hundredths::fromWhole(19);
        });
    });
    tabs.open({RecordKind::Class, "warrior"});
    window.workspace()->toggleProblems();
    shoot("problems");
}

} // namespace

bool testing::addTour(const QString &example, Tour tour)
{
    return tours().emplace(example, tour).second;
}

/// Writes a picture of every page, light and dark, into the folder that is its argument.
int main(int argc, char **argv) // NOLINT(bugprone-exception-escape): a failure should stop it
{
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    QApplication application(argc, argv);
    QApplication::setOrganizationName("Skillwright");
    const QDir into(QApplication::arguments().value(1, "."));
    into.mkpath(".");
    Signature::setDefaultAuthor("Staff");
    for (const QString &example : ProjectFolder::examples())
        ProjectFolder::copyExample(example, home.filePath(example));
    grantARequest(home.filePath("desert"));
    for (const theme::Choice choice : {theme::Choice::Light, theme::Choice::Dark}) {
        shootPages(home.filePath("desert"), into, choice);
        for (const auto &[example, tour] : tours()) {
            MainWindow window;
            window.show();
            window.openProject(home.filePath(example));
            tour(window, [&](const QString &name) { save(window, into, name, choice); });
        }
    }
    qInfo("The pictures are in %s", qPrintable(into.absolutePath()));
}
