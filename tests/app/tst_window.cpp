#include "models/editing/roster.h"
#include "models/items/skill_tree_model.h"
#include "models/storage/files.h"
#include "tests/app/window_test.h"
#include "tests/support/sample.h"
#include "widgets/ranks/ladder_view.h"
#include "widgets/shell/page_tabs.h"
#include "widgets/shell/workspace.h"

using namespace skillwright;
using namespace skillwright::testing;

namespace {
using Column = SkillTreeModel::Column;
constexpr auto tree = "Skill tree";
constexpr auto preview = "Merged skill tree";
constexpr auto control = Qt::ControlModifier;
} // namespace

class TestWindow : public WindowTest
{
    Q_OBJECT

    void createTarn()
    {
        m_editor->withDialog([] { press(Qt::Key_N, control); },
                             [&] {
                                 m_editor->choose("Class", "Ranger");
                                 enter("Tarn");
                             });
    }

private Q_SLOTS:
    void init()
    {
        startAfresh();
        openSample();
    }

    void aNewProjectTakesATableAndPreviewsIt()
    {
        m_editor.emplace(QString());
        m_editor->withDialog([&] { m_editor->clickButton("New project"); },
                             [&] {
                                 m_editor->fill("Folder", m_folder->filePath("guilds"));
                                 m_editor->clickButton("Create");
                             });
        const QString table = m_folder->filePath("guilds.csv");
        Files::write(table, "guild,skill,parent,st,max,goon\nRanger,sneak,,5,12,9\nAssassin,sneak,,"
                            "3,18,10\nAssassin,hide,sneak,4,15,\n");
        for (const char *kind : {"Subclasses", "Classes"}) {
            m_editor->withDialog([] { press(Qt::Key_I, control); },
                                 [&] {
                                     m_editor->fill("File", table);
                                     QTRY_VERIFY(m_editor->find("Import as"));
                                     m_editor->choose("Import as", kind);
                                     m_editor->clickButton("Import");
                                 });
        }
        m_editor->choose("Subclass", "Assassin");
        QCOMPARE(m_editor->cell(preview, "sneak", Column::St), "5.0");
        QCOMPARE(m_editor->cell(preview, "sneak", Column::Max), "18.0");
        m_editor->clickCell(preview, "hide", Column::Max);
        QCOMPARE(m_editor->window().workspace()->tabs().currentPage()->key(),
                 (RecordKey{RecordKind::Subclass, "assassin"}));
        enter("16");
        QCOMPARE(m_editor->cell(preview, "hide", Column::Max), "16.0");
    }

    void aBranchIsStartedFromACellThatIsBeingTyped()
    {
        m_editor->goTo("Ranger");
        m_editor->clickCell(tree, "Archery", Column::Max);
        type("17");
        press(Qt::Key_Return, control);
        QTRY_VERIFY(m_editor->find("Skill name")->hasFocus());
        enter("Juggling");
        const SkillTree &skills = content().classes.find("ranger")->skills;
        QCOMPARE(skills.find("archery")->values.max, 17.0_h);
        QCOMPARE(skills.parentOf(skills.positionOf("juggling")), skills.positionOf("archery"));
    }

    void aSwapStartsOnTheNewSkillAndEndsOnItsRow()
    {
        createTarn();
        m_editor->clickCell(tree, "Archery", Column::Name);
        m_editor->withDialog([] { press(Qt::Key_X, control | Qt::ShiftModifier); },
                             [] { enter("slash"); });
        QCOMPARE(m_editor->cell(tree, "Archery", Column::Name), "");
        QCOMPARE(m_editor->find<QTreeView>(tree)->currentIndex().data(), "Slashing");
    }

    void aFighterIsCalledAfterItsStoredCharacter()
    {
        createTarn();
        m_editor->withDialog([&] { m_editor->goTo("new scenario"); }, [] { enter("Test"); });
        m_editor->choose("/sides/0/fighters/0/character", "Tarn");
        QCOMPARE(m_editor->cell("Sides and fighters", "Tarn", 0), "Tarn");
    }

