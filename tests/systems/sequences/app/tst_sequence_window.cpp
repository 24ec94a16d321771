#include "engine/narration/narration.h"
#include "models/fights/fight_session.h"
#include "models/storage/project_folder.h"
#include "systems/sequences/widgets/step_view.h"
#include "tests/app/window_test.h"
#include "tests/support/runner.h"
#include "tests/support/sample.h"

#include <QApplication>
#include <QMenu>
#include <QToolButton>

using namespace skillwright;
using namespace skillwright::testing;

class TestSequenceWindow : public WindowTest
{
    Q_OBJECT

    sequences::StepView &steps() { return *m_editor->find<sequences::StepView>("Steps"); }
    QString figuresOf(const QString &sentence) const
    {
        return m_editor->cell("Steps", sentence, 1);
    }

    /// Its form is left open.
    void add(const QString &title)
    {
        for (QAction *action : steps().addMenu()->actions()) {
            if (action->text().remove('&').startsWith(title))
                return action->trigger();
        }
        QFAIL(qPrintable(title));
    }

private Q_SLOTS:
    void rulesAreWrittenFromNothingAndExplainThemselves()
    {
        ProjectFolder::create(m_folder->path(), "Mine", 20);
        m_editor.emplace(m_folder->path());
        project().edit({}, [](Content &content) { content.project.rules.systems = {"sequences"}; });
        m_editor->withDialog([this] { m_editor->goTo("new sequence"); }, [] { enter("Attack"); });
        m_editor->clickButton("Use This One Each Turn");
        m_editor->clickButton("Make a Scenario");
        add("Roll Dice");
        type("1d100");
        press(Qt::Key_Tab);
        enter("attack");
        add("If");
        type("atack >= 50");
        VERIFY_CONTAINS(m_editor->label("Fault in the step"), "Did you mean 'attack'");
        press(Qt::Key_A, Qt::ControlModifier);
        type("atta");
        press(Qt::Key_Tab);
        enter(" >= 50");
        add("Harm");
        type("25");
        // Two blows fell either, and the first to strike wins (1 + P) / 2 of fights, where P = 0.19
        // is the chance that both need as many turns.
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->label("Odds").startsWith("Red wins 59.6% (exact)"),
                                 patience);
        press(Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(figuresOf("If attack >= 50 then"), "taken 51.0%", patience);
        QCOMPARE(figuresOf("Roll 1d100 as attack"), "1 to 100, mean 50.5");

        m_editor->clickCell("Steps", "If attack >= 50 then", 0);
        press(Qt::Key_Return);
        enter("attack > 100");
        QTRY_COMPARE_WITH_TIMEOUT(figuresOf("Harm the foe by 25"), "never reached", patience);
        press(Qt::Key_Return);
        type("1");
        press(Qt::Key_Escape);
        press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(figuresOf("Harm the foe by 25"), "always 25", patience);
        QVERIFY(!project().isTrying());
        const int edits = project().undoStack()->index();
        add("Heal");
        press(Qt::Key_Escape);
        QCOMPARE(project().undoStack()->index(), edits);
    }

    void savingTakesTheStepThatIsBeingTyped()
    {
        openExample("desert", "Strike");
        press(Qt::Key_Return);
        type("3d6");
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(sequences::sequenceIn(
                     *project().saved().systemRecords[sequences::sequenceKind].find("strike"))
                     .steps[0]
                     .dice,
                 "3d6");
    }

    void todaysRulesKeepTheirOdds()
    {
        openSample();
        m_editor->goTo("Duel");
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->label("Odds").contains("exact"), patience);
        const QString before = m_editor->label("Odds");
        m_editor->withDialog([this] { m_editor->goTo("start your own combat"); },
                             [this] { m_editor->clickButton("Start"); });
        QVERIFY(m_editor->find("Steps"));
        QTRY_COMPARE_WITH_TIMEOUT(m_editor->label("Odds"), before, patience);
    }

    void aLineOfTheLogLeadsToItsStepAndQaGivesOrders()
    {
        openExample("desert", "Arena Duel");
        QTRY_VERIFY_WITH_TIMEOUT(session().fight(), patience);
        QMenu *orders = m_editor->find<QToolButton>("Order")->menu();
        Q_EMIT orders->aboutToShow();
        m_editor->withDialog([orders] { orders->actions().first()->trigger(); },
                             [this] {
                                 m_editor->choose("Do", "Neutral Stance");
                                 m_editor->clickButton("Give");
                             });
        QTRY_VERIFY_WITH_TIMEOUT(
            qs(transcript(*session().fight(), {})).contains("Amos takes a neutral stance."),
            patience);
        auto *log = m_editor->find<QTreeView>("Fight log");
        const QModelIndex source =
            log->model()->match(log->model()->index(0, 2), Qt::DisplayRole, "Strike 2").value(0);
        log->scrollTo(source);
        QTest::mouseClick(log->viewport(), Qt::LeftButton, {}, log->visualRect(source).center());
        QCOMPARE(steps().currentIndex().data().toString(), "The foe rolls 1d20 as evasion");
    }
};

SKILLWRIGHT_TEST(TestSequenceWindow)
#include "tst_sequence_window.moc"
