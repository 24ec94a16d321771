#include "engine/core/lists.h"
#include "engine/narration/narration.h"
#include "engine/replays/replay.h"
#include "models/editing/form_model.h"
#include "models/exchange/fight_reports.h"
#include "models/exchange/roll_list.h"
#include "models/replays/replay_file.h"
#include "systems/battlefield/models/battle_edits.h"
#include "systems/battlefield/models/battle_scene.h"
#include "systems/grid/engine/order_pad.h"
#include "systems/grid/models/action_strip.h"
#include "systems/grid/models/grid_scene.h"
#include "tests/systems/grid/support/grid.h"

#include <QTemporaryDir>

#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

/// What the battlefield shows and edits.
class TestBattles : public QObject
{
    Q_OBJECT

    Content m_content;

    static std::string squaresOf(const std::vector<Order> &orders)
    {
        std::string text;
        for (const Order &order : orders)
            text += (order.kind == OrderKind::Move ? " " : " !") + nameOf(order.at);
        return text;
    }

private Q_SLOTS:
    void init() { m_content = gridSample(); }

    void onlyNamesakesShareTheirLetters()
    {
        QCOMPARE(lettersOf({"Aldric", "Alan", "Aaron", "Al", "Skeleton 2", "Spider 2", "Aldric"}),
                 (QStringList{"Al", "An", "Aa", "A2", "S2", "Sp", "Al"}));
    }

    void aReplayKeepsEveryEventAndTheOrdersGivenByHand()
    {
        const QTemporaryDir folder;
        QVERIFY(rc::check([&] {
            Encounter encounter = randomBattle();
            encounter.scenario.learning = false;
            const LoggedFight fight =
                logFight(encounter, {static_cast<std::uint64_t>(randomBelow(1000))});
            ReplayFile::write(folder.filePath("battle"), fight, "Sample");
            const Replay replay = ReplayFile::read(folder.filePath("battle"));
            RC_ASSERT(replay.fight.log == fight.log);
            RC_ASSERT(runFight(replay.fight.encounter, replay.fight.script) == fight.log);
        }));
    }

    void aCopiedBattleIsTheSameBattle()
    {
        QVERIFY(rc::check([&] {
            const LoggedFight fight =
                logFight(randomBattle(), {static_cast<std::uint64_t>(randomBelow(50))});
            RC_PRE(!fight.log.rolls.empty());
            const TypedFight copied =
                RollList::rebuild(fight.encounter, {99}, qs(transcript(fight, {})));
            RC_ASSERT(copied.spare == 0 && !copied.next);
            RC_ASSERT(!turningPoint(fight, logFight(fight.encounter, copied.script)));
        }));
    }

    void theStripHasEachActionOnceInTheOrderOfItsEvents()
    {
        QVERIFY(rc::check([] {
            const LoggedFight fight =
                logFight(randomBattle(), {static_cast<std::uint64_t>(randomBelow(1000))});
            for (int position = 0; position < countOf(fight.log.events);) {
                const int next = ActionStrip::stopFrom(fight, position, 1);
                RC_ASSERT(ActionStrip::stopFrom(fight, next, -1) == position);
                position = next;
                const ActionStrip strip(fight, position);
                int reached = strip.planned();
                for (const ActionStrip::Slot &slot : strip.slots())
                    RC_ASSERT(std::exchange(reached, slot.end) == slot.first);
                RC_ASSERT(!strip.caption(position).isEmpty());
                RC_ASSERT(sceneOf(fight, position).tokens.size()
                          == fight.encounter.fighters.size());
            }
        }));
    }

    void theMapMarksAnAreaADodgeAndFriendlyFire()
    {
        const LoggedFight fight = logFight(
            battle(m_content, {unitAt("A1", {"cast blast E5"}), busyAt("D5")}, {unitAt("F5")}),
            orderRolls({{20}}));
        const ActionStrip strip(fight, 1);
        QCOMPARE(strip.table().rows.at(0),
                 (QStringList{"10", "30\u22120\u221220", "U0", "Blast at E5"}));
        QCOMPARE(strip.outcomeOf(strip.slots().at(0)), "friendly fire");
        const std::vector<Mark> marks = sceneOf(fight, strip.slots().at(0).end).marks;
        QCOMPARE(std::ranges::count(marks, Mark::Kind::Area, &Mark::kind), 9);
        QCOMPARE(nameOf(std::ranges::find(marks, Mark::Kind::FriendlyFire, &Mark::kind)->at), "D5");
        QCOMPARE(std::ranges::find(marks, Mark::Kind::Dodge, &Mark::kind)->at.x, 6);
    }

    void aClickWalksAsFarAsItCanAndAttacksAFoe()
    {
        const LoggedFight fight =
            logFight(battle(m_content, {unitAt("A1", {}, {"sabre", "tonic", "tonic"})},
                            {unitAt("C2")}, 1, {".#...", ".....", "....."}),
                     {});
        OrderPad pad(fight, 0, 1);
        const OrderChoice move = pad.choices().at(0);
        QCOMPARE(squaresOf(pad.extended({}, move, squareNamed("C2"))), " B2 !C2");
        QCOMPARE(squaresOf(pad.extended({}, move, squareNamed("A3"))), " A2 A3");
        QCOMPARE(std::ranges::count(pad.choices(), OrderKind::Use, &OrderChoice::kind), 1);
        VERIFY_REFUSED("Not B1: that is a wall", pad.extended({}, move, squareNamed("B1")));
        VERIFY_REFUSED("Not C2: that is out of reach",
                       pad.extended({}, pad.choices().at(1), squareNamed("C2")));
        VERIFY_REFUSED("It has 2 actions", pad.extended({{}, {}}, move, squareNamed("A2")));
    }

    void onlyARangedWeaponIsAskedItsRange()
    {
        const QTemporaryDir folder;
        writeSample(folder.path());
        Project project(folder.path());
        project.edit("Grid", [](Content &content) { content.project.rules.systems = {"grid"}; });
        QVERIFY(FormModel(project, {RecordKind::Item, "bow"}).isShown("/weapon/range"));
        QVERIFY(!FormModel(project, {RecordKind::Item, "sabre"}).isShown("/weapon/range"));
    }

    void addingAUnitMovesNobodyElse()
    {
        Scenario scenario = *m_content.scenarios.find("duel");
        const std::vector<Square> before = deploy(scenario);
        QCOMPARE(addUnit(scenario, 0, recruitOf(m_content, scenario, "warrior"), Square{5, 5},
                         m_content),
                 1);
        QCOMPARE(addUnit(scenario, 1, recruitOf(m_content, scenario, "warrior"), Square{6, 6},
                         m_content),
                 3);
        QCOMPARE(deploy(scenario), (std::vector<Square>{before[0], {5, 5}, before[1], {6, 6}}));
        const Fighter &recruit = scenario.sides[1].fighters[1];
        QCOMPARE(std::tuple(recruit.name, recruit.equipment),
                 std::tuple(std::string("Warrior 2"), scenario.sides[0].fighters[0].equipment));

        scenario.sides[0].fighters[0].target = "Warrior 2";
        removeUnit(scenario, 3, m_content);
        QCOMPARE(scenario.sides[0].fighters[0].target, "");
    }
};

SKILLWRIGHT_TEST(TestBattles)

#include "tst_battles.moc"
