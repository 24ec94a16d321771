#include "models/replays/replay_file.h"
#include "models/storage/project_folder.h"
#include "tests/app/window_test.h"
#include "tests/support/fights.h"
#include "widgets/debugger/replay_window.h"

#include <QClipboard>
#include <QPlainTextEdit>
#include <QTreeView>

using namespace skillwright;
using namespace skillwright::testing;

/// Players' reports, answered and kept in the window. A sabre does 10.
class TestReportWindow : public WindowTest
{
    Q_OBJECT

    Encounter m_encounter;

    void pasteLog(const QString &text)
    {
        press(Qt::Key_L, Qt::ControlModifier);
        QApplication::clipboard()->setText(text);
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_V, Qt::ControlModifier);
    }

    void keepAs(const QString &button, const QString &name)
    {
        m_editor->withDialog([&] { m_editor->clickButton(button); },
                             [&] {
                                 m_editor->fill("Name", name);
                                 m_editor->clickButton("Keep");
                             });
    }

    void setSkill(int skill)
    {
        project().edit({}, [skill](Content &content) {
            content.scenarios.update("test", [skill](Scenario &scenario) {
                scenario.sides[0].fighters[0].skills["slashing"] = Hundredths::fromWhole(skill);
            });
        });
    }

private Q_SLOTS:
    void init()
    {
        startAfresh();
        writeSample(m_folder->path());
        Content content = sampleContent();
        m_encounter = stage(content, swordsman(10, 40), swordsman(10, 40));
        ProjectFolder(m_folder->path()).save(content);
        m_editor.emplace(m_folder->path());
        m_editor->goTo("Test");
        QTRY_VERIFY(m_editor->label("Outcome").contains("wins"));
    }

    void aPastedLogIsAnsweredAndKept()
    {
        pasteLog(
            "<40hp> kill man\nYour slash misses the tall man.\nThe tall man's slash wounds your "
            "arm.\n<24hp>\n");
        QTRY_VERIFY(m_editor->label("Cautions").contains("the tall man"));
        m_editor->choose("Who \u201cthe tall man\u201d is", "Tarn");
        m_editor->clickButton("Match");
        QTRY_COMPARE(m_editor->label("Verdict"), "Ordinary");
        QCOMPARE(m_editor->cell("Fight log", "1", 3), "Your slash misses Tarn.");
        QVERIFY(!m_editor->find("Sides and fighters"));

        auto *log = m_editor->find<QPlainTextEdit>("The player's log");
        log->moveCursor(QTextCursor::Start);
        log->moveCursor(QTextCursor::Right);
        m_editor->clickButton("Mark Health");
        QTRY_COMPARE(m_editor->label("Verdict"), "Impossible");
        m_editor->clickButton("Copy the Answer");
        QCOMPARE(
            QApplication::clipboard()->text(),
            "This is not luck. Line 4 cannot happen under the rules. Amos has 30 health there.");

        keepAs("Keep as Check\u2026", "Double damage");
        QTRY_COMPARE(m_editor->cell("Results of the checks", "Passed", 2), "Double damage");
        project().edit({}, [](Content &content) {
            content.items.update("sabre", [](Item &item) { item.weapon->damage = "16"; });
            content.project.rules.wording.severities = {{0, "wounds"}};
        });
        QTRY_COMPARE(m_editor->label("Tally"), "Checks that failed: 1 of 1.");
    }

    void aStreakIsKeptAsWhatWasSought()
    {
        m_editor->withDialog([] { press(Qt::Key_F3, Qt::ControlModifier); },
                             [&] {
                                 m_editor->choose("In which", "A blow is averted");
                                 QTRY_COMPARE(m_editor->label("Chance"),
                                              "It cannot happen. The rules have no defences.");
                                 m_editor->choose("In which", "An attack misses");
                                 m_editor->choose("Who", "Amos");
                                 m_editor->fill("How often", "6");
                                 m_editor->clickButton("In a row");
                                 QTRY_VERIFY_WITH_TIMEOUT(
                                     m_editor->label("Chance").contains("about 1 in"), patience);
                                 m_editor->clickButton("Find");
                             });
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->label("Error").startsWith("It happens in"), patience);
        keepAs("Keep as Check", "Six misses");
        QTRY_COMPARE(m_editor->label("Tally"), "Checks that passed: 1 of 1.");
        VERIFY_CONTAINS(m_editor->label("The chosen check"), "Amos misses, 6 times running");
        setSkill(20);
        QTRY_COMPARE(m_editor->label("Tally"), "Checks that failed: 1 of 1.");

        press(Qt::Key_F6, Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(
            m_editor->label("Summary").contains("Checks with another result: 1 of 1"), patience);
        VERIFY_CONTAINS(m_editor->find<QPlainTextEdit>("Details")->toPlainText(),
                        "The edit behind it:\n  Test: Red > Amos > Skills > Slashing 10 to 20");

        m_editor->goTo("Test");
        m_editor->clickCell("Results of the checks", "Failed", 0);
        m_editor->clickButton("Remove");
        QTRY_COMPARE(m_editor->label("Tally"), "There are no checks.");
    }

    void aReplayIsKeptAsACheck()
    {
        const QString path = m_folder->filePath("miss.swreplay");
        const FightCondition sought{.event = {missKind, "Amos"}};
        ReplayFile::write(path, logFight(m_encounter, {1, 0, {{{{0, 1}}, 20}}}), "Sample", sought);
        m_editor->window().openPath(path);
        QVERIFY(QTest::qWaitForWindowActive(m_editor->window().findChild<ReplayWindow *>()));
        keepAs("Keep as Check\u2026", "From a replay");
        const ExpectedFight &kept = content().scenarios.find("test")->expect.fights.at(0);
        QVERIFY(kept.condition == sought && kept.fight.script.forced.size() == 1);
    }

    void theLogHasTheRoomAndShowsWhereTheFightStands()
    {
        m_editor->window().resize(1600, 900);
        m_editor->fill("Seed", "2");
        const auto *log = m_editor->find<QTreeView>("Fight log");
        const auto rowsInView = [&] { return log->viewport()->height() / log->sizeHintForRow(0); };
        QTRY_VERIFY(rowsInView() >= 16);
        QTRY_VERIFY(log->viewport()->rect().intersects(log->visualRect(log->currentIndex())));
        press(Qt::Key_F7, Qt::ControlModifier);
        QVERIFY(!m_editor->find("Sides and fighters"));
        QTRY_VERIFY(rowsInView() >= 24);
    }
};

SKILLWRIGHT_TEST(TestReportWindow)
#include "tst_report_window.moc"
