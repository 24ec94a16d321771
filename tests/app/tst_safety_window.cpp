#include "engine/characters/new_character.h"
#include "engine/skills/merge.h"
#include "models/editing/roster.h"
#include "models/storage/sqlite.h"
#include "tests/app/window_test.h"
#include "tests/support/sample.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>
#include <QTimer>

using namespace skillwright;
using namespace skillwright::testing;

/// What the window does when something could be lost.
class TestSafetyWindow : public WindowTest
{
    Q_OBJECT

    Character storedTarn() const { return CharacterStore(m_folder->path()).load("Tarn"); }

private Q_SLOTS:
    void init()
    {
        startAfresh();
        openSample();
        project().roster().add(makeCharacter(content(), {"ranger"}, "Tarn"));
    }

    void theLatestBackupIsRestored()
    {
        const Character before = storedTarn();
        m_editor->withDialog([&] { m_editor->goTo("back up"); }, [] { press(Qt::Key_Return); });
        project().roster().setDeleted(before.id, true, {});
        m_editor->withDialog([&] { m_editor->goTo("restore a backup"); },
                             [&] { m_editor->clickButton("Restore"); });
        QCOMPARE(storedTarn(), before);
        QCOMPARE(project().roster().current("Tarn"), before);
    }

    void deletingAStatInUseAsksFirst()
    {
        m_editor->goTo("Rules");
        press(Qt::Key_Right);
        m_editor->withDialog(
            [&] { m_editor->find<QAbstractButton>("/rules/stats/0:remove")->click(); },
            [&] {
                QCOMPARE(m_editor->cell("Uses", "Class", 1), "Warrior");
                press(Qt::Key_Escape);
            });
        QVERIFY(content().rules().stats.contains("str"));
    }

    void aSkillThatACharacterNamesIsSavedWithIt()
    {
        project().edit("Both", [](Content &edited) {
            edited.skills.put({.id = "juggling", .name = "Juggling"});
            edited.skills.put({.id = "idea", .name = "Idea"});
        });
        CharacterDraft &draft = project().roster().open(storedTarn().id);
        draft.edit("Learn", [](Character &tarn) {
            tarn.skills[std::ssize(tarn.skills) - 1].skill = "juggling";
        });
        project().roster().save(draft, {});
        const Content saved = ProjectFolder(m_folder->path()).content();
        QVERIFY(saved.skills.contains("juggling") && !saved.skills.contains("idea"));
    }

    void aSlotThatThrowsLeavesTheEditorRunning()
    {
        project().edit("Rename", [](Content &edited) { edited.project.name = "Unsaved"; });
        QTest::ignoreMessage(QtWarningMsg, "Uncaught: out of range");
        bool wasTold = false;
        m_editor->thenInNextDialog([&] {
            auto *message = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
            wasTold = (message->text() + message->informativeText()).contains("out of range");
            message->accept();
        });
        QTimer::singleShot(0, this, [] { throw std::out_of_range("out of range"); });
        QTRY_VERIFY(wasTold);
        QCOMPARE(content().project.name, "Unsaved");
    }

    /// The lock is held on the GUI thread, and a timer lets it go. So the save gets through only if
    /// that thread is free while it waits.
    void theWindowGoesOnWhileTheDatabaseIsLocked()
    {
        const Character tarn = project().roster().current("Tarn");
        CharacterDraft &draft = project().roster().open(tarn.id);
        draft.edit("Note", [](Character &edited) { edited.notes = "Tall"; });
        sql::Database other(m_folder->filePath("characters.db"));
        other.execute("BEGIN EXCLUSIVE");
        QCOMPARE(project().roster().current("Tarn").name, "Tarn");
        QTimer::singleShot(300, this, [&] { other.execute("ROLLBACK"); });
        project().roster().save(draft, {});
        QCOMPARE(storedTarn().notes, "Tall");
    }

    void editsOutlastADatabaseThatHasMoved()
    {
        const std::string id = storedTarn().id;
        m_editor->goTo("Tarn");
        project().roster().open(id).edit("Note", [](Character &tarn) { tarn.notes = "Tall"; });
        QVERIFY(QFile::rename(m_folder->filePath("characters.db"), m_folder->filePath("moved.db")));
        m_editor->withDialog([&] { m_editor->goTo("database location"); },
                             [&] {
                                 press(Qt::Key_A, Qt::ControlModifier);
                                 enter(m_folder->filePath("moved.db"));
                             });
        project().roster().save(project().roster().open(id), {});
        QCOMPARE(storedTarn().notes, "Tall");
    }
};

SKILLWRIGHT_TEST(TestSafetyWindow)
#include "tst_safety_window.moc"
