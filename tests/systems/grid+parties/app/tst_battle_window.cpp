#include "models/names.h"
#include "models/replays/replay_file.h"
#include "systems/battlefield/widgets/map_view.h"
#include "systems/grid/models/action_strip.h"
#include "tests/app/window_test.h"
#include "tests/systems/grid/support/grid.h"
#include "widgets/debugger/replay_window.h"
#include "widgets/shell/pages.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QPlainTextEdit>

using namespace skillwright;
using namespace skillwright::testing;

class TestBattleWindow : public WindowTest
{
    Q_OBJECT

    const Scenario &arrow() const { return *content().scenarios.find("an_arrow_for_a_friend"); }
    void openExample(const QString &page = "An Arrow for a Friend")
    {
        WindowTest::openExample("tactics", page);
    }
    void drag(const char *from, const char *to)
    {
        auto *map = m_editor->find<MapView>("Map to set up");
        QTest::mousePress(map, Qt::LeftButton, {}, map->centreOf(squareNamed(from)));
        QTest::mouseMove(map, map->centreOf(squareNamed(to)));
        QTest::mouseRelease(map, Qt::LeftButton, {}, map->centreOf(squareNamed(to)));
    }
    void click(const char *square)
    {
        auto *map = m_editor->find<MapView>("Battle map");
        QTest::mouseClick(map, Qt::LeftButton, {}, map->centreOf(squareNamed(square)));
    }

private Q_SLOTS:

    void nothingShowsUntilItIsSwitchedOn()
    {
        openSample();
        m_editor->goTo("Duel");
        QVERIFY(!m_editor->find("Map to set up") && !m_editor->find("/mode")
                && !canOpen(project(), {RecordKind::Project, "parties"}));
        m_editor->goTo("Rule Systems");
        m_editor->find<QCheckBox>("/rules/systems:luck")->click();
        QVERIFY(content().rules().has(gridSystem) && Names::allProblems(content()).empty());
        m_editor->goTo("Duel");
        QCOMPARE(content().rules().combat.mode, roundsMode);
        m_editor->choose("/mode", "Simultaneous, on a grid");
        press(Qt::Key_7, Qt::ControlModifier);
        QCOMPARE(m_editor->find<MapView>("Map to set up")->scene().tokens.size(), 2U);
    }

    void theExampleIsSoundAndPassesItsChecks()
    {
        openExample();
        verifyIsSoundAndPassesItsChecks();
    }

    void wallsArePaintedAndUnitsDraggedAsSingleSteps()
    {
        openExample();
        drag("A1", "D1");
        QCOMPARE(arrow().parts.get<Battlefield>().rows.at(0), "####.....");
        drag("B1", "C1");
        QCOMPARE(arrow().parts.get<Battlefield>().rows.at(0), "#..#.....");
        drag("A4", "D1");
        QTRY_VERIFY(
            m_editor->label("Problems on the map").contains("Ranger: It is inside a wall, at D1"));
        QVERIFY(m_editor->find<MapView>("Map to set up")->scene().tokens.at(0).hasProblem);
        QCOMPARE(project().undoStack()->count(), 3);
        press(Qt::Key_Z, Qt::ControlModifier);

        auto *recruits = m_editor->find<QListWidget>("Units to add");
        recruits->setCurrentItem(recruits->findItems("Paladin", Qt::MatchExactly).at(0));
        Q_EMIT m_editor->find<MapView>("Map to set up")->dropped(squareNamed("B7"));
        QCOMPARE(arrow().sides[0].fighters.at(2).parts.get<MapFighter>().square, squareNamed("B7"));
        QCOMPARE(arrow().sides[0].fighters[2].equipment->at(1), "kite_shield");
        m_editor->find("Map to set up")->setFocus();
        press(Qt::Key_Delete);
        QCOMPARE(arrow().sides[0].fighters.size(), 2U);
    }

    void ordersAreClickedPlayedAndKeptInAReplay()
    {
        openExample();
        QTRY_VERIFY(session().fight());
        m_editor->clickButton("Play");
        m_editor->clickButton("Clear All Orders");
        QTRY_VERIFY(!planOf(session().fight()->log, 0).isByHand);
        click("E3");
        click("E2");
        VERIFY_CONTAINS(m_editor->label("Orders"), "Not E2: that is a wall");
        click("F4");
        click("A4");
        m_editor->choose("Action", "2  Longbow");
        click("B4");
        m_editor->choose("Action", "2  Longbow");
        click("F4");
        QCOMPARE(m_editor->label("Orders"), "1. Longbow at B4\n2. Longbow at F4");
        QTRY_COMPARE(planOf(session().fight()->log, 0).planned.back().at, squareNamed("F4"));
        QCOMPARE(blowsBy(session().fight()->log, 0).at(1).target, 1);

        m_editor->clickButton("Play Round");
        m_editor->find<QComboBox>("Rate of playing")->setCurrentIndex(3);
        const int nextRound = ActionStrip(*session().fight(), 1).nextPlanned();
        QTRY_COMPARE_WITH_TIMEOUT(session().position(), nextRound, patience);
        VERIFY_CONTAINS(m_editor->label("What happens"), "Round 2 is planned");

        ReplayFile::write(m_folder->filePath("battle"), *session().fight(), "Abbey");
        const std::unique_ptr<QWidget> replay(
            ReplayWindow::open(m_folder->filePath("battle"), nullptr));
        QCOMPARE(replay->findChild<MapView *>()->scene().tokens.size(), 5U);
    }

    void theTacticsTabShowsABattleWithFriendlyFire()
    {
        openExample();
        press(Qt::Key_8, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->label("How often friends are struck")
                                     .startsWith("Someone struck a friend in"),
                                 patience);
        // The rogue's speed of 12 against the ranger's 8 loses on 120 of 400 pairs, and ties on 16.
        QCOMPARE(m_editor->cell("Who lands first", "Rogue", 3), "68.0%");
        m_editor->clickButton("Show One");
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->label("What happens").contains("Friendly fire!"),
                                 patience);
    }

    void aPartyReachesAMilestone()
    {
        openExample("Parties");
        QCOMPARE(m_editor->cell("Members", "Oshen", 2), "38");
        m_editor->clickCell("Milestones", "Clear the Ossuary", 0);
        m_editor->withDialog([this] { m_editor->clickButton("Reach\u2026"); },
                             [this] { m_editor->clickButton("Store"); });
        QTRY_COMPARE(m_editor->label("Power level"), "Power level 2");
        QCOMPARE(m_editor->cell("Members", "Oshen", 2), "46");
        QCOMPARE(m_editor->cell("Milestones", "Ring the Drowned Bell", 2), "Does nothing now");
    }

    void aLockIsTriedInTheSandbox()
    {
        openExample("Wick");
        press(Qt::Key_4, Qt::ControlModifier);
        m_editor->clickButton("Pick the Lock");
        VERIFY_CONTAINS(m_editor->find<QPlainTextEdit>("Messages")->toPlainText(),
                        "locks 12, Fine Lockpicks +4");
    }
};

SKILLWRIGHT_TEST(TestBattleWindow)

#include "tst_battle_window.moc"
