#include "models/editing/roster.h"
#include "models/replays/replay_file.h"
#include "models/storage/files.h"
#include "tests/app/window_test.h"
#include "tests/support/fights.h"
#include "widgets/charts/chart_legend.h"
#include "widgets/charts/histogram_chart.h"
#include "widgets/debugger/replay_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>
#include <QTableView>

using namespace skillwright;
using namespace skillwright::testing;

/// In "Test" one blow decides, and Amos, who strikes first, wins 0.25 / (1 - 0.75 * 0.5) = 40%.
class TestFightWindow : public WindowTest
{
    Q_OBJECT

    Encounter m_encounter;

    void showTab(int number) { press(Qt::Key_0 + number, Qt::ControlModifier); }
    void setSkill(const QString &value)
    {
        m_editor->clickCell("Sides and fighters", "Amos", 0);
        m_editor->fill("/sides/0/fighters/0/skills/0/value", value);
    }
    void typeRolls(const QString &rolls)
    {
        m_editor->withDialog(
            [] { press(Qt::Key_T, Qt::ControlModifier); },
            [&] {
                type(rolls);
                QTRY_VERIFY(m_editor->label("Next roll").startsWith("That is the whole fight"));
                m_editor->clickButton("Use These Rolls");
            });
    }
    void drop(const QString &path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&m_editor->window(), &enter);
        QApplication::sendEvent(&m_editor->window(), &drop);
        QApplication::processEvents();
    }

