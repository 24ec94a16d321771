#include "engine/characters/new_character.h"
#include "engine/skills/merge.h"
#include "models/editing/roster.h"
#include "models/exchange/help_files.h"
#include "models/exchange/html_report.h"
#include "tests/app/window_test.h"
#include "tests/support/sample.h"
#include "widgets/common/pictures.h"
#include "widgets/tree/tree_views.h"

#include <QApplication>
#include <QDockWidget>
#include <QListWidget>
#include <QSvgRenderer>
#include <QTableView>

using namespace skillwright;
using namespace skillwright::testing;

class TestDesignWindow : public WindowTest
{
    Q_OBJECT

    using Column = SkillTreeModel::Column;
    static constexpr auto control = Qt::ControlModifier;

    const SkillTree &ranger() const { return content().classes.find("ranger")->skills; }
    /// With Archery 11, which is Advanced while the ceiling is 16.
    void addTarn()
    {
        Character tarn = makeCharacter(content(), {"ranger"}, "Tarn");
        tarn.skills[0].curr = 11.0_h;
        tarn.equipment = {"bow"};
        project().roster().add(tarn);
    }

private Q_SLOTS:
    void init()
    {
        startAfresh();
        openSample();
    }

    void theRippleFollowsTypingAndIsReviewedBeforeASave()
    {
        addTarn();
        m_editor->goTo("Ranger");
        m_editor->clickCell("Skill tree", "Archery", Column::Max);
        type("17");
        QTRY_VERIFY(m_editor->label("Summary of the ripple").contains("1 character drops a rank"));
        const QAbstractItemModel *ripple = m_editor->find<QTreeView>("Rank ripple")->model();
        QCOMPARE(ripple->index(1, 3).data(), "-3");
        QCOMPARE(ripple->index(1, 4).data(), "Tarn");
        m_editor->withDialog(
            [] { press(Qt::Key_S, control); },
            [&] {
                QCOMPARE(m_editor->find<QListWidget>("Pending changes")->item(0)->text(),
                         "Ranger: Archery Max 15.0 to 17.0; 1 character drops a rank");
                m_editor->clickButton("Save");
            });
        QVERIFY(!project().isModified());
        QTRY_VERIFY(!m_editor->window().findChild<QDockWidget *>("ripple")->isVisible());
        press(Qt::Key_3, Qt::AltModifier);
        QTRY_VERIFY(m_editor->label("Summary of the ripple").contains("No rank moves"));
    }

    void theGraphEditsInPlaceAndSharesItsSelection()
    {
        m_editor->goTo("Ranger");
        m_editor->clickCell("Skill tree", "Hunt", Column::Max);
        const SkillTreeModel &model = m_editor->find<SkillTreeView>("Skill tree")->treeModel();
        press(Qt::Key_G, control);
        auto *graph = m_editor->find<SkillGraphView>("Skill tree as a graph");
        enter("13");
        QCOMPARE(ranger().find("hunt")->values.max, 13.0_h);
        graph->zoomBy(0.7, {});
        // The edge into Throw stands for Archery's GoOn.
        QTest::mouseClick(graph->viewport(), Qt::LeftButton, {},
                          graph->visualRect(model.indexAt(1, Column::OpensAt)).center());
        enter("12");
        QCOMPARE(ranger()[0].values.goOn, 12.0_h);
        QTest::mouseClick(graph->viewport(), Qt::LeftButton, {},
                          graph->visualRect(model.indexAt(2)).center());
        press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(outline(ranger()), "archery .throw ..fletchery hunt .listen ..sneak kick");
        QCOMPARE(picturesOnOffer(&m_editor->window()).size(), 1);
        press(Qt::Key_G, control);
        QCOMPARE(m_editor->find<SkillTreeView>("Skill tree")->selectedPositions(), QList{2});
    }

    void theMatrixAnswersAQuestion()
    {
        m_editor->goTo("Combinations");
        m_editor->clickButton(QStringLiteral(u"Who can\u2026"));
        m_editor->choose("Rank of requirement 1", "reach Master in");
        m_editor->clickButton(QStringLiteral(u"Who can\u2026"));
        m_editor->choose("Skill of requirement 2", "Hide");
        QTRY_COMPARE(m_editor->label("Who can"), QStringLiteral(u"2 of 4 can (\u2713)."));
        auto *matrix = m_editor->find<QTableView>("Class by subclass");
        QVERIFY(QSvgRenderer(QByteArray::fromStdString(pictureOf(matrix).svg())).isValid());
        matrix->setCurrentIndex(matrix->model()->index(0, 1));
        matrix->setFocus();
        press(Qt::Key_Return);
        QCOMPARE(m_editor->cell("Side by side", "Throw", 1), "Archery 14.0");
        QCOMPARE(m_editor->cell("Side by side", "Throw", 4), "Archery 15.0");
    }

    void theGridBalancesASkillAcrossClasses()
    {
        m_editor->goTo("skill grid");
        QTRY_VERIFY(m_editor->find("Find a skill or a group"));
        m_editor->fill("Find a skill or a group", "kick");
        m_editor->find("Skill by template")->setFocus();
        press(Qt::Key_A, control);
        enter("10");
        m_editor->withDialog([] { press(Qt::Key_E, control); },
                             [&] {
                                 m_editor->fill("Scale to", "150");
                                 m_editor->clickButton("Apply");
                             });
        QCOMPARE(ranger().find("kick")->values.max, 15.0_h);
        QCOMPARE(content().classes.find("warrior")->skills.find("kick")->values.max, 15.0_h);
        QCOMPARE(project().undoStack()->count(), 2);
    }

