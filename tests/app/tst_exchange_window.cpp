#include "engine/skills/unsent.h"
#include "models/editing/roster.h"
#include "models/game/arrivals.h"
#include "tests/app/window_test.h"
#include "tests/support/sample.h"

#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>

using namespace skillwright;
using namespace skillwright::testing;

class TestExchangeWindow : public WindowTest
{
    Q_OBJECT

    void readIra(const QString &curr, const std::function<void()> &inPreview)
    {
        m_editor->withDialog(
            [&] { m_editor->goTo("read from the game"); },
            [&] {
                QCoreApplication::processEvents();
                paste("Attribute Ira/skills [category=None]:\n\n{'Juggling': {'current': " + curr
                      + ", 'st': 4, 'max': 15}}");
                m_editor->thenInNextDialog([&] {
                    inPreview();
                    m_editor->clickButton("Import");
                });
                m_editor->clickButton("Read");
            });
    }

private Q_SLOTS:
    void init()
    {
        startAfresh();
        openSample();
    }

    void aPastedStaffSheetIsShownThenImportedAsOneStep()
    {
        m_editor->withDialog([&] { press(Qt::Key_I, Qt::ControlModifier); },
                             [&] {
                                 m_editor->find<QPlainTextEdit>("The table")->setFocus();
                                 paste("Skill    Curr   St   Max  GoOn\nKick      4.0  4.0  15.0  "
                                       "14.0\n. Leap    0.0  3.0  12.0\n");
                                 QTRY_VERIFY(m_editor->find("Template's name"));
                                 m_editor->fill("Template's name", "Acrobat");
                                 QTRY_COMPARE(m_editor->cell("As it is understood", "Acrobat", 1),
                                              "Kick");
                                 QVERIFY(!project().isContentModified());
                                 m_editor->clickButton("Import");
                             });
        QCOMPARE(outline(project().content().classes.find("acrobat")->skills), "kick .leap");
        project().undoStack()->undo();
        QVERIFY(!project().isContentModified());
    }

    void aCharacterIsReadChangedSentAndReadAgain()
    {
        const RecordKey experiment = project().create(RecordKind::Class, "Jester");
        readIra("4.5", [&] { QCOMPARE(m_editor->cell("Details", "Juggling", 1), "4.5"); });
        QVERIFY(project().modifiedRecords() == std::set{experiment});
        QCOMPARE(project().saved().project.game.keys.of(Field::Curr), "current");
        QVERIFY(project().saved().skills.contains("juggling"));

        CharacterStore(m_folder->path()).update("Ira", [](Character &ira) {
            ira.skills[0].curr = 9.0_h;
        });
        readIra("4.7", [&] {
            QCOMPARE(m_editor->cell("Characters", "Ira", 1), "unchanged, conflicts: 1");
            m_editor->choose("In a conflict",
                             "Keep staff's values, and send them with the next patch");
        });
        m_editor->withDialog(
            [&] { m_editor->goTo("send to the game"); },
            [&] {
                QCOMPARE(m_editor->cell("Changes", "Juggling: Curr", 1), "4.7");
                m_editor->clickButton("Copy the Lines");
                QVERIFY(QApplication::clipboard()->text().startsWith("skillwright "));
                m_editor->clickButton("Take the Answer");
                VERIFY_CONTAINS(m_editor->label("Error"), "has no receipt");
                QVERIFY(hasUnsentChanges(project().roster().current("Ira")));
                const std::string patch =
                    QApplication::clipboard()->text().section(' ', 1, 1).toStdString();
                m_editor->find("The game's answer")->setFocus();
                paste("Skillwright: Ira: applied. Receipt "
                      + qs(receiptFor(patch, project().roster().current("Ira").id)) + '.');
                m_editor->clickButton("Take the Answer");
            });
        QVERIFY(!hasUnsentChanges(project().roster().current("Ira")));
        QCOMPARE(project().roster().current("Ira").skills[0].curr, 9.0_h);
    }
};

SKILLWRIGHT_TEST(TestExchangeWindow)
#include "tst_exchange_window.moc"
