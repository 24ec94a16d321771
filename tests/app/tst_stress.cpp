#include "engine/content/record_key.h"
#include "models/editing/character_draft.h"
#include "models/editing/roster.h"
#include "models/storage/character_store.h"
#include "models/strings.h"
#include "tests/app/window_test.h"
#include "tests/support/runner.h"
#include "widgets/dry_run/dry_run_page.h"
#include "widgets/shell/page_tabs.h"
#include "widgets/shell/pages.h"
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
#include <QTreeView>

using namespace skillwright;
using namespace skillwright::testing;

/// A seeded stream of edits, dialogs, undos, saves and switches of project, while batches run. Set
/// STRESS_SEED and STRESS_STEPS for another stream, or a longer one.
class TestStress : public WindowTest
{
    Q_OBJECT

    QRandomGenerator m_random;
    QStringList m_projects;
    Content m_original; ///< as the project was before its first undoable step
    int m_edits = 0;
    int m_batches = 0;
    int m_filledDialogs = 0;
    int m_savedCharacters = 0;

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
    QString anyText()
    {
        return anyOf(QStringList{"0", "1", "3", "12.5", "19", "-4", "999999999", "2d6", "str/0",
                                 "<b>&", "C3", "Archery"});
    }
    void typeAnything()
    {
        for (const QChar letter : anyText()) {
            if (QWidget *focus = QApplication::focusWidget())
                QTest::keyClicks(focus, letter);
        }
        if (below(5) > 0)
            key(anyOf(QList{Qt::Key_Return, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Escape}));
    }

    void openAnything()
    {
        const RecordKind kind = anyOf(listedKinds());
        const std::vector<CharacterSummary> &characters = project().roster().characters();
        if (below(5) == 0 && !characters.empty())
            tabs().preview({RecordKind::Character, anyOf(characters).id});
        else if (below(5) == 0 || content().idsOf(kind).empty())
            tabs().open(anyOf(pagesFor(content().rules()))->key);
        else if (below(2) == 0)
            tabs().preview({kind, anyOf(content().idsOf(kind))});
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
    void editACharacter()
    {
        const std::vector<CharacterSummary> &characters = project().roster().characters();
        if (characters.empty())
            return;
        const std::string id = anyOf(characters).id;
        tabs().open({RecordKind::Character, id});
        auto *tree = anyInView<QTreeView>(tabs().currentPage());
        if (!tree || tree->model()->rowCount() == 0)
            return;
        tree->setFocus();
        tree->setCurrentIndex(tree->model()->index(below(tree->model()->rowCount()), 1 + below(3)));
        CharacterDraft &draft = project().roster().open(id);
        QUndoStack &steps = *draft.undoStack();
        const Character before = draft.current();
        const int start = steps.index();
        typeAnything();
        const Character after = draft.current();
        const int end = steps.index();
        steps.setIndex(start);
        QCOMPARE(draft.current(), before);
        steps.setIndex(end);
        QCOMPARE(draft.current(), after);
    }

    /// One that asks for a path or a password could reach outside the test's folder.
    static bool reachesOutside(const QDialog &dialog)
    {
        return dialog.inherits("QFileDialog")
               || std::ranges::any_of(
                   dialog.findChildren<QPushButton *>(),
                   [](QPushButton *button) { return button->text().startsWith("Browse"); })
               || std::ranges::any_of(dialog.findChildren<QLineEdit *>(), [](QLineEdit *line) {
                      return line->echoMode() == QLineEdit::Password;
                  });
    }
    void answerWhatIsOpen()
    {
        auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
        if (QWidget *popup = QApplication::activePopupWidget()) {
            popup->close();
        } else if (dialog && !dialog->inherits("QProgressDialog")) {
            auto *button = anyInView<QPushButton>(dialog->findChild<QDialogButtonBox *>());
            if (!button || reachesOutside(*dialog)) {
                dialog->reject();
            } else if (auto *line = below(3) > 0 ? anyInView<QLineEdit>(dialog) : nullptr) {
                line->selectAll();
                QTest::keyClicks(line, anyText());
                connect(dialog, &QDialog::accepted, this, &TestStress::countFilledDialog,
                        Qt::UniqueConnection);
                QTest::keyClick(line, Qt::Key_Return);
            } else {
                button->click();
            }
        }
    }
    void countFilledDialog() { ++m_filledDialogs; }

    void verifyContentIsUndoneRedoneAndSaved()
    {
        project().endTrial();
        QUndoStack &steps = *project().undoStack();
        const int reached = steps.index();
        const Content edited = content();
        m_edits += reached;
        steps.setIndex(0);
        for (const RecordKey &record : changedRecords(content(), m_original))
            QFAIL(qPrintable("Undo did not put back " + project().nameOf(record)));
        steps.setIndex(reached);
        QVERIFY(changedRecords(content(), edited).empty());
        project().saveContent();
        const Content reopened = ProjectFolder(project().path()).content();
        for (const Problem &problem : reopened.unreadable)
            QFAIL(problem.text().c_str());
        for (const RecordKey &record : changedRecords(reopened, edited))
            QFAIL(qPrintable(project().path() + " lost part of " + project().nameOf(record)));
    }

    void verifyCharacterIsSaved(CharacterDraft &draft)
    {
        draft.endTrial();
        const Character edited = draft.current();
        try {
            project().roster().save(draft, {});
        } catch (const Error &) { // such as a name that is taken
            QCOMPARE(draft.current(), edited);
            return;
        }
        QCOMPARE(CharacterStore(project().path()).load(qs(edited.id)), edited);
        ++m_savedCharacters;
    }

    /// Whatever was done is all undone and redone, and what is saved opens again.
    void verifyNothingIsLost()
    {
        m_editor->window().setFocus();
        verifyContentIsUndoneRedoneAndSaved();
        for (CharacterDraft *draft : project().roster().modifiedDrafts())
            verifyCharacterIsSaved(*draft);
        CharacterStore store(project().path());
        for (const CharacterSummary &character : store.list())
            QCOMPARE(store.load(qs(character.id)).name, character.name);
    }

    void takeAStep()
    {
        const int choice = below(100);
        if (choice < 12) {
            openAnything();
        } else if (choice < 17) {
            startABatch();
        } else if (choice < 23) {
            editACharacter();
        } else if (choice < 40) {
            workACell();
        } else if (choice < 66) {
            workAField();
        } else if (choice < 75) {
            key(below(3) == 0 ? Qt::Key_Y : Qt::Key_Z, Qt::ControlModifier);
        } else if (choice < 81) {
            key(below(3) == 0 ? Qt::Key_S : Qt::Key_W, Qt::ControlModifier);
        } else if (choice < 84) {
            verifyNothingIsLost();
        } else if (choice < 97) {
            runACommand();
        } else {
            if (below(3) > 0)
                verifyNothingIsLost();
            m_editor->window().openProject(anyOf(m_projects));
            if (project().undoStack()->count() == 0)
                m_original = content();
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
            if (project().undoStack()->count() == 0)
                m_original = content();
            takeAStep();
        }
        verifyNothingIsLost();
        qInfo("%d edits checked, %d characters saved, %d dialogs filled in, %d batches started",
              m_edits, m_savedCharacters, m_filledDialogs, m_batches);
        QVERIFY(m_edits > 0 && m_savedCharacters > 0 && m_filledDialogs > 0 && m_batches > 0);
        m_editor.reset();
        QThreadPool::globalInstance()->waitForDone();
    }
};

SKILLWRIGHT_TEST(TestStress)

#include "tst_stress.moc"
