#include "engine/batches/search.h"
#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/design/review.h"
#include "engine/narration/narration.h"
#include "engine/odds/odds.h"
#include "engine/replays/standings.h"
#include "models/fights/cast.h"
#include "systems/waves/engine/snapshot.h"
#include "systems/waves/engine/spending.h"
#include "systems/waves/engine/wave_events.h"
#include "systems/waves/engine/wave_log.h"
#include "systems/waves/engine/waves.h"
#include "tests/systems/waves/support/defence.h"

#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

/// An enemy is within range of B2 for its first 24 ticks, so a guard there strikes it three times.
class TestWaves : public QObject
{
    Q_OBJECT

    using Numbers = std::vector<int>;
    using enum DirectiveKind;

    Content m_content;

    FightLog fight(std::vector<Fighter> defenders, std::vector<Fighter> waves,
                   const Siege &siege = {.energy = 10})
    {
        return runFight(siegeOf(m_content, std::move(defenders), std::move(waves), siege), {1});
    }
    static Siege byPlan(int energy, std::vector<Directive> plan)
    {
        return {.energy = energy, .spending = Spending::Kept, .plan = std::move(plan)};
    }
    static Numbers ticksOf(const std::vector<Event> &events)
    {
        Numbers ticks;
        for (const Event &event : events)
            ticks.push_back(event.parts.get<WaveStamp>().tick);
        return ticks;
    }
    static Numbers amountsOf(const std::vector<Event> &events)
    {
        Numbers amounts;
        for (const Event &event : events) {
            const auto *waveEvent = event.parts.find<WaveEvent>();
            amounts.push_back(waveEvent ? waveEvent->amount
                                        : attackIn(event).damage.value().amount);
        }
        return amounts;
    }
    static std::optional<Refusal> refusalIn(const FightLog &log, int nth = 0)
    {
        return newsOf(log, WaveEventKind::Refused).at(nth).parts.get<WaveEvent>().why;
    }

private Q_SLOTS:
    void init() { m_content = defenceSample(); }

    void enemiesWalkTheirPathAndEachThatGetsThroughCostsALife()
    {
        const FightLog held = fight({guardAt("L12")}, {waveOf(3, 10)}, {.lives = 4});
        QCOMPARE(ticksOf(newsOf(held, WaveEventKind::Enters)), (Numbers{0, 10, 20}));
        QCOMPARE(ticksOf(newsOf(held, WaveEventKind::Escapes)), (Numbers{90, 100, 110}));
        QCOMPARE(held.outcome, (FightOutcome{0, 12}));
        QCOMPARE(fight({guardAt("L12")}, {waveOf(3, 10)}, {.lives = 2}).outcome,
                 (FightOutcome{1, 11}));
    }

    void aDefenderStrikesWhatIsInRangeOnItsOwnWait()
    {
        const std::vector<Event> blows = attacksBy(fight({guardAt("B2")}, {waveOf(1, 99)}), 0);
        QCOMPARE(ticksOf(blows), (Numbers{1, 11, 21}));
        QCOMPARE(amountsOf(blows), (Numbers{6, 6, 6}));
    }

    void gearPointsLevelsAndDefenceAllCount()
    {
        Fighter guard = guardAt("B2");
        guard.parts.get<UpgradeFighter>().level = 6;
        guard.parts.get<UpgradeFighter>().points = {{"jab", 5}};
        guard.equipment = {{"pike"}};
        Fighter wave = waveOf(1, 99);
        wave.equipment = {{"coat"}};
        // 1, and 150% of 5 + 40% + 6, less 3.
        QCOMPARE(amountsOf(attacksBy(fight({guard}, {wave}), 0)).at(0), 1 + 19 - 3);
    }

    void onlyOneItemInASlotCountsAndOnlyIfItMayBeWorn()
    {
        Fighter guard = guardAt("B2");
        guard.equipment = {{"pike", "club", "club"}};
        QCOMPARE(amountsOf(attacksBy(fight({guard}, {waveOf(1, 99)}), 0)).at(0), 6 + 2);
    }

    void aKillEarnsEnergyThatAWaitingOrderSpends()
    {
        Siege siege = byPlan(15, {orderAt(0, Summon, "D0"), orderAt(0, Summon, "D1")});
        siege.plan[1].waits = true;
        const FightLog log = fight({guardAt("B2"), guardAt("H2")}, {waveOf(2, 12)}, siege);
        QCOMPARE(newsOf(log, WaveEventKind::Dies).at(0).parts.get<WaveStamp>().energy, 15 - 10 + 5);
        QCOMPARE(ticksOf(newsOf(log, WaveEventKind::Summoned)), (Numbers{0, 11}));
    }

