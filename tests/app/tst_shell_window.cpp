#include "engine/core/text.h"
#include "models/editing/roster.h"
#include "models/overview/attention.h"
#include "models/requests/request_desk.h"
#include "tests/app/window_test.h"
#include "tests/support/sample.h"
#include "widgets/shell/page_tabs.h"
#include "widgets/shell/pages.h"
#include "widgets/shell/workspace.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>
#include <QTreeView>

using namespace skillwright;
using namespace skillwright::testing;

class TestShellWindow : public WindowTest
{
    Q_OBJECT

    PageTabs &tabs() { return m_editor->window().workspace()->tabs(); }

    QString titles()
    {
        QStringList all;
        for (int index = 0; index < tabs().count(); ++index)
            all << tabs().tabText(index);
        return all.join('|');
    }

    QString topRowsOf(const QString &view)
    {
        const QAbstractItemModel *model = m_editor->find<QTreeView>(view)->model();
        QStringList rows;
        for (int row = 0; row < model->rowCount(); ++row)
            rows << model->index(row, 0).data().toString();
        return rows.join('|');
    }

    void chooseJob(Job job)
    {
        auto *bar = m_editor->find<QTabBar>("Jobs");
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(static_cast<int>(job)).center());
    }

private Q_SLOTS:
    void eachJobHasItsPagesAndRecords()
    {
        openSample();
        QCOMPARE(topRowsOf("Project"), "Classes|Subclasses|Races|Bases|Skills|Items");
        chooseJob(Job::Staff);
        QCOMPARE(topRowsOf("Pages"), "Overview|Roster|Requests|History|Growth|Live Game");
        QCOMPARE(topRowsOf("Project"), "Characters");
        m_editor->goTo("Duel");
        QCOMPARE(topRowsOf("Pages"), "Overview|Checks|Changes");
        QCOMPARE(m_editor->find<QTreeView>("Project")->currentIndex().data(), "Duel");

        m_editor->find("Filter the project")->setFocus();
        type("ran");
        QCOMPARE(topRowsOf("Project"), "Ranks|Classes");
    }

    void aClickPreviewsInOneTabUntilItIsWorkedIn()
    {
        openSample();
        m_editor->clickCell("Project", "Ranger", 0);
        QCOMPARE(titles(), "Overview|Ranger");
        QVERIFY(m_editor->find<QTreeView>("Pages")->selectionModel()->selectedRows().isEmpty());
        press(Qt::Key_Down); // the cursor is still in the list
        QCOMPARE(titles(), "Overview|Warrior");
        m_editor->clickCell("Pages", "Ranks", 0);
        m_editor->clickCell("Project", "Jerkin", 0);
        QCOMPARE(titles(), "Overview|Jerkin");
        m_editor->fill("/name", "Coat");
        QCOMPARE(m_editor->find<QTreeView>("Project")->currentIndex().data(), "Coat");
        m_editor->clickCell("Project", "Ranger", 0);
        QCOMPARE(titles(), "Overview|Coat *|Ranger");
        m_editor->goTo("Ranger");
        m_editor->clickCell("Pages", "Ranks", 0);
        QCOMPARE(titles(), "Overview|Coat *|Ranger|Ranks");
    }

    void aPreviewStaysOnceAMenuHasActedOnIt()
    {
        openSample();
        tabs().preview({RecordKind::Scenario, "duel"});
        press(Qt::Key_F10);
        tabs().preview(ranksPage);
        QCOMPARE(titles(), "Overview|Duel|Ranks");
    }

    void aPreviewDoesNotDropACharactersEdits()
    {
        openSample();
        const std::string id = project().roster().add({.name = "Ira", .lineage = {"ranger"}});
        tabs().preview({RecordKind::Character, id});
        project().roster().open(id).edit("Rename", [](Character &ira) { ira.name = "Iris"; });
        tabs().preview(ranksPage);
        QCOMPARE(titles(), "Overview|Iris *|Ranks");
    }

    void theOverviewSaysWhatNeedsAttention()
    {
        openSample();
        QCOMPARE(tabs().currentPage()->key(), overviewPage);
        QTRY_COMPARE(m_editor->label("Requests"), "No request is waiting");
        QTRY_COMPARE(m_editor->label("Checks"), "There are no checks");
        QCOMPARE(m_editor->label("Problems"), "No problems");
        const QPoint place = m_editor->find<QPushButton>("Goals")->mapToGlobal(QPoint());

        project().roster().add({.name = "Ira", .lineage = {"ranger"}});
        project().roster().write([saved = project().saved()](CharacterStore &store) {
            RequestDesk::of(saved, store, {})->open(store.load("Ira"), "May I learn to cook?");
        });
        project().edit("Spoil", [](Content &content) {
            content.scenarios.update("duel", [](Scenario &duel) {
                duel.expect.chances.push_back(
                    {.atLeast = Hundredths::fromWhole(99), .atMost = Hundredths::fromWhole(100)});
            });
            content.project.design.balance.goals = {
                {.classes = {"ranger", "nobody"}, .stages = {50}}};
        });
        QTRY_COMPARE(m_editor->label("Requests"), "Requests that wait for staff: 1");
        QCOMPARE(m_editor->label("Requests, in detail"), "Ira");
        QTRY_COMPARE_WITH_TIMEOUT(m_editor->label("Checks"), "Checks of fights that fail: 1 of 1",
                                  patience);
        QTRY_COMPARE(m_editor->label("Goals"), "Goals that are missed: 1 of 1");
        QCOMPARE(m_editor->find<QPushButton>("Goals")->mapToGlobal(QPoint()), place);
        m_editor->clickButton("Checks");
        QCOMPARE(tabs().currentPage()->key(), checksPage);
    }

    void theChecksRunAgainOnlyForThoseWhoFight()
    {
        openSample();
        const std::string ira = project().roster().add({.name = "Ira", .lineage = {"ranger"}});
        const std::string bo = project().roster().add({.name = "Bo", .lineage = {"ranger"}});
        project().edit("Cast", [](Content &content) {
            content.scenarios.update(
                "duel", [](Scenario &duel) { duel.sides[0].fighters[0] = {.character = "Ira"}; });
        });
        Attention attention(project());
        attention.setWatched(true);
        const auto isRunning = [&] {
            return attention.about(Attention::Topic::Checks).state
                   == Attention::Finding::State::Pending;
        };
        const auto arm = [](Character &each) { each.equipment = {"sabre"}; };
        QTRY_VERIFY(!isRunning());
        project().roster().open(bo).edit("Arm", arm);
        QVERIFY(!isRunning());
        project().roster().open(ira).edit("Arm", arm);
        QVERIFY(isRunning());
    }

    void aRowThatIsHiddenIsNoLongerChosen()
    {
        openExample("desert", "Ranger");
        m_editor->clickCell("Skill tree", "Archery", 0);
        const QList<QAction *> actions = m_editor->find("Skill tree")->actions();
        const QAction *moveDown = *std::ranges::find(actions, "Move Down", &QAction::text);
        QVERIFY(moveDown->isEnabled());
        m_editor->choose("Group", "Wilderness");
        QVERIFY(!moveDown->isEnabled());
    }

    void eitherEnterKeepsAPreviewOpen()
    {
        openSample();
        m_editor->clickCell("Project", "Ranger", 0);
        press(Qt::Key_Return);
        m_editor->clickCell("Project", "Warrior", 0);
        press(Qt::Key_Enter, Qt::KeypadModifier);
        m_editor->clickCell("Pages", "Ranks", 0);
        QCOMPARE(titles(), "Overview|Ranger|Warrior|Ranks");
    }

    void thePaletteFindsTheCommandsOfAPage()
    {
        openSample();
        press(Qt::Key_K, Qt::ControlModifier);
        type("scale");
        QCOMPARE(topRowsOf("Matches"), "A skill tree > Scale and Offset");
        press(Qt::Key_Escape);

        m_editor->goTo("Ranger");
        m_editor->clickCell("Skill tree", "Kick", 0);
        m_editor->withDialog([this] { m_editor->goTo("scale"); },
                             [] {
                                 const QString title =
                                     QApplication::activeModalWidget()->windowTitle();
                                 press(Qt::Key_Escape);
                                 QCOMPARE(title, "Scale and Offset");
                             });
    }

    void aNewProjectsFolderTakesItsName()
    {
        m_editor.emplace(QString());
        m_editor->withDialog([&] { m_editor->clickButton("New project"); },
                             [&] {
                                 const auto *folder = m_editor->find<QLineEdit>("Folder");
                                 m_editor->fill("Name", "Dragon's Reach: II/b");
                                 QCOMPARE(QFileInfo(folder->text()).fileName(),
                                          "dragons-reach-ii-b");
                                 m_editor->fill("Folder", m_folder->filePath("mine"));
                                 m_editor->fill("Name", "Aether");
                                 QCOMPARE(folder->text(), m_folder->filePath("mine"));
                                 press(Qt::Key_Escape);
                             });
    }

    void foldingTheSetUpMovesNoControl()
    {
        openSample();
        m_editor->goTo("Duel");
        const auto places = [this] {
            return QList{m_editor->find("Ways to look at the scenario")->mapToGlobal(QPoint()),
                         m_editor->find("Set-up")->mapToGlobal(QPoint())};
        };
        const QList<QPoint> before = places();
        m_editor->clickButton("Set-up");
        QVERIFY(!m_editor->find("/name"));
        QCOMPARE(places(), before);
    }

    void noHeaderIsClipped()
    {
        openSample();
        project().edit("Rename", [](Content &content) {
            content.classes.update("ranger",
                                   [](Template &ranger) { ranger.name = "Master Craftsperson"; });
            for (int number = 0; number < 4; ++number)
                content.classes.put(
                    {.id = format("class_{}", number), .name = format("Class {}", number)});
        });
        m_editor->goTo("Matchups");
        const QHeaderView *header =
            m_editor->find<QTableView>("Class against class")->horizontalHeader();
        QTRY_VERIFY_WITH_TIMEOUT(header->count() > 2, patience);
        QVERIFY(header->minimumSectionSize()
                > header->fontMetrics().horizontalAdvance("Craftsperson"));
        QTRY_VERIFY(header->height() > 2 * header->fontMetrics().height());
    }

    void everyRuleSystemIsExplained()
    {
        openSample();
        m_editor->goTo("Rules");
        QVERIFY(!m_editor->find("/rules/systems"));
        tabs().open({}, {"/rules/systems/0"});
        for (const SystemSwitch *system : SystemSwitch::all()) {
            const auto *check = m_editor->find<QCheckBox>("/rules/systems:" + qs(system->key));
            QVERIFY2(check && check->accessibleDescription().size() > 40, system->key.data());
        }
    }
};

SKILLWRIGHT_TEST(TestShellWindow)

#include "tst_shell_window.moc"
