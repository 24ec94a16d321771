#include "engine/core/lists.h"
#include "models/replays/replay_file.h"
#include "models/storage/character_store.h"
#include "models/storage/project_folder.h"
#include "systems/battlefield/models/battle_edits.h"
#include "systems/battlefield/models/battle_scene.h"
#include "systems/grid/engine/order_pad.h"
#include "systems/grid/models/action_strip.h"
#include "systems/grid/models/grid_scene.h"
#include "systems/parties/engine/party.h"
#include "systems/parties/models/stored_party.h"
#include "systems/waves/engine/waves.h"
#include "tests/support/defence.h"
#include "tests/support/grid.h"

#include <QTemporaryDir>

#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

/// What the battlefield shows and edits, and parties in the database.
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

    void aUnitOnAPathIsAWaveAndASmallerMapCutsThePath()
    {
        Content content = defenceSample();
        Scenario scenario = siegeOf(content, {guardAt("B2")}, {waveOf(1, 9)}, {}).scenario;
        QCOMPARE(
            addUnit(scenario, 0, recruitOf(content, scenario, "guard"), squareNamed("C1"), content),
            2);
        QCOMPARE(scenario.sides[1].fighters.at(1).parts.get<WaveFighter>().wave->path, 1);
        resizeMap(scenario, 6, 6);
        QCOMPARE(scenario.parts.get<Siege>().paths[0],
                 (Trail{squareNamed("A1"), squareNamed("F1")}));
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

    void aMilestoneIsOneEntryInTheHistoryAndCanBeReverted()
    {
        const QTemporaryDir folder;
        ProjectFolder::copyExample("tactics", folder.path());
        const Content content = ProjectFolder(folder.path()).content();
        CharacterStore store(folder.path());
        const auto party = [&] { return StoredParty(store, " the lantern company"); };
        QVERIFY(party().reach("Open the Gatehouse", content.rules()).empty());

        store.commit(party().reach("Lay the Abbot to Rest", content.rules()), {"The abbot"});
        const HistoryEntry entry = store.history({.most = 1}).at(0);
        QCOMPARE(entry.characterCount, 4);
        VERIFY_CONTAINS(ChangeWords(content).summary(entry.changes),
                        "level 1 \u2192 The Lantern Company, at power level 3");
        // Berrin has 3 times a con of 13, and has drunk from a fountain of 4.
        QCOMPARE(party().memberTable(content).rows.at(0).at(2), QString::number(39 + 4 + 3 * 8));

        // It is taken back from whoever is in the party by then.
        store.commit(party().join(store, {store.load("Maud")}), {});
        store.commit(StoredParty(store, "Night Watch").join(store, {store.load("Wick")}), {});
        store.commit(store.reversalOf(entry.number).revisions, {});
        QCOMPARE(store.load("Maud").parts.get<Party>().powerLevel, 1);
        QCOMPARE(store.load("Wick").parts.get<Party>(), (Party{"Night Watch"}));
        store.commit(party().join(store, {store.load("Wick")}), {});
        QCOMPARE(
            StoredParty::drink(party().members(), "The Pilgrims' Spring", content.rules()).size(),
            4U);
        store.commit(party().leave(party().members()), {});
        QVERIFY(StoredParty::names(store).isEmpty());
    }
};

SKILLWRIGHT_TEST(TestBattles)

#include "tst_battles.moc"
