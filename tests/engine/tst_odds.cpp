#include "engine/combat/fight.h"
#include "engine/core/lists.h"
#include "engine/live/live_chances.h"
#include "engine/live/live_fight.h"
#include "engine/odds/odds.h"
#include "engine/odds/win_chances.h"
#include "tests/support/fights.h"
#include "tests/support/odds.h"

#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

#define VERIFY_EXACTLY(figure, expected)                                                           \
    QVERIFY2((figure).isExact() && std::abs((figure).value - (expected)) < 1e-9,                   \
             qPrintable(QString::number((figure).value, 'g', 14)))

class TestOdds : public QObject
{
    Q_OBJECT

    Content m_content;

    /// The fight of tests/bench/duel, whose odds duel_limit.cpp works out on its own.
    Encounter benchDuel(int scale, const std::string &more)
    {
        m_content.items.update("sabre", [](Item &item) { item.weapon->damage = "1d8+3"; });
        m_content.items.update("knife", [](Item &item) { item.weapon->damage = "2d6+1"; });
        return stage(m_content, swordsman(13, 60 * scale),
                     "'equipment': ['knife'], 'skills': {'slashing': 11}, 'health': "
                         + std::to_string(55 * scale),
                     more);
    }

private Q_SLOTS:
    void init() { m_content = sampleContent(); }

    void aSingleBlowIsAGeometricSeries()
    {
        // A round decides nothing with chance 0.75 * 0.5.
        const Odds odds = findOdds(stage(m_content, swordsman(5, 7), swordsman(10, 3)));
        VERIFY_EXACTLY(odds.win[0], 0.25 / (1 - 0.375));
        VERIFY_EXACTLY(odds.draw, 0);
        VERIFY_EXACTLY(odds.rounds, 1 / (1 - 0.375));
        VERIFY_EXACTLY(odds.health[0], 7 * 0.4);
        VERIFY_EXACTLY(odds.health[1], 3 * 0.6);
    }

    void theRoundLimitCounts()
    {
        const Odds odds =
            findOdds(stage(m_content, swordsman(5, 7), swordsman(10, 3), "'max_rounds': 2"));
        VERIFY_EXACTLY(odds.win[0], 0.25 * 1.375);
        VERIFY_EXACTLY(odds.draw, 0.375 * 0.375);
        VERIFY_EXACTLY(odds.rounds, 1.375);
        VERIFY_EXACTLY(odds.health[0], 7 * (0.25 * 1.375 + 0.375 * 0.375));
    }