private Q_SLOTS:
    void init()
    {
        startAfresh();
        writeSample(m_folder->path());
        Content content = sampleContent();
        m_encounter = stage(content, swordsman(5, 10), swordsman(10, 10));
        ProjectFolder(m_folder->path()).save(content);
        m_editor.emplace(m_folder->path());
        m_editor->goTo("Test");
        QTRY_VERIFY(!m_editor->label("Outcome").isEmpty());
    }

    void oddsFollowEachKeystrokeOnAnyPage()
    {
        QTRY_VERIFY(m_editor->label("Odds").startsWith("Red wins 40.0% (exact)"));
        m_editor->clickCell("Sides and fighters", "Amos", 0);
        m_editor->find("/sides/0/fighters/0/skills/0/value")->setFocus();
        press(Qt::Key_A, Qt::ControlModifier);
        type("10");
        QTRY_VERIFY(m_editor->label("Odds").startsWith("Red wins 66.7% (exact)"));
        m_editor->goTo("Sabre");
        const auto *ticker = m_editor->find<QAbstractButton>("Odds of the last scenario");
        QTRY_COMPARE(ticker->text(), "Test: Red wins 66.7% (exact)");
        m_editor->fill("/weapon/to_hit", "5");
        QTRY_COMPARE(ticker->text(), "Test: Red wins 80.0% (exact), from 66.7%");
    }

    void aReportedFightIsRebuiltTamperedWithAndKept()
    {
        typeRolls("6 11 6 10");
        QTRY_COMPARE(m_editor->label("Outcome"), "Blue wins in 2 rounds");
        press(Qt::Key_F10);
        QCOMPARE(m_editor->label("Place in the fight"), "Round 1, event 1 of 5");
        QTRY_COMPARE(m_editor->cell("Fighters at this event", "Amos", 2), "20.0% (exact)");
        press(Qt::Key_F8);
        enter("21");
        QCOMPARE(m_editor->label("Notice"), "A d20 shows 1 to 20, not '21'.");
        press(Qt::Key_F8);
        enter("5");
        QTRY_COMPARE(m_editor->label("Outcome"), "Red wins in 1 round");
        QCOMPARE(m_editor->cell("Fighters at this event", "Tarn", 1), "0 / 10");

        m_editor->withDialog([&] { m_editor->clickButton("Keep as Check"); },
                             [&] { m_editor->clickButton("Keep"); });
        QTRY_COMPARE(m_editor->label("Tally"), "Checks that passed: 1 of 1.");
        setSkill("4");
        press(Qt::Key_F6);
        QTRY_COMPARE(m_editor->label("Tally"), "Checks that failed: 1 of 1.");
    }

    void theLogIsFilteredAndCopiedAsSeen()
    {
        typeRolls("6 11 6 10");
        QTRY_COMPARE(m_editor->label("Outcome"), "Blue wins in 2 rounds");
        m_editor->choose("Events to show", "Blows landed");
        m_editor->choose("Seen by", "Amos");
        m_editor->clickButton("Rolls");
        press(Qt::Key_F10);
        QCOMPARE(m_editor->label("Place in the fight"), "Round 2, event 4 of 5");
        m_editor->clickButton("Copy the log as text");
        const QStringList lines = QApplication::clipboard()->text().split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 4);
        VERIFY_CONTAINS(lines[2], "Tarn's slash mangles your");
    }

    void aFightIsFoundByConditionOrFromABar()
    {
        m_editor->withDialog([] { press(Qt::Key_F3, Qt::ControlModifier); },
                             [&] {
                                 m_editor->choose("Outcome", "Red wins");
                                 m_editor->fill("At least so many rounds", "7");
                                 m_editor->fill("At most so many rounds", "7");
                                 m_editor->clickButton("Find");
                             });
        QTRY_COMPARE(m_editor->label("Outcome"), "Red wins in 7 rounds");
        showTab(2);
        QTRY_VERIFY(m_editor->label("Method").contains("Over 100,000 fights"));
        m_editor->choose("Show", "Amos's health left");
        auto *histogram = m_editor->find<HistogramChart>("Histogram");
        QTest::mouseClick(histogram->childAt(histogram->rect().center()), Qt::LeftButton, {},
                          {histogram->width() / 4, histogram->height() / 2});
        QTRY_VERIFY(m_editor->label("Outcome").startsWith("Blue wins"));
    }

    void aBatchRunsToAMarginOrIsCancelled()
    {
        showTab(2);
        m_editor->choose("When to stop", QStringLiteral(u"Until the margin is \u00b1 (%)"));
        QTRY_VERIFY_WITH_TIMEOUT(
            m_editor->cell("Batch totals", "Red wins", 1).endsWith(QStringLiteral(u"\u00b1 0.10")),
            patience);
        m_editor->fill("Size of the batch", "0.0002");
        m_editor->clickButton("Run Batch");
        QTRY_VERIFY(m_editor->find("Cancel"));
        m_editor->clickButton("Cancel");
        QCOMPARE(m_editor->label("Error"), "Cancelled.");
    }

    void anEditIsComparedWithTheSave()
    {
        showTab(3);
        setSkill("10");
        QTRY_COMPARE(m_editor->cell("Before and after", "Red wins", 3), "+26.67 points (exact)");
        press(Qt::Key_S, Qt::ControlModifier);
        QTRY_COMPARE(m_editor->cell("Before and after", "Red wins", 3), "0.00 points (exact)");
        showTab(4);
        // 0.55 / (1 - 0.45 * 0.5), less two thirds.
        QTRY_COMPARE(m_editor->cell("What a point is worth", "Slashing", 2),
                     "+4.30 points (exact)");
        QTRY_COMPARE(m_editor->label("Curve"), "Every point of the curve is exact.");
    }

    void aFrozenCharacterOutlivesItsRecord()
    {
        Project &project = this->project();
        Character ira = m_encounter.fighters[0].character;
        ira.name = "Ira";
        const std::string id = project.roster().add(ira);
        project.edit({}, [](Content &content) {
            content.scenarios.update("test", [](Scenario &scenario) {
                scenario.sides[0].fighters[0] = {
                    .character = "Ira", .health = 10, .equipment = {{"sabre"}}};
            });
        });
        showTab(5);
        QTRY_VERIFY(m_editor->label("Odds").startsWith("Red wins 40.0%"));
        m_editor->clickButton("Expect These Odds");
        m_editor->withDialog([&] { m_editor->clickButton("New Check\u2026"); },
                             [&] { m_editor->clickButton("Keep"); });
        m_editor->clickButton("Freeze Them");
        project.roster().setDeleted(id, true, {});
        QTRY_COMPARE(m_editor->label("Tally"), "Checks that passed: 3 of 3.");
        project.saveContent();
        QCOMPARE(ProjectFolder(m_folder->path()).content().scenarios, project.content().scenarios);
    }

    void aMatchupBecomesAScenario()
    {
        m_editor->goTo("Matchups");
        auto *map = m_editor->find<QTableView>("Class against class");
        QTRY_COMPARE(map->model()->index(1, 1).data(), "50.0%");
        QTest::mouseClick(map->viewport(), Qt::LeftButton, {},
                          map->visualRect(map->model()->index(0, 1)).center());
        m_editor->clickButton("Make It a Scenario");
        QTRY_VERIFY(m_editor->label("Odds").startsWith("Ranger wins"));
    }

    void aDroppedReplayOpensWithNoProjectAndRunsUnderOne()
    {
        const QString path = m_folder->filePath("bug.swreplay");
        ReplayFile::write(path, logFight(m_encounter, {1, 0, {{{{0, 1}}, 5}}}), "Sample");
        m_editor.emplace(QString());
        drop(path);
        QTRY_COMPARE(m_editor->label("Verdict"),
                     "Run again, it goes the same way, event for event.");
        QCOMPARE(m_editor->label("Outcome"), "Red wins in 1 round");

        m_editor->window().openProject(m_folder->path());
        m_editor->clickButton(QStringLiteral(u"Run under today's project, \u201cSample\u201d"));
        QTRY_VERIFY(m_editor->label("Verdict").contains("still goes the same way"));
        project().edit({}, [](Content &content) {
            content.items.update("sabre", [](Item &item) { item.weapon->toHit = -1; });
        });
        QTRY_VERIFY(m_editor->label("Verdict").contains("differently, first at event 1"));
        project().undoStack()->undo();

        Files::write(path, Files::read(path).substr(0, 500));
        m_editor->withDialog([&] { drop(path); },
                             [&] {
                                 VERIFY_CONTAINS(m_editor->label("qt_msgbox_label"),
                                                 "part of the file may be missing");
                                 press(Qt::Key_Return);
                             });
    }

    void aNarrowLegendTakesMoreRowsButLeavesRoomForThePlot()
    {
        const auto rowsFor = [](int names, int width) {
            ChartLegend legend;
            legend.resize(width, 0);
            for (int name = 0; name < names; ++name)
                legend.add("Sergeant of the Watch", {});
            return legend.height() / legend.fontMetrics().height();
        };
        QCOMPARE(rowsFor(2, 1000), 1);
        QCOMPARE(rowsFor(2, 180), 2);
        QCOMPARE(rowsFor(200, 180), 3);
    }
};

SKILLWRIGHT_TEST(TestFightWindow)
#include "tst_fight_window.moc"
