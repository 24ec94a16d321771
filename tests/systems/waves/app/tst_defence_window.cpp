#include "models/editing/roster.h"
#include "models/fights/fight_session.h"
#include "models/names.h"
#include "systems/battlefield/widgets/map_view.h"
#include "systems/upgrades/widgets/card_grid.h"
#include "systems/waves/engine/wave_events.h"
#include "systems/waves/engine/waves.h"
#include "tests/app/window_test.h"
#include "tests/systems/waves/support/defence.h"
#include "widgets/shell/pages.h"

#include <QCheckBox>

using namespace skillwright;
using namespace skillwright::testing;

class TestDefenceWindow : public WindowTest
{
    Q_OBJECT

    const Siege &ford() const { return content().scenarios.find("the_ford")->parts.get<Siege>(); }
    Character stored(const QString &name) { return project().roster().store().load(name); }
    void openExample(const QString &page) { WindowTest::openExample("defence", page); }
    void clickCard(const QString &title)
    {
        auto *cards = m_editor->find<CardGrid>("Everyone");
        for (int column = 0; column < cards->model()->columnCount(); ++column) {
            for (const QModelIndex &card :
                 cards->model()->match(cards->model()->index(0, column), Qt::DisplayRole, title)) {
                QTest::mouseClick(cards->viewport(), Qt::LeftButton, {},
                                  cards->visualRect(card).center());
                return;
            }
        }
        QFAIL(qPrintable(title));
    }

private Q_SLOTS:

    void nothingShowsUntilItIsSwitchedOn()
    {
        openSample();
        QVERIFY(!canOpen(project(), {RecordKind::Project, "party_screen"}));
        m_editor->goTo("Rule Systems");
        m_editor->find<QCheckBox>("/rules/systems:waves")->click();
        QVERIFY(content().rules().has(upgradesSystem) && Names::allProblems(content()).empty());
        QVERIFY(canOpen(project(), {RecordKind::Project, "party_screen"}));
    }

    void theExampleIsSoundAndPassesItsChecks()
    {
        openExample("The Ford");
        verifyIsSoundAndPassesItsChecks();
    }

    void aNodeIsGatedInTheTable()
    {
        openExample("Archer");
        m_editor->clickCell("Point-buy tree", "Far Sight", 2);
        type("6");
        press(Qt::Key_Return);
        QCOMPARE(content().classes.find("archer")->parts.get<UpgradeTemplate>().nodes.at(1).level,
                 6);
        m_editor->clickCell("Point-buy tree", "Far Sight", 0);
        VERIFY_CONTAINS(m_editor->label("About the node"),
                        "at level 6 with 4 points in all, is 3 in Shot");
    }

    void aHireIsPaidForAndUndone()
    {
        openExample("Party Screen");
        const QString before = m_editor->label("Purse");
        clickCard("+ Hire");
        QTRY_VERIFY(m_editor->label("Purse").contains("8 members"));
        QVERIFY(stored("Knight").parts.get<Career>().isHire);
        press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(m_editor->label("Purse"), before);
    }

    void gearIsTakenFromThePackAndWorn()
    {
        openExample("Party Screen");
        m_editor->clickButton("Equip");
        clickCard("Bram");
        QCOMPARE(m_editor->cell("Gear", "Yew Stave", 0), "");
        m_editor->clickCell("Gear", "Arming Sword", 0);
        m_editor->clickButton("Wear");
        QCOMPARE(stored("Bram").equipment.back(), "arming_sword");
        QTRY_COMPARE(m_editor->cell("Gear", "Arming Sword", 3), "worn");
    }

    void anOrderByHandGoesIntoThePlan()
    {
        openExample("The Ford");
        QTRY_VERIFY(session().fight());
        m_editor->clickButton("Play");
        m_editor->clickButton("Clear All Orders");
        QTRY_VERIFY(newsOf(session().fight()->log, WaveEventKind::Summoned).empty());
        m_editor->clickCell("Defenders", "Archer", 0);
        auto *map = m_editor->find<MapView>("Defence map");
        QTest::mouseClick(map, Qt::LeftButton, {}, map->centreOf(squareNamed("C2")));
        QVERIFY(ford().plan.empty());
        VERIFY_CONTAINS(m_editor->label("Hint"), "cannot be done");
        QTest::mouseClick(map, Qt::LeftButton, {}, map->centreOf(squareNamed("D3")));
        QCOMPARE(ford().plan.at(0).at, squareNamed("D3"));
        QTRY_VERIFY(m_editor->label("Energy and lives").startsWith("Energy 18"));
    }

    void aSpellIsSeenToBeAimedAndCanBePutDown()
    {
        openExample("The Ford");
        QTRY_VERIFY(session().fight());
        m_editor->clickButton("Play");
        m_editor->clickButton("Clear All Orders");
        QTRY_VERIFY(newsOf(session().fight()->log, WaveEventKind::Summoned).empty());
        const auto pressed = [this] {
            QStringList spells;
            for (const QAction *action : m_editor->window().findChildren<QAction *>()) {
                if (action->isChecked()
                    && action->text().contains(QRegularExpression("^(Lightning|Gale) ")))
                    spells << action->text();
            }
            return spells;
        };
        m_editor->clickButton("Gale (20)");
        m_editor->clickButton("Lightning (25)");
        QCOMPARE(pressed(), QStringList{"Lightning (25)"});
        m_editor->clickButton("Lightning (25)");
        QCOMPARE(pressed(), QStringList());

        m_editor->clickCell("Defenders", "Archer", 0);
        auto *map = m_editor->find<MapView>("Defence map");
        QTest::mouseClick(map, Qt::LeftButton, {}, map->centreOf(squareNamed("D3")));
        QCOMPARE(ford().plan.at(0).kind, DirectiveKind::Summon);
    }

    void energyAndLivesAreSetBesideTheMap()
    {
        openExample("The Ford");
        m_editor->clickButton("Lay Out");
        m_editor->fill("Energy at the start", "75");
        m_editor->fill("Lives at the start", "9");
        QCOMPARE(std::pair(ford().energy, ford().lives), std::pair(75, 9));
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(std::pair(ford().energy, ford().lives), std::pair(75, 3));
    }

    void fewAreComparedWithMany()
    {
        openExample("Two Gates");
        press(Qt::Key_9, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->label("Verdict").contains("more often"), patience);
    }
};

SKILLWRIGHT_TEST(TestDefenceWindow)

#include "tst_defence_window.moc"
