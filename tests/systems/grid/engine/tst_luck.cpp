#include "engine/analysis/sweeps.h"
#include "engine/batches/search.h"
#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/odds/win_chances.h"
#include "engine/skills/merge.h"
#include "systems/battlefield/models/battle_edits.h"
#include "systems/grid/engine/grid_events.h"
#include "systems/grid/engine/grid_rules.h"
#include "systems/grid/engine/stance.h"
#include "systems/grid/engine/tactics.h"
#include "tests/systems/grid/support/grid.h"

#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

/// Luck, and the designer's figures. A charm gives 2 luck, and a curse takes 2.
class TestLuck : public QObject
{
    Q_OBJECT

    Content m_content;

    Rules &rules() { return m_content.project.rules; }
    /// Unit 0, the hero, rolls no luck of its own; and the first action's d100 shows that face.
    static FightScript withD100(int actor, Purpose purpose, int face)
    {
        FightScript script = orderRolls();
        script.force({{0, 1}, luckPurpose}, 3);
        script.force({{actor, 1, 0}, purpose}, face);
        return script;
    }
    static Fighter idleUntil(int lastRound, Fighter unit)
    {
        for (int round = 2; round <= lastRound; ++round)
            unit.parts.get<GridFighter>().byHand.push_back({round});
        return unit;
    }

private Q_SLOTS:
    void init()
    {
        m_content = gridSample();
        rules().parts.get<LuckRules>() = {};
    }

    void luckIsRolledAtTheStartFromMinusTwoToTwo()
    {
        const Encounter encounter = battle(m_content, {unitAt("A1")}, {unitAt("H8")});
        for (int face = 1; face <= 5; ++face) {
            const FightLog log = runFight(encounter, {.forced = {{{{0, 1}, luckPurpose}, face}}});
            QCOMPARE(log.rolls.at(0).sides, 5);
            QCOMPARE(log.events.at(0).parts.get<GridStamp>().after.luck, face - 3);
        }
    }

    void luckSwaysABlowThatIsDealt()
    {
        for (const auto &[item, face, health] : {std::tuple("charm", 10, 0),
                                                 {"charm", 11, 90},
                                                 {"curse", 10, 98},
                                                 {"curse", 11, 90}}) {
            const Encounter encounter =
                battle(m_content, {unitAt("A1", {"attack B1"}, {"sabre", item})}, {busyAt("B1")});
            QCOMPARE(blowsBy(runFight(encounter, withD100(0, luckInDealingPurpose, face)), 0)
                         .at(0)
                         .healthAfter,
                     health);
        }
    }

    void luckSwaysABlowThatIsTaken()
    {
        for (const auto &[item, face, health] :
             {std::tuple("charm", 10, 98), {"charm", 11, 90}, {"curse", 10, 80}}) {
            const Encounter encounter =
                battle(m_content, {busyAt("A1", {item})}, {unitAt("B1", {"attack A1"}, {"sabre"})});
            QCOMPARE(blowsBy(runFight(encounter, withD100(1, luckInTakingPurpose, face)), 1)
                         .at(0)
                         .healthAfter,
                     health);
        }
    }

    void luckSwaysHowLongASpellHolds()
    {
        for (const auto &[item, face, rounds] :
             {std::tuple("charm", 10, 1), {"charm", 11, 4}, {"curse", 10, 6}}) {
            const Encounter encounter = battle(m_content, {idleUntil(8, busyAt("A1", {item}))},
                                               {idleUntil(8, unitAt("C1", {"cast hex A1"}))}, 8);
            const FightLog log = runFight(encounter, withD100(1, luckInSufferingPurpose, face));
            QCOMPARE(planOf(log, 0, 1 + rounds).actions, 1);
            QCOMPARE(planOf(log, 0, 2 + rounds).actions, 2);
        }
    }

    void aPotionRaisesLuckForAWhile()
    {
        const LoggedFight fight = logFight(
            battle(m_content, {unitAt("A1", {"use clover"}, {"clover"})}, {busyAt("L12")}, 3),
            withD100(0, orderPurpose, 1));
        std::vector<int> luck;
        for (const Event &event : fight.log.events) {
            if (event.actor == 0 && (event.parts.find<PlanEvent>() != nullptr))
                luck.push_back(event.parts.get<GridStamp>().after.luck);
        }
        QCOMPARE(luck, (std::vector{0, 1, 0}));
    }

