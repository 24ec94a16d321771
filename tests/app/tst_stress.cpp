#include "models/editing/roster.h"
#include "tests/app/window_test.h"
#include "tests/support/runner.h"
#include "widgets/dry_run/dry_run_page.h"
#include "widgets/shell/page_tabs.h"
#include "widgets/shell/workspace.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QThreadPool>
#include <QTimer>

using namespace skillwright;
using namespace skillwright::testing;

/// A seeded stream of edits, undos, closings and switches of project, while batches run. Set
/// STRESS_SEED and STRESS_STEPS for another stream, or a longer one.
class TestStress : public WindowTest
{
    Q_OBJECT

    QRandomGenerator m_random;
    QStringList m_projects;
    int m_edits = 0;
    int m_batches = 0;

    int below(qsizetype limit) { return m_random.bounded(static_cast<int>(limit)); }
    template<class List>
    auto anyOf(const List &list)
    {
        return *std::next(std::begin(list), below(std::ssize(list)));
    }
    template<class Widget>
    Widget *anyInView(const QWidget *within)
    {
        QList<Widget *> usable = within ? within->findChildren<Widget *>() : QList<Widget *>();
        usable.removeIf([](Widget *each) { return !each->isVisible() || !each->isEnabled(); });
        return usable.isEmpty() ? nullptr : anyOf(usable);
    }
    PageTabs &tabs() { return m_editor->window().workspace()->tabs(); }
    static void key(int key, Qt::KeyboardModifiers modifiers = {})
    {
        if (QWidget *focus = QApplication::focusWidget())
            QTest::keyClick(focus, static_cast<Qt::Key>(key), modifiers);
    }
    void typeAnything()
    {
        for (const QChar letter : anyOf(QStringList{"0", "1", "3", "12.5", "19", "-4", "999999999",
                                                    "2d6", "str/0", "<b>&", "C3", "Archery"})) {
            if (QWidget *focus = QApplication::focusWidget())
                QTest::keyClicks(focus, letter);
        }
        if (below(5) > 0)
            key(anyOf(QList{Qt::Key_Return, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Escape}));
    }