    void thePreviewFollowsEachKeyButOnlyACommitEdits()
    {
        m_editor->goTo("Ranger");
        m_editor->clickCell(tree, "Archery", Column::Max);
        type("17");
        QCOMPARE(m_editor->cell(preview, "Archery", Column::Max), "17.0");
        QVERIFY(!m_editor->window().isWindowModified());
        press(Qt::Key_Escape);
        QTRY_COMPARE(m_editor->cell(preview, "Archery", Column::Max), "15.0");
        enter("1o");
        QTRY_COMPARE(m_editor->label("Message"), "'1o' is not a number");
        type("17");
        press(Qt::Key_S, control);
        QCOMPARE(
            ProjectFolder(m_folder->path()).content().classes.find("ranger")->skills[0].values.max,
            17.0_h);
    }

    void aTreeIsBuiltByKeyboardAlone()
    {
        m_editor->withDialog([&] { m_editor->clickButton("New class"); }, [] { enter("Scout"); });
        press(Qt::Key_Return);
        enter("arch");
        for (const char *value : {"5", "16"}) {
            type(value);
            press(Qt::Key_Tab);
        }
        enter("12");
        press(Qt::Key_Return, control);
        enter("Trick Shot");
        press(Qt::Key_Return);
        enter("kick");
        press(Qt::Key_Right, Qt::AltModifier);
        const SkillTree built = content().classes.find("scout")->skills;
        QCOMPARE(outline(built), "archery .trick_shot ..kick");
        QCOMPARE(built[0].values, (SkillValues{5.0_h, 16.0_h, 12.0_h}));
        press(Qt::Key_A, control);
        enter("2");
        QCOMPARE(m_editor->cell(tree, "Trick Shot", Column::St), "2.0");
        QCOMPARE(project().undoStack()->undoText(), "Set St of 3 Skills in Scout");
    }

    void loweringAGoOnBranchesAndUndoes()
    {
        createTarn();
        m_editor->clickCell(tree, "Archery", Column::GoOn);
        type("4");
        QCOMPARE(m_editor->label("Message"), "Will branch: Throw, Fletchery");
        QCOMPARE(m_editor->cell(tree, "Throw", Column::Curr), "0.0");
        press(Qt::Key_Return);
        QTRY_COMPARE(m_editor->cell(tree, "Throw", Column::Curr), "4.0");
        press(Qt::Key_Z, control);
        QCOMPARE(m_editor->cell(tree, "Throw", Column::Curr), "0.0");
        QVERIFY(!m_editor->window().isWindowModified());

        press(Qt::Key_Y, control);
        m_editor->withDialog([] { press(Qt::Key_S, control); },
                             [&] {
                                 QCOMPARE(m_editor->cell("Changes", "Archery: GoOn", 1), "14.0");
                                 QCOMPARE(m_editor->cell("Changes", "Fletchery: Curr", 2), "3.0");
                                 m_editor->clickButton("Save");
                             });
        QVERIFY(m_editor->window().close());
        m_editor.emplace(m_folder->path());
        press(Qt::Key_PageDown, control); // its tab is back, beside the overview
        QCOMPARE(m_editor->cell(tree, "Throw", Column::Curr), "4.0");
    }

    void savingKeepsWhatThePlayerGainedMeanwhile()
    {
        createTarn();
        m_editor->clickCell(tree, "Kick", Column::Max);
        enter("12");
        CharacterStore(m_folder->path()).update("Tarn", [](Character &tarn) {
            tarn.skills[0].curr = 4.1_h;
        });
        m_editor->withDialog([] { press(Qt::Key_S, control); },
                             [&] { m_editor->clickButton("Save"); });
        const SkillTree stored = CharacterStore(m_folder->path()).load("Tarn").skills;
        QCOMPARE(stored.currOf("archery"), 4.1_h);
        QCOMPARE(stored.find("kick")->values.max, 12.0_h);
    }

    void nothingIsLostWithoutAQuestion()
    {
        createTarn();
        m_editor->clickCell(tree, "Kick", Column::Curr);
        type("7");
        m_editor->withDialog([] { press(Qt::Key_W, control); },
                             [&] { m_editor->clickButton("Cancel"); });
        m_editor->withDialog([&] { m_editor->window().close(); },
                             [&] { m_editor->clickButton("Cancel"); });
        QCOMPARE(m_editor->cell(tree, "Kick", Column::Curr), "7.0");
    }

