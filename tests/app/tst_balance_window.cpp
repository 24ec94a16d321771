#include "models/balance/bench_session.h"
#include "models/proposals/proposals.h"
#include "tests/app/window_test.h"
#include "tests/support/sample.h"

#include <QPushButton>
#include <QTableView>

using namespace skillwright;
using namespace skillwright::testing;

class TestBalanceWindow : public WindowTest
{
    Q_OBJECT

    static constexpr int brutesMax = 1;

    Hundredths liveMax() const { return content().classes.find("brute")->skills[0].values.max; }

    /// Brute against Duellist at full growth.
    QString matchup() const
    {
        return m_editor->find<QTableView>("Class against class")
            ->model()
            ->index(0, 7)
            .data(Qt::AccessibleTextRole)
            .toString();
    }

    void typeBrutesMax(const QString &text)
    {
        m_editor->clickCell("Values of the classes", "Slashing", brutesMax);
        type(text);
    }

private Q_SLOTS:
    void init()
    {
        startAfresh();
        openSample();
        project().editAndSave("Even", [](Content &edited) { edited = evenContent(); });
        m_editor->goTo("Balance");
        QTRY_VERIFY(matchup().endsWith("50.0% (exact)"));
    }

    void theBenchFollowsTypingAndShowsEachChange()
    {
        typeBrutesMax("18");
        QTRY_VERIFY(matchup().contains("a change of +"));
        QCOMPARE(liveMax(), 14.0_h);
        press(Qt::Key_Escape);
        QTRY_VERIFY(matchup().endsWith("50.0% (exact)"));
    }

    void theBenchSaysWhenItLeavesClassesOut()
    {
        QVERIFY(!m_editor->label("Message").contains("The bench has"));
        project().edit("Two", [](Content &edited) {
            edited.project.design.balance.bench.classes = {"brute", "guard"};
        });
        QTRY_VERIFY(m_editor->label("Message").contains("The bench has 2 of the 3 classes"));
    }

    void aMissedGoalIsTunedAroundALockInOneStep()
    {
        typeBrutesMax("18");
        press(Qt::Key_Return);
        m_editor->clickCell("Values of the classes", "Slashing", brutesMax);
        press(Qt::Key_L, Qt::ControlModifier);
        m_editor->withDialog([&] { m_editor->clickButton("Tune\u2026"); },
                             [&] {
                                 m_editor->thenInNextDialog([&] {
                                     m_editor->clickButton("Search");
                                     QTRY_VERIFY_WITH_TIMEOUT(m_editor->find("Summary"), patience);
                                     VERIFY_CONTAINS(m_editor->label("Summary"),
                                                     "The goals are met with");
                                     m_editor->clickButton("Apply");
                                 });
                                 m_editor->clickButton("Add the Goal");
                             });
        QCOMPARE(liveMax(), 18.0_h);
        QTRY_COMPARE(m_editor->cell("Goals", "Met", 0), "Met");
        press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(m_editor->cell("Goals", "Missed", 0), "Missed");
        m_editor->goTo("Run All Checks");
        QTRY_COMPARE(m_editor->cell("Results of the checks", "Failed", 1), "Goals");
    }

    void aGoalsClassesJoinTheBench()
    {
        project().edit("Bench", [](Content &edited) {
            edited.project.design.balance.bench.classes = {"brute"};
        });
        BenchSession(project()).putGoal(
            {.kind = Goal::Kind::Beats, .classes = {"duellist", "brute"}, .stages = {100}},
            countOf(content().project.design.balance.goals));
        QCOMPARE(qs(joined(content().project.design.balance.bench.classes, " ")), "brute duellist");
    }

    void aGoalForABranchBringsItsGoOnToTheBench()
    {
        project().edit("Goal", [](Content &edited) {
            edited.project.design.balance.goals = {
                {.kind = Goal::Kind::Branches, .classes = {"brute"}, .skill = "fletchery"}};
        });
        m_editor->clickCell("Values of the classes", "Slashing", brutesMax + 1);
        enter("12");
        QCOMPARE(content().classes.find("brute")->skills[0].values.goOn, 12.0_h);
    }

    void editsAreSetAsideTypedOverAndAppliedLater()
    {
        typeBrutesMax("18");
        press(Qt::Key_Return);
        m_editor->withDialog([&] { m_editor->clickButton("Set Edits Aside\u2026"); },
                             [&] { enter("Strong brutes"); });
        QCOMPARE(liveMax(), 14.0_h);
        QTRY_VERIFY(matchup().contains("a change of +"));
        typeBrutesMax("11");
        press(Qt::Key_Return);
        QTRY_VERIFY(matchup().contains("a change of \u2212"));
        QCOMPARE(liveMax(), 14.0_h);
        m_editor->choose("Show", "The live design");
        QTRY_VERIFY(matchup().endsWith("50.0% (exact)"));

        m_editor->goTo("Proposals");
        const QString change = "Brute: Slashing Max 14.0 to 11.0";
        QTRY_COMPARE(m_editor->cell("What it changes", change, 0), change);
        m_editor->clickButton("Apply");
        QCOMPARE(liveMax(), 11.0_h);
    }
};

SKILLWRIGHT_TEST(TestBalanceWindow)
#include "tst_balance_window.moc"