    void openAnything()
    {
        const RecordKind kind = anyOf(listedKinds);
        const std::vector<CharacterSummary> &characters = project().roster().characters();
        if (below(5) == 0 && !characters.empty())
            tabs().open({RecordKind::Character, anyOf(characters).id});
        else if (below(5) == 0 || content().idsOf(kind).empty())
            tabs().open(anyOf(projectPages(content().rules())));
        else
            tabs().open({kind, anyOf(content().idsOf(kind))});
    }
    void startABatch()
    {
        if (content().scenarios.empty())
            return;
        tabs().open({RecordKind::Scenario, anyOf(content().scenarios.ids())});
        static_cast<DryRunPage *>(tabs().currentPage())->toggleBatch();
        ++m_batches;
    }
    void workACell()
    {
        auto *view = anyInView<QAbstractItemView>(tabs().currentPage());
        if (!view || view->viewport()->rect().isEmpty())
            return;
        view->setFocus();
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          {below(view->viewport()->width()), below(view->viewport()->height())});
        if (below(3) > 0)
            typeAnything();
        else
            key(anyOf(QList{Qt::Key_Delete, Qt::Key_Up, Qt::Key_Right, Qt::Key_Return}),
                below(2) == 0 ? Qt::AltModifier : Qt::NoModifier);
    }
    void workAField()
    {
        const Page *page = tabs().currentPage();
        if (auto *line = below(2) == 0 ? anyInView<QLineEdit>(page) : nullptr) {
            line->setFocus();
            line->selectAll();
            typeAnything();
        } else if (auto *choice = below(3) == 0 ? anyInView<QComboBox>(page) : nullptr) {
            QTest::keyClick(choice, below(2) == 0 ? Qt::Key_Down : Qt::Key_Up);
        } else if (auto *bar = below(3) == 0 ? anyInView<QTabBar>(page) : nullptr) {
            QTest::keyClick(bar, Qt::Key_Right);
        } else if (auto *button = anyInView<QAbstractButton>(page)) {
            QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
        }
    }
    void runACommand()
    {
        QAction *command = anyOf(m_editor->window().menuBar()->findChildren<QAction *>());
        const bool leaves =
            command->text().contains(QRegularExpression("Quit|Close Project|Manual"));
        if (command->isEnabled() && command->isVisible() && !command->menu() && !leaves)
            command->trigger();
    }
    /// Nothing is written outside the test's folder, since no path is ever accepted.
    void answerWhatIsOpen()
    {
        if (QWidget *popup = QApplication::activePopupWidget()) {
            popup->close();
        } else if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget())) {
            auto *button = anyInView<QPushButton>(dialog->findChild<QDialogButtonBox *>());
            if (button && !dialog->inherits("QFileDialog") && !dialog->findChild<QLineEdit *>())
                button->click();
            else
                dialog->reject();
        }
    }

    /// Whatever was done to the content, it is all undone and redone, and what is saved opens
    /// again.
    void verifyNothingIsLost()
    {
        m_editor->window().setFocus();
        project().endTrial();
        QUndoStack &steps = *project().undoStack();
        const int reached = steps.index();
        const Content edited = content();
        m_edits += reached;
        steps.setIndex(0);
        steps.setIndex(reached);
        QVERIFY(changedRecords(content(), edited).empty());
        project().saveContent();
        const Content reopened = ProjectFolder(project().path()).content();
        for (const Problem &problem : reopened.unreadable)
            QFAIL(problem.text().c_str());
        for (const RecordKey &record : changedRecords(reopened, edited))
            QFAIL(qPrintable(project().path() + " lost part of " + project().nameOf(record)));
    }

    void takeAStep()
    {
        const int choice = below(100);
        if (choice < 12) {
            openAnything();
        } else if (choice < 17) {
            startABatch();
        } else if (choice < 40) {
            workACell();
        } else if (choice < 72) {
            workAField();
        } else if (choice < 82) {
            key(below(3) == 0 ? Qt::Key_Y : Qt::Key_Z, Qt::ControlModifier);
        } else if (choice < 88) {
            key(Qt::Key_W, Qt::ControlModifier);
        } else if (choice < 97) {
            runACommand();
        } else {
            if (below(3) > 0)
                verifyNothingIsLost();
            m_editor->window().openProject(anyOf(m_projects));
        }
    }

private Q_SLOTS:
    void randomWorkLosesNothing()
    {
        const auto setting = [](const char *name, int usual) {
            return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
        };
        m_random.seed(setting("STRESS_SEED", 1));
        for (const QString &example : ProjectFolder::examples())
            ProjectFolder::copyExample(example,
                                       m_projects.emplace_back(m_folder->filePath(example)));
        m_editor.emplace(m_projects.first());
        QTest::failOnWarning(
            QRegularExpression("^Q(Object|Layout|Widget|Painter|Abstract|Undo|String)"));

        QTimer answerer;
        connect(&answerer, &QTimer::timeout, this, &TestStress::answerWhatIsOpen,
                Qt::QueuedConnection);
        answerer.start(10);
        for (int steps = setting("STRESS_STEPS", 600); steps > 0 && !QTest::currentTestFailed();
             --steps) {
            m_editor->window().activateWindow();
            QTest::qWait(below(8));
            takeAStep();
        }
        verifyNothingIsLost();
        QVERIFY(m_edits > 0 && m_batches > 0);
        qInfo("%d edits were checked, and %d batches started", m_edits, m_batches);
        m_editor.reset();
        QThreadPool::globalInstance()->waitForDone();
    }
};

SKILLWRIGHT_TEST(TestStress)
#include "tst_stress.moc"