    void aProblemLeadsToItsCause()
    {
        m_editor->goTo("Rules");
        m_editor->fill("/rules/die", "1");
        m_editor->goTo("Ranger");
        m_editor->clickCell(tree, "Hunt", Column::GoOn);
        enter("16");
        press(Qt::Key_W, control);
        press(Qt::Key_2, Qt::AltModifier);
        QTRY_COMPARE(m_editor->cell("Problems", "Warning", 2),
                     "GoOn 16.0 is above Max 12.0, so Listen can never branch");
        m_editor->clickCell("Problems", "Warning", 1);
        enter("9");
        m_editor->clickCell("Problems", "Error", 1);
        enter("20");
        QTRY_VERIFY(project().problems().empty());
    }

    void recordsAreDuplicatedEditedAndUndoneAway()
    {
        m_editor->goTo("Jerkin");
        press(Qt::Key_D, control);
        m_editor->fill("/name", "<b>Spiked</b> & Co");
        m_editor->clickButton("/weapon");
        m_editor->fill("/weapon/damage", "1d4");
        m_editor->choose("/weapon/skill", "Kick");
        QCOMPARE(content().items.find("jerkin_copy")->weapon, (Weapon{"kick", "1d4"}));
        QCOMPARE(m_editor->window().workspace()->tabs().tabText(2), "<b>Spiked</b> && Co *");
        project().undoStack()->setIndex(0);
        QCOMPARE(m_editor->window().workspace()->tabs().count(), 2);
    }

    void draggingAMaxMovesTheThresholds()
    {
        m_editor->goTo("Ranks");
        m_editor->clickCell("Rank thresholds", "Kick", 0);
        auto *ladder = m_editor->find<LadderView>("Rank ladder");
        const QPoint rangersMax = ladder->handleAt(4).toPoint();
        QTest::mousePress(ladder, Qt::LeftButton, {}, ladder->handleAt(5).toPoint());
        QTest::mouseMove(ladder, rangersMax);
        QCOMPARE(m_editor->cell("Rank thresholds", "Kick", 6), "8");
        QVERIFY(!project().isModified());
        QTest::mouseRelease(ladder, Qt::LeftButton, {}, rangersMax);
        QCOMPARE(content().classes.find("warrior")->skills[0].values.max, 9.0_h);
    }

    void aFightIsComposedRunAndStepped()
    {
        m_editor->withDialog([&] { m_editor->clickButton("New scenario"); }, [] { enter("Test"); });
        m_editor->clickCell("Sides and fighters", "Red fighter", 0);
        m_editor->clickButton("Set a skill");
        m_editor->choose("/sides/0/fighters/0/skills/0/key", "Slashing");
        m_editor->fill("/sides/0/fighters/0/skills/0/value", "20");
        m_editor->clickButton("Add item");
        m_editor->choose("/sides/0/fighters/0/equipment/0", "Sabre");
        QTRY_COMPARE(m_editor->label("Outcome"), "Red wins in 5 rounds");
        press(Qt::Key_F10);
        QCOMPARE(m_editor->label("Place in the fight"), "Round 1, event 1 of 10");
        VERIFY_CONTAINS(m_editor->cell("Fight log", "1", 3),
                        "Red fighter's slash wounds Blue fighter's");
        QTRY_VERIFY(m_editor->label("Odds").startsWith("Red wins 100.0%"));
        m_editor->fill("Seed", "lots");
        VERIFY_CONTAINS(m_editor->label("Error"), "not 'lots'");
    }

    void aRequestShowsItsConsequenceAndIsRevertedFromTheHistory()
    {
        createTarn();
        m_editor->clickCell(tree, "Hunt", Column::Name);
        m_editor->withDialog([] { press(Qt::Key_B, control | Qt::ShiftModifier); },
                             [&] {
                                 QCOMPARE(m_editor->label("Consequence"),
                                          "Listen, Sneak will branch.");
                                 press(Qt::Key_Return);
                             });
        m_editor->withDialog([] { press(Qt::Key_S, control); }, [] { enter("Asked nicely"); });
        press(Qt::Key_3, control);
        QCOMPARE(m_editor->cell("History", "2", 4), "Asked nicely");
        m_editor->withDialog([&] { m_editor->clickButton(QStringLiteral(u"Revert\u2026")); },
                             [] { press(Qt::Key_Return); });
        press(Qt::Key_1, control);
        QCOMPARE(m_editor->cell(tree, "Sneak", Column::Curr), "0.0");
    }