    void aMonsterNeverHasLuck()
    {
        QVERIFY(rc::check([] {
            const LoggedFight fight =
                logFight(randomBattle(), {static_cast<std::uint64_t>(randomBelow(1000))});
            for (const Event &event : fight.log.events) {
                const auto isHero = [&](int unit) {
                    return fight.encounter.fighters[unit].side == 0;
                };
                RC_ASSERT(std::abs(event.parts.get<GridStamp>().after.luck)
                          <= (isHero(event.actor) ? 2 : 0));
                if (const auto *blow = std::get_if<AttackEvent>(&event.what)) {
                    RC_ASSERT(isHero(event.actor) || !blow->parts.get<GridBlow>().dealing);
                    RC_ASSERT(isHero(blow->target)
                              || !(blow->parts.get<GridBlow>().taking
                                   || blow->parts.get<GridBlow>().suffering));
                }
            }
        }));
    }

    void theChanceOfLandingFirstIsExact()
    {
        const GridRules grid;
        QVERIFY(qFuzzyCompare(chanceOfBeingFirst({}, {}, grid), 0.5));
        // With a lead of 5, the other wins on 105 of the 400 pairs of rolls, and ties on 15.
        QVERIFY(qFuzzyCompare(chanceOfBeingFirst({0, 2, 5}, {}, grid), (400 - 105 - 7.5) / 400));
        QCOMPARE(chanceOfBeingFirst({0, 2, 20}, {}, grid), 1.0);
        QCOMPARE(chanceOfBeingFirst({1, 2, 40}, {}, grid), 0.0);
    }

    void theStudyCountsFriendlyFireAndTheWorthOfLuck()
    {
        // Only the order decides: the friend is first on 190 of 400 pairs, and ties go to the
        // archer.
        Fighter frail = busyAt("A2");
        frail.health = 20;
        const Encounter encounter =
            battle(m_content,
                   {unitAt("A1", {"attack E1", "attack A2"}, {"bow", "charm"}),
                    unitAt("E2", {"move E1", "use sabre"})},
                   {frail});
        const TacticsStudy study = studyTactics(encounter, 1, Effort::brisk());
        const FriendlyFire &fire = study.friendlyFire;
        QVERIFY(
            std::abs(static_cast<double>(fire.battlesWithAny) / static_cast<double>(fire.battles)
                     - 0.475)
            < 0.01);
        QCOMPARE(fire.byUnit.at(0).onFriends, fire.battlesWithAny);
        QCOMPARE(findFight(encounter, {.event = EventPattern{friendlyFireKind}}, {1, 0, 100}),
                 fire.firstWithAny);
        // Luck with the charm is 0, 1, 2, 2 or 2, so the second arrow kills in 7% of battles.
        QCOMPARE(study.luck->before.win[0].value, 0.0);
        QVERIFY(std::abs(study.luck->after.win[0].value - 0.07) < 0.005);
    }

    void aPointOfSpeedIsWorthSomething()
    {
        Fighter frail = byPolicy(unitAt("A1", {}, {"sabre"}));
        frail.health = 10;
        Fighter other = frail;
        other.parts.get<MapFighter>().square = Square{1, 0};
        const std::vector<Worth> worths = worthOfAPoint(battle(m_content, {frail}, {other}), 0);
        // A lead of 1 turns the 19 pairs of 400 that were lost by 1 into ties, which it wins.
        const auto speed = std::ranges::find(worths, "melee_speed",
                                             [](const Worth &worth) { return worth.knob.id; });
        QVERIFY(std::abs(speed->change.value - 0.0475) < 0.01);
    }

    void batchesAndTheDebuggerSeeTheSameBattles()
    {
        QVERIFY(rc::check([] {
            const Encounter encounter = randomBattle();
            const std::uint64_t battles = 6;
            double wins = 0;
            for (std::uint64_t index = 0; index < battles; ++index)
                wins += runFight(encounter, {7, index}).outcome.winner == 0 ? 1 : 0;
            RC_ASSERT(
                std::abs(oddsOf(runBatch(encounter, {7, battles, 2})).win[0].value * battles - wins)
                < 1e-9);
        }));
        const LoggedFight fight =
            logFight(battle(m_content, {byPolicy(unitAt("A1", {}, {"sabre"}))},
                            {byPolicy(unitAt("D1", {}, {"sabre"}))}, 30),
                     {1});
        QCOMPARE(winChancesAlong(fight).back().win.at(fight.log.outcome.winner.value()).value, 1.0);
    }
};

SKILLWRIGHT_TEST(TestLuck)
#include "tst_luck.moc"