    void aFindingIsSilencedWithAReason()
    {
        press(Qt::Key_F7);
        QTRY_COMPARE(m_editor->label("Tally"), "Findings: 5. Silenced: 0.");
        m_editor->clickCell("Findings", "Delayed branch", 0);
        m_editor->withDialog([&] { m_editor->clickButton(QStringLiteral(u"Silence\u2026")); },
                             [&] {
                                 press(Qt::Key_Return);
                                 VERIFY_CONTAINS(m_editor->label("Error"), "Give a reason");
                                 enter("Thieves are dabblers");
                             });
        QTRY_COMPARE(m_editor->label("Tally"), "Findings: 4. Silenced: 1.");
        press(Qt::Key_S, control);
        QCOMPARE(ProjectFolder(m_folder->path()).content().project.design.silenced,
                 (std::vector<Silence>{
                     {"merge_delays_branch", "subclass/thief", "Thieves are dabblers"}}));
    }

    void aSkillIsReplacedInOneStepAndThenOnCharacters()
    {
        addTarn();
        m_editor->goTo("Archery");
        m_editor->withDialog([] { press(Qt::Key_R, control | Qt::ShiftModifier); },
                             [&] {
                                 QTRY_COMPARE(m_editor->label("Count of uses"),
                                              "Uses in the project: 5. Stored characters: 1.");
                                 m_editor->choose("By", "Offense");
                                 m_editor->thenInNextDialog([] { press(Qt::Key_Return); });
                                 m_editor->clickButton("Replace");
                             });
        QCOMPARE(project().roster().current("Tarn").skills.currOf("offense"), 11.0_h);
        QCOMPARE(content().items.find("bow")->weapon->skill, "offense");
        project().undoStack()->undo();
        QVERIFY(!project().isModified());
    }

    void aStatIsRenamedInOneStepAndThenOnCharacters()
    {
        addTarn();
        const int strength = project().roster().current("Tarn").stats.valueOr("str", 0);
        m_editor->goTo("Rules");
        press(Qt::Key_Right);
        m_editor->find("/rules/stats/0/key")->setFocus();
        press(Qt::Key_A, control);
        type("might");
        m_editor->thenInNextDialog([] { press(Qt::Key_Return); });
        press(Qt::Key_Return);
        QTRY_COMPARE(project().roster().current("Tarn").stats.valueOr("might", 0), strength);
        QVERIFY(!project().roster().current("Tarn").stats.contains("str"));
        QVERIFY(content().classes.find("warrior")->stats.contains("might"));
        project().undoStack()->undo();
        QCOMPARE(content(), sampleContent());
        QVERIFY(project().saved().rules().stats.contains("might")); // Tarn has it
    }

    void aDeleteShowsWhatDependsOnIt()
    {
        addTarn();
        m_editor->goTo("Bow");
        m_editor->withDialog([&] { m_editor->goTo("edit delete"); },
                             [&] {
                                 QCOMPARE(m_editor->cell("Uses", "Scenario", 2),
                                          "in Tarn's equipment");
                                 QCOMPARE(m_editor->cell("Uses", "Character", 1), "Tarn");
                                 press(Qt::Key_Return); // a stray Enter deletes nothing
                                 press(Qt::Key_Escape);
                             });
        QVERIFY(content().items.contains("bow"));
    }

    void aFormulaCompletesAndShowsItsValue()
    {
        m_editor->goTo("Rules");
        press(Qt::Key_Right);
        m_editor->find("/rules/formulas/health")->setFocus();
        press(Qt::Key_A, control);
        type("2 *");
        VERIFY_CONTAINS(m_editor->label("/rules/formulas/health:note"), "ends too early");
        type(" arch");
        press(Qt::Key_Tab);
        QCOMPARE(m_editor->label("/rules/formulas/health:note"), "= 8 for a new Ranger");
        press(Qt::Key_Return);
        QCOMPARE(content().rules().formulas.health, "2 * skills.archery");
    }

    void growthIsShownForThePreviewedCombination()
    {
        m_editor->goTo("Ranger");
        m_editor->find<QTabWidget>("Sections")->setCurrentIndex(3);
        m_editor->choose("Case", "Best case");
        m_editor->clickButton("Table");
        QTRY_COMPARE(m_editor->cell("Time to grow, in figures", ". Throw", 1), "196 h");
        m_editor->choose("Subclass", "Thief");
        QTRY_COMPARE(m_editor->cell("Time to grow, in figures", ". Throw", 1), "216 h");
    }

    void namesStayTextInAllThatIsPublished()
    {
        Content game = sampleContent();
        game.skills.update("throw",
                           [](SkillDefinition &skill) { skill.name = "<script>*A*&[b](c)\x01"; });
        const QString html = qs(htmlReport(game));
        QVERIFY(!html.contains("<script") && html.contains("&lt;script&gt;*A*&amp;")
                && !html.contains("src="));
        const auto rangerFile = [&](HelpFiles::Options options) {
            return qs(*HelpFiles::of(game, "help", options).at(2).text);
        };
        VERIFY_CONTAINS(rangerFile({}), R"(  - \<script\>\*A\*\&\[b\](c))");
        VERIFY_CONTAINS(rangerFile({}), "- Kick: from Novice (2.0) up to Journeyman (9.0)");
        const QString ranksOnly = rangerFile({HelpFiles::Format::Text, false});
        VERIFY_CONTAINS(ranksOnly,
                        "Fletchery: from Novice up to Master. Branches from Archery during Master");
        QVERIFY(std::ranges::none_of(ranksOnly, [](QChar letter) { return letter.isDigit(); }));
    }
};

SKILLWRIGHT_TEST(TestDesignWindow)
#include "tst_design_window.moc"