    void boostsCostRisingMultiplesAndRaiseAttack()
    {
        Fighter guard = guardAt("B2");
        guard.stats = {{"attack", 20}, {"cost", 7}};
        const FightLog log = fight({guard}, {waveOf(1, 999)}, {.energy = 1000});
        QCOMPARE(amountsOf(newsOf(log, WaveEventKind::Summoned)), Numbers{7});
        QCOMPARE(amountsOf(newsOf(log, WaveEventKind::Boosted)), (Numbers{14, 28, 56, 84}));
        QCOMPARE(amountsOf(attacksBy(log, 0)).at(0), 1 + 20 + 4 * 5);
    }

    void eachBoostOpensTheNextTechniqueThatHasAPoint()
    {
        const auto movesWith = [&](int energy, const OrderedMap<int> &points) {
            Fighter guard = guardAt("B2");
            guard.parts.get<UpgradeFighter>().level = 12;
            guard.parts.get<UpgradeFighter>().points = points;
            std::vector<std::string> moves;
            for (const Event &event :
                 attacksBy(fight({guard}, {waveOf(1, 9999)}, {.energy = energy}), 0))
                appendOnce(moves, attackIn(event).move);
            return joined(moves, " ");
        };
        const OrderedMap<int> all{
            {"jab", 3}, {"sweep", 3}, {"hurl", 1}, {"smash", 1}, {"storm", 1}};
        QCOMPARE(movesWith(10, all), "Jab");
        QCOMPARE(movesWith(30, all), "Sweep Jab");
        QCOMPARE(movesWith(270, all), "Storm Smash Hurl Sweep Jab");
        QCOMPARE(movesWith(270, {{"smash", 1}}), "Smash Jab");
    }

    void anAreaTakesInThoseNearTheForemost()
    {
        Fighter guard = guardAt("D2");
        guard.parts.get<UpgradeFighter>().level = 5;
        guard.parts.get<UpgradeFighter>().points = {{"jab", 3}, {"sweep", 1}};
        const std::vector<Event> blows =
            attacksBy(fight({guard}, {waveOf(2, 99)}, {.energy = 30}), 0);
        QCOMPARE(blows.at(1).parts.get<WaveStamp>().tick, 15);
        QCOMPARE(attackIn(blows.at(0)).parts.get<WaveBlow>().nth, 1);
        QCOMPARE(attackIn(blows.at(1)).parts.get<WaveBlow>().nth, 2);
    }

    void traitsAddRangeAndBleeding()
    {
        Fighter guard = guardAt("B3");
        QVERIFY(attacksBy(fight({guard}, {waveOf(1, 99)}), 0).empty());
        guard.parts.get<UpgradeFighter>().level = 3;
        guard.parts.get<UpgradeFighter>().points = {{"reach", 1}, {"barbs", 1}};
        const FightLog log = fight({guard}, {waveOf(1, 99)});
        QCOMPARE(ticksOf(attacksBy(log, 0)), (Numbers{1, 11, 21}));
        QCOMPARE(ticksOf(newsOf(log, WaveEventKind::Bleeds)), (Numbers{10, 20, 30, 40, 50}));
        QCOMPARE(amountsOf(newsOf(log, WaveEventKind::Bleeds)).at(0), 2);
    }

    void aRecallRefundsHalfAndTheBoostsAreGone()
    {
        const FightLog log =
            fight({guardAt("B2")}, {waveOf(1, 99)},
                  byPlan(30, {orderAt(0, Summon, "D0"), orderAt(0, Boost, "D0"),
                              orderAt(0.5, Recall, "D0"), orderAt(1.5, Summon, "D0")}));
        QCOMPARE(amountsOf(newsOf(log, WaveEventKind::Recalled)), Numbers{15});
        QCOMPARE(amountsOf(attacksBy(log, 0)), (Numbers{7, 6}));
    }

    void spellsHurtHastenAndPushBack()
    {
        const auto casting = [&](double when, const char *spell) {
            return fight({guardAt("B2")}, {waveOf(1, 99)},
                         byPlan(30, {orderAt(0, Summon, "D0"), orderAt(when, Cast, spell)}));
        };
        const Event blast = newsOf(casting(5, "Bolt"), WaveEventKind::Blasted).at(0);
        QCOMPARE(
            std::pair(blast.parts.get<WaveStamp>().health, blast.parts.get<WaveStamp>().energy),
            std::pair(99 - 18 - 15, 0));
        QCOMPARE(ticksOf(attacksBy(casting(0, "Rush"), 0)), (Numbers{1, 6, 11, 21}));
        QCOMPARE(ticksOf(newsOf(casting(5, "Gust"), WaveEventKind::Escapes)), Numbers{90 + 20});
    }