    void aDistantLimitStillCountsIfBlowsAreRare()
    {
        m_content.project.rules.die = 10'000;
        const Odds odds = findOdds(stage(m_content, swordsman(1, 1), "'health': 1"));
        VERIFY_EXACTLY(odds.draw, std::pow(0.9999, 10'000));
        VERIFY_EXACTLY(findOdds(stage(m_content, "'health': 9", "'health': 1")).draw, 1);
    }

    void initiativeTiesGoToTheFirstListed()
    {
        m_content.project.rules.combat.turnOrder = TurnOrder::Initiative;
        VERIFY_EXACTLY(findOdds(stage(m_content, swordsman(20, 1), swordsman(20, 1))).win[0],
                       210 / 400.0);
    }

    void bothMethodsMatchASeparateSolver()
    {
        const Odds open = findOdds(benchDuel(1, "'max_rounds': 10000"));
        const Odds limited = findOdds(benchDuel(1, "'max_rounds': 90"));
        VERIFY_EXACTLY(open.win[0], 0.737172584306);
        VERIFY_EXACTLY(limited.win[0], 0.737172584306);
        VERIFY_EXACTLY(limited.rounds, open.rounds.value);
        VERIFY_EXACTLY(limited.health[1], open.health[1].value);
        VERIFY_EXACTLY(findOdds(benchDuel(10, "'max_rounds': 10000")).win[0], 0.953412446317);
    }

    void whatCannotBeSolvedIsSampledAndSaysWhy()
    {
        const Odds learning =
            findOdds(stage(m_content, swordsman(5, 1), swordsman(10, 1), "'learning': true"),
                     Effort::instant());
        VERIFY_CONTAINS(qs(learning.whySampled), "skills grow");
        QVERIFY(std::abs(learning.win[0].value - 0.4) < 2 * learning.margin());
        const Odds vast = findOdds(benchDuel(100, "'max_rounds': 10000"), Effort::instant());
        VERIFY_CONTAINS(qs(vast.whySampled), "too many states");
        QVERIFY(vast.win[0].margin > 0);
    }

    void theChanceFollowsAFight()
    {
        // Amos misses, Tarn hits, Amos misses, Tarn hits. Amos needs one blow and can take one.
        FightScript script;
        for (const int round : {1, 2}) {
            script.force({{0, round}}, 20);
            script.force({{1, round}}, 1);
        }
        const auto points = winChancesAlong(
            logFight(stage(m_content, swordsman(5, 20), swordsman(10, 10)), script));
        const double fresh = (0.25 + 0.75 * 0.5 * 0.4) / (1 - 0.375);
        const std::vector expected{fresh, 0.5 * 0.4 + 0.5 * fresh, 0.4, 0.5 * 0.4, 0.0};
        QCOMPARE(points.size(), expected.size());
        for (size_t point = 0; point < points.size(); ++point)
            VERIFY_EXACTLY(points[point].win[0], expected[point]);

        const auto sampled = winChancesAlong(logFight(
            stage(m_content, swordsman(5, 20), swordsman(10, 10), "'learning': true"), script));
        const Estimate beforeTheEnd = sampled.end()[-2].win[0];
        QVERIFY(std::abs(beforeTheEnd.value - 0.2) < 2 * beforeTheEnd.margin.value());
    }

    void aPlayersFlightIsNotForeseen()
    {
        // All miss in the first round. In the second Amos misses, and Tarn flees.
        FightScript script;
        for (const RollKey key : {RollKey{{0, 1}}, RollKey{{1, 1}}, RollKey{{0, 2}}})
            script.force(key, 20);
        Encounter encounter = stage(m_content, swordsman(5, 20), swordsman(10, 10));
        encounter.fighters[1].orders.flees = Flight{.fromRound = 2};
        // As an order, it leaves Tarn one blow, and he needs two.
        VERIFY_EXACTLY(winChancesAsPlayed(logFight(encounter, script)).front().win[0], 1.0);

        encounter.scenario.id = liveScenarioId;
        const auto points = winChancesAsPlayed(logFight(encounter, script));
        const double fresh = (0.25 + 0.75 * 0.5 * 0.4) / (1 - 0.375);
        const double onTarnsTurn = 0.5 * 0.4 + 0.5 * fresh;
        const std::vector expected{fresh, onTarnsTurn, fresh, onTarnsTurn, 1.0};
        QCOMPARE(points.size(), expected.size());
        for (size_t point = 0; point < points.size(); ++point)
            VERIFY_EXACTLY(points[point].win[0], expected[point]);
    }

    void anArrivalCountsOnlyUpToTheLastRound()
    {
        // Amos and Tarn never hit. Bo fells Amos with one blow in two, and has one round at most.
        const auto oddsIfBoJoinsIn = [&](int round) {
            return findOdds(stage(m_content, swordsman(0, 5),
                                  swordsman(0, 5)
                                      + format("}}, {{'name': 'Bo', 'joins_in': {}, ", round)
                                      + swordsman(10, 5),
                                  "'learning': false, 'max_rounds': 50"));
        };
        VERIFY_EXACTLY(oddsIfBoJoinsIn(50).win[1], 0.5);
        VERIFY_EXACTLY(oddsIfBoJoinsIn(51).draw, 1.0);
        VERIFY_EXACTLY(oddsIfBoJoinsIn(100'000).draw, 1.0);
    }

    void anArrivalIsNotForeseen()
    {
        // All miss in the first round. Bo, who is more than Amos can fell, joins in the second.
        FightScript script;
        for (const RollKey key : {RollKey{{0, 1}}, RollKey{{1, 1}}})
            script.force(key, 20);
        Encounter encounter =
            stage(m_content, swordsman(5, 20),
                  swordsman(10, 10) + "}, {'name': 'Bo', 'joins_in': 2, " + swordsman(19, 100));
        encounter.scenario.id = liveScenarioId;
        const LoggedFight fight = logFight(encounter, script);
        const auto points = winChancesAsPlayed(fight);
        QVERIFY(std::ranges::equal(points, winChancesAlong(fight), {}, &WinChances::events,
                                   &WinChances::events));
        const double fresh = (0.25 + 0.75 * 0.5 * 0.4) / (1 - 0.375);
        const std::vector expected{fresh, 0.5 * 0.4 + 0.5 * fresh, fresh};
        for (size_t point = 0; point < points.size(); ++point)
            VERIFY_EXACTLY(points[point].win[0], point < expected.size() ? expected[point] : 0);
    }

    void exactOddsAndBatchesAgree()
    {
        int solved = 0;
        QVERIFY(rc::check([&] {
            const Encounter encounter = randomEncounter(false, sometimesComingAndGoing);
            const Odds odds = findOdds(encounter, Effort::instant());
            RC_PRE(odds.isExact());
            ++solved;
            assertBatchAgrees(encounter, odds);
        }));
        QVERIFY(solved >= 100);
    }
};

SKILLWRIGHT_TEST(TestOdds)
#include "tst_odds.moc"
