#include "engine/skills/bases.h"
#include "models/storage/files.h"
#include "models/workbooks/xlsx_writer.h"
#include "tests/app/window_test.h"
#include "tests/support/sample.h"

#include "models/editing/roster.h"
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QTableView>

using namespace skillwright;
using namespace skillwright::testing;

class TestTableWindow : public WindowTest
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        startAfresh();
        openSample();
    }

    void aWorkbookIsImportedByChoosingAndAnswering()
    {
        const QString path = m_folder->filePath("ours.xlsx");
        Files::write(
            path, asXlsx({{"Scout",
                           {{"Skill", "Goes up to"}, {{"Dualwield", "Master"}, {"Hunt", "60"}}}}}));
        m_editor->withDialog(
            [&] { press(Qt::Key_I, Qt::ControlModifier); },
            [&] {
                m_editor->fill("File", path);
                QTRY_VERIFY(m_editor->find<QComboBox>("Import as"));
                m_editor->choose("Import as", "Subclasses");
                QTRY_VERIFY(m_editor->find<QComboBox>("Meaning of Goes up to")
                            && m_editor->find<QComboBox>("Meaning of Goes up to")->findText("Max")
                                   > 0);
                m_editor->choose("Meaning of Goes up to", "Max");
                QTRY_VERIFY(m_editor->find("Master"));
                m_editor->fill("Master", "90");
                m_editor->fill("St, where it gives none", "10");
                m_editor->choose("Some values are above the die", "Convert from a d100 to a d20");
                QTRY_VERIFY(m_editor->find("Join Dualwield"));
                m_editor->find<QCheckBox>("Join Dualwield")->click();
                m_editor->clickButton("Import");
            });
        const SkillTree &tree = content().subclasses.find("scout")->skills;
        QCOMPARE(outline(tree), "dual_wield hunt");
        QCOMPARE(tree[0].values, (SkillValues{2.0_h, 18.0_h}));
        QCOMPARE(project().undoStack()->count(), 1);
    }

    void manySkillsAreTypedOverFilledAndPasted()
    {
        m_editor->goTo("skill table");
        m_editor->clickCell("Skills", "Archery", 1);
        press(Qt::Key_Down, Qt::ShiftModifier);
        enter("War");
        QCOMPARE(content().skills.find("defense")->group, "War");
        press(Qt::Key_Down, Qt::ShiftModifier);
        press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(content().skills.find("dual_wield")->group, "War");

        auto *view = m_editor->find<QTableView>("Skills");
        m_editor->clickCell("Skills", "Add a skill\u2026", 0);
        paste(QString("Swim\nClimb\n"));
        QCOMPARE(view->selectionModel()->selectedIndexes().size(), 2);
        QCOMPARE(view->currentIndex().data(), "Swim");
        QVERIFY(view->viewport()->rect().contains(view->visualRect(view->currentIndex())));

        m_editor->clickCell("Skills", "Add a skill\u2026", 0);
        enter("Row");
        type("Sail");
        press(Qt::Key_Tab);
        enter("Sea");
        QVERIFY(content().skills.contains("row"));
        QCOMPARE(content().skills.find("sail")->group, "Sea");

        // A click ends an edit, and the cursor is then where it was put.
        m_editor->clickCell("Skills", "Hunt", 1);
        type("Wild");
        m_editor->clickCell("Skills", "Kick", 1);
        QCOMPARE(content().skills.find("hunt")->group, "Wild");
        QCOMPARE(view->currentIndex().siblingAtColumn(0).data(), "Kick");

        press(Qt::Key_Down, Qt::ControlModifier | Qt::ShiftModifier);
        enter("Late");
        QCOMPARE(content().skills.find("kick")->group, "Late");
        QCOMPARE(content().skills.find("throw")->group, "Late");
        QCOMPARE(content().skills.find("hunt")->group, "Wild");
    }

    void aBaseIsMadeOverriddenAndReset()
    {
        project().duplicate({RecordKind::Class, "warrior"});
        m_editor->goTo("warrior copy");
        m_editor->withDialog([&] { m_editor->goTo("make a base"); },
                             [&] {
                                 m_editor->fill("Name of the base", "Arms");
                                 m_editor->find<QListWidget>("Templates")
                                     ->findItems("Warrior", Qt::MatchExactly)
                                     .at(0)
                                     ->setSelected(true);
                                 QCOMPARE(m_editor->cell("What they share", "Kick", 2), "18.0");
                                 m_editor->clickButton("Make the Base");
                             });
        m_editor->goTo("warrior copy");
        const Content before = content();
        m_editor->clickCell("Skill tree", "Parry", 3);
        enter("12");
        QCOMPARE(outline(content().classes.find("warrior_copy")->skills), "parry");
        QCOMPARE(m_editor->cell("Skill tree", "Parry", 10), "Overrides Arms");
        QCOMPARE(m_editor->cell("Skill tree", "Kick", 10), "Arms");
        press(Qt::Key_Backspace, Qt::ControlModifier);
        QCOMPARE(content(), before);
    }

    void aBarredPairingIsMadeOnlyIfStaffInsist()
    {
        project().edit("Bar", [](Content &edited) {
            edited.races.update("elf", [](Template &elf) { elf.notWith.classes = {"warrior"}; });
        });
        m_editor->withDialog([&] { press(Qt::Key_N, Qt::ControlModifier); },
                             [&] {
                                 m_editor->fill("Name", "Ira");
                                 m_editor->choose("Class", "Warrior");
                                 m_editor->choose("Race", "Elf");
                                 m_editor->clickButton("Create");
                                 VERIFY_CONTAINS(m_editor->label("Error"),
                                                 "Elf cannot be taken with Warrior");
                                 m_editor->find<QCheckBox>("Insist")->click();
                                 m_editor->clickButton("Create");
                             });
        QCOMPARE(project().roster().current("Ira").lineage.raceId, "elf");
    }

    void anotherDieIsPreviewedAndThenOneStep()
    {
        m_editor->withDialog([&] { m_editor->goTo("another die"); },
                             [&] {
                                 QTRY_COMPARE(
                                     m_editor->cell("What changes", "Rules: Die 20 to 100", 0),
                                     "Rules: Die 20 to 100");
                                 m_editor->clickButton("Convert");
                             });
        QCOMPARE(content().classes.find("ranger")->skills[0].values.max, 75.0_h);
        QCOMPARE(project().undoStack()->count(), 1);
    }
};

SKILLWRIGHT_TEST(TestTableWindow)
#include "tst_table_window.moc"