    void anOrderThatCannotBeObeyedSaysWhyAndCostsNothing()
    {
        Directive onThePath = orderAt(0, Summon, "D0");
        onThePath.at = squareNamed("C1");
        const FightLog log = fight({guardAt("B2")}, {waveOf(1, 99)},
                                   byPlan(15, {onThePath, orderAt(0, Boost, "D0"),
                                               orderAt(0, Summon, "D0"), orderAt(0, Summon, "D0"),
                                               orderAt(0, Boost, "D0"), orderAt(0, Cast, "Hail")}));
        using enum Refusal;
        for (int nth = 0; const Refusal why : {NoRoom, NotOnTheMap, OnTheMap, NoEnergy, Unknown})
            QCOMPARE(refusalIn(log, nth++), why);
        QCOMPARE(log.events.back().parts.get<WaveStamp>().energy, 5);
    }

    void aDefenderThatFallsIsOutOfTheBattle()
    {
        Fighter wave = waveOf(1, 99);
        wave.stats = {{"attack", 200}};
        const FightLog log =
            fight({guardAt("B2")}, {wave},
                  byPlan(50, {orderAt(0, Summon, "D0"), orderAt(3, Summon, "D0")}));
        QCOMPARE(attacksBy(log, 0).size(), 1U);
        QCOMPARE(refusalIn(log), Refusal::Fallen);
    }

    void pathsAndPostsThatCannotBeAreProblemsInPlace()
    {
        VERIFY_REFUSED("on a path, at C1", fight({guardAt("C1")}, {waveOf(1, 9)}));
        QCOMPARE(checkProject(m_content).at(0).location.pointer, "/sides/0/fighters/0/square");
        VERIFY_REFUSED("leaves the map at M1",
                       fight({guardAt("B2")}, {waveOf(1, 9)},
                             {.paths = {{squareNamed("A1"), squareNamed("Z1")}}}));
        Fighter lost = waveOf(1, 9);
        lost.parts.get<WaveFighter>().wave->path = 2;
        VERIFY_REFUSED("no path 2", fight({guardAt("B2")}, {lost}));
    }

    void twoWaysOfSpendingAreCompared()
    {
        // Three guards do 54 between them. One with a boost does 21.
        Encounter encounter = siegeOf(m_content, {guardAt("B2"), guardAt("E2"), guardAt("H2")},
                                      {waveOf(1, 40)}, {.energy = 30, .lives = 1});
        QCOMPARE(verdictOn(spendEnergy(encounter, 1, Effort::brisk())),
                 "Many weak win more often, by 100.0 percentage points.");
        const SpendingStudy study = spendMoney(encounter, m_content, 230, 1, Effort::brisk());
        QCOMPARE(study.few, "Club \u00d73, Coat \u00d73, for 195");
        QCOMPARE(study.many, "Ranger \u00d72, for 225"); // 100 and 125, and no free hero
        QCOMPARE(findOdds(encounter, Effort::instant()).win[0].value, 1.0);
    }

    void moneyBuysOneItemForEachSlot()
    {
        Fighter veteran = guardAt("B2");
        veteran.parts.get<UpgradeFighter>().level = 3;
        // The club is the best buy at first, but the pike and the coat are all that 130 buys.
        const Encounter encounter = siegeOf(m_content, {veteran}, {waveOf(1, 40)}, {.energy = 10});
        QCOMPARE(spendMoney(encounter, m_content, 130, 1, Effort::instant()).few,
                 "Coat, Pike, for 130");
    }

    void livesLeftAreCountedComparedAndFound()
    {
        // The guard's 18 kill the first wave's one enemy, and neither of the second's two.
        Fighter late = waveOf(2, 500);
        late.parts.get<WaveFighter>().wave->start = 20.0_h;
        const Encounter before =
            siegeOf(m_content, {guardAt("B2")}, {waveOf(1, 9), late}, {.energy = 10, .lives = 5});
        late.parts.get<WaveFighter>().wave->count = 3;
        const Encounter after =
            siegeOf(m_content, {guardAt("B2")}, {waveOf(1, 9), late}, {.energy = 10, .lives = 5});
        const Comparison odds = compareOnSharedRolls(before, after, {1, 20});
        QCOMPARE(odds.before.lives->value, 3.0);
        QCOMPARE(odds.difference.lives->value, -1.0);
        QCOMPARE(findFight(before, {.lives = {3, 3}}, {1, 0, 20}), 0);
        QVERIFY(!findFight(after, {.lives = {3, 3}}, {1, 0, 20}));
    }