    void oneValueOfASaveIsRevertedAlone()
    {
        createTarn();
        m_editor->clickCell(tree, "Archery", Column::Max);
        enter("17");
        m_editor->clickCell(tree, "Hunt", Column::Max);
        enter("19");
        m_editor->withDialog([] { press(Qt::Key_S, control); }, [] { enter("Two requests"); });
        press(Qt::Key_3, control);
        m_editor->clickCell("Changes", "Archery: Max", 0);
        m_editor->withDialog(
            [&] { m_editor->clickButton(QStringLiteral(u"Revert Selected\u2026")); },
            [] { press(Qt::Key_Return); });
        press(Qt::Key_1, control);
        QCOMPARE(m_editor->cell(tree, "Archery", Column::Max), "15.0");
        QCOMPARE(m_editor->cell(tree, "Hunt", Column::Max), "19.0");
    }

    void savingACharacterTakesOnlyTheContentThatItNeeds()
    {
        createTarn();
        project().create(RecordKind::Skill, "Juggling");
        m_editor->clickCell(tree, "Archery", Column::Max);
        enter("17");
        m_editor->withDialog([] { press(Qt::Key_S, control); }, [] { enter("Higher"); });
        QVERIFY(project().isContentModified());
        m_editor->clickCell(tree, "Archery", Column::Max);
        enter("Juggling"); // a letter in a number's cell begins a new skill
        m_editor->withDialog([] { press(Qt::Key_S, control); }, [] { enter("Taught"); });
        QVERIFY(project().saved().skills.contains("juggling"));
        QVERIFY(CharacterStore(m_folder->path()).load("Tarn").skills.find("juggling"));
    }

    void aCharacterFallsBehindAndIsUpdated()
    {
        createTarn();
        Content pulled = content();
        pulled.classes.update("ranger",
                              [](Template &ranger) { ranger.skills[0].values.max = 17.0_h; });
        ProjectFolder(m_folder->path()).save(pulled);
        QTRY_COMPARE(m_editor->cell(tree, "Archery", Column::Origin), "Behind");
        m_editor->withDialog([] { press(Qt::Key_U, control); },
                             [&] { m_editor->clickButton("Take What Is Ticked"); });
        QCOMPARE(m_editor->cell(tree, "Archery", Column::Max), "17.0");
        QCOMPARE(m_editor->cell(tree, "Archery", Column::Origin), "Matches");
    }

    void someoneElsesSaveDoesNotWidenABulkEdit()
    {
        createTarn();
        press(Qt::Key_F, control);
        press(Qt::Key_Down);
        CharacterStore(m_folder->path()).add({.name = "Amos"});
        QTRY_COMPARE(m_editor->label("Count"), "Found: 2. The buttons act on the 1 selected.");
    }

    void theSandboxChangesNothingUntilItIsKept()
    {
        createTarn();
        press(Qt::Key_4, control);
        for (const char *act : {"Fail", "Fail", "Wait", "Succeed"})
            m_editor->clickButton(act);
        QVERIFY(!m_editor->window().isWindowModified());
        m_editor->clickButton("Keep the Result");
        QCOMPARE(project().roster().current("Tarn").skills[0].curr, 4.3_h);
    }

    void aDamagedDatabaseIsListedAndRanksStillShow()
    {
        Files::write(m_folder->filePath("characters.db"), std::string(999, 'x'));
        m_editor.emplace(m_folder->path());
        m_editor->goTo("Ranks");
        QTRY_COMPARE(m_editor->cell("Problems", "Error", 1), "characters.db");
        QCOMPARE(m_editor->cell("Rank thresholds", "Kick", 6), "16");
    }

    void typingIsCommittedBeforeAListButtonActs()
    {
        m_editor->goTo("Jerkin");
        m_editor->find("/armour/1/value")->setFocus();
        press(Qt::Key_A, control);
        type("9");
        m_editor->clickButton("/armour/0:remove");
        QCOMPARE(content().items.find("jerkin")->armour, (OrderedMap<int>{{"piercing", 9}}));
    }

    void aBrokenFileIsListedAndTheRestOpens()
    {
        Files::write(m_folder->filePath("classes/ranger.json"), "{,");
        m_editor.emplace(m_folder->path());
        QTRY_COMPARE(m_editor->cell("Problems", "Error", 1), "classes/ranger.json");
        m_editor->goTo("Warrior");
        QCOMPARE(m_editor->cell(tree, "Kick", Column::Max), "18.0");
    }
};

SKILLWRIGHT_TEST(TestWindow)
#include "tst_window.moc"