    void energyAddsUpAndNoBoostOutlivesItsStayOrItsBattle()
    {
        QVERIFY(rc::check([] {
            const LoggedFight fought = logFight(randomSiege(), {1});
            RC_LOG() << transcript(fought, {});
            int energy = fought.encounter.scenario.parts.get<Siege>().energy;
            std::map<int, int> boosts;
            for (int index = 0; index < countOf(fought.log.events); ++index) {
                const Event &event = fought.log.events[index];
                RC_ASSERT(countOf(linesOf(event, fought, {}))
                          == lineCount(event, fought.encounter, {}));
                const auto *waveEvent = event.parts.find<WaveEvent>();
                const WaveEventKind what = waveEvent ? waveEvent->what : WaveEventKind::Enters;
                if (what == WaveEventKind::Summoned || what == WaveEventKind::Boosted
                    || what == WaveEventKind::Cast)
                    energy -= waveEvent->amount;
                if (what == WaveEventKind::Dies || what == WaveEventKind::Recalled)
                    energy += waveEvent->amount;
                RC_ASSERT(energy >= 0 && event.parts.get<WaveStamp>().energy == energy);
                if (what == WaveEventKind::Summoned || what == WaveEventKind::Boosted) {
                    boosts[event.actor] =
                        what == WaveEventKind::Boosted ? boosts[event.actor] + 1 : 0;
                    RC_ASSERT(Snapshot(fought, index + 1).defenders[event.actor].boost
                              == boosts[event.actor]);
                }
            }
        }));
    }

    /// A batch fights one after another on one map, so a boost that stayed on would show here.
    void aBatchFightsEachBattleAsIfItWereTheFirst()
    {
        QVERIFY(rc::check([] {
            constexpr int battles = 4;
            const Encounter encounter = randomSiege();
            std::vector<std::uint64_t> wins(2);
            Histogram health;
            for (std::uint64_t number = 0; number < battles; ++number) {
                const LoggedFight fought = logFight(encounter, {7, number});
                ++wins.at(fought.log.outcome.winner.value());
                health.add(standingsAfter(fought, countOf(fought.log.events)).back().health);
            }
            const BatchTotals totals = runBatch(encounter, {7, battles, 1});
            RC_ASSERT(totals.wins == wins && totals.fighters.back().health == health);
        }));
    }

    void aRestedDefenderBringsItsEnergy()
    {
        Character ada = makeCharacter(m_content, {"guard"}, "Ada");
        ada.parts.get<Career>().energy = 19;
        const Fighter rested{.character = "Ada",
                             .frozen = ada,
                             .parts = Parts::of(MapFighter{.square = Square{1, 1}})};
        const FightLog log = runFight(siegeOf(m_content, {rested}, {waveOf(1, 9)}), {});
        QCOMPARE(log.events.front().parts.get<WaveStamp>().energy, 10 + 19);
    }

    void monstersThatGrowAsFastAsHeroesAreATreadmill()
    {
        const auto isTreadmill = [&] {
            return std::ranges::count(reviewDesign(m_content), "treadmill", &Problem::check) > 0;
        };
        QVERIFY(!isTreadmill());
        m_content.items = {};
        m_content.project.rules.stats["attack"] = 100;
        m_content.skills.update("jab", [](SkillDefinition &jab) {
            jab.parts.get<UpgradeSkill>().technique = {.dice = "0", .percentAPoint = 0};
        });
        m_content.classes.update(
            "guard", [](Template &guard) { guard.parts.get<UpgradeTemplate>().nodes = {{"jab"}}; });
        const PowerAtLevel third = powerByLevel(m_content).at(2);
        QCOMPARE(std::pair(third.heroes, third.monsters), std::pair(116.0, 150.0));
        m_content.project.rules.parts.get<WaveRules>().monsterPercent = 8;
        QVERIFY(isTreadmill());
    }

    void aSearchFindsAnEscape()
    {
        const FightCondition escape{.event = EventPattern{escapeKind}};
        QCOMPARE(findFight(siegeOf(m_content, {guardAt("B2")}, {waveOf(1, 19)}), escape, {1, 0, 9}),
                 0U);
        QVERIFY(
            !findFight(siegeOf(m_content, {guardAt("B2")}, {waveOf(1, 18)}), escape, {1, 0, 9}));
    }
};

SKILLWRIGHT_TEST(TestWaves)
#include "tst_waves.moc"
