#include "engine/batches/batch.h"
#include "engine/batches/search.h"
#include "engine/core/lists.h"
#include "tests/support/fights.h"

#include "engine/batches/block_runner.h"
#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

class TestBatches : public QObject
{
    Q_OBJECT

    Content m_content;

    /// A batch's totals, added up from logs. A move is known by its name, as it is in a log.
    struct Sums
    {
        std::map<std::optional<int>, std::uint64_t> winners;
        Histogram rounds;
        std::map<int, Histogram> health;
        std::map<std::pair<int, std::string>, Histogram>
            results; ///< a miss is -2, a blow averted -1

        void add(const FightLog &log, const std::vector<int> &startHealth = {})
        {
            ++winners[log.outcome.winner];
            rounds.add(log.outcome.rounds);
            std::vector<int> left = startHealth.empty() ? log.maxHealth : startHealth;
            for (const Event &event : log.events) {
                if (const auto *attack = std::get_if<AttackEvent>(&event.what)) {
                    left[attack->target] = attack->healthAfter;
                    results[{event.actor, attack->move}].add(attack->damage ? attack->damage->amount
                                                             : attack->defence ? -1
                                                                               : -2);
                }
            }
            for (int fighter = 0; fighter < countOf(left); ++fighter)
                health[fighter].add(left[fighter]);
        }

        void add(const BatchTotals &totals)
        {
            for (int side = 0; side < countOf(totals.wins); ++side)
                winners[side] = totals.wins[side];
            winners[std::nullopt] = totals.draws;
            std::erase_if(winners, [](const auto &entry) { return entry.second == 0; });
            rounds = totals.rounds;
            for (int fighter = 0; fighter < countOf(totals.fighters); ++fighter) {
                health[fighter] = totals.fighters[fighter].health;
                for (const MoveTotals &move : totals.fighters[fighter].moves) {
                    auto counts = move.amounts.counts();
                    counts.insert({{-2, move.missed}, {-1, move.averted}});
                    for (const auto &[result, times] : counts) {
                        if (times > 0)
                            results[{fighter, move.name}].add(result, times);
                    }
                }
            }
        }

        bool operator==(const Sums &) const = default;
    };

private Q_SLOTS:
    void init() { m_content = sampleContent(); }

    void aBatchIsItsLoggedFightsOnAnyThreads()
    {
        QVERIFY(rc::check([] {
            const Encounter encounter = randomEncounter(randomBelow(4) == 0);
            const auto seed = *rc::gen::arbitrary<std::uint64_t>();
            Sums logged;
            // Each longer batch adds just the fight of that number.
            for (std::uint64_t index = 0; index < 6; ++index) {
                logged.add(runFight(encounter, {seed, index}));
                Sums batched;
                batched.add(runBatch(encounter, {seed, index + 1, 1}));
                RC_ASSERT(batched == logged);
            }
            RC_ASSERT(runBatch(encounter, {seed, 100, 1}) == runBatch(encounter, {seed, 100, 3}));
        }));
    }

    /// Large enough for a block to squeeze out its ended fights several times.
    void aBlockOfDuelsIsItsLoggedFights()
    {
        QVERIFY(rc::check([] {
            const Encounter duel = randomEncounter(false, [](Content &, Scenario &scenario) {
                scenario.maxRounds = std::min(scenario.maxRounds, 40);
                scenario.sides.resize(2);
                for (Side &side : scenario.sides) {
                    Fighter fighter = side.fighters.front();
                    fighter.target.clear();
                    fighter.startHealth = 1 + randomBelow(*fighter.health);
                    side.fighters = {fighter};
                }
            });
            Arena arena(duel);
            RC_PRE(static_cast<bool>(BlockRunner::of(arena)));
            constexpr std::uint64_t fights = 600;
            Sums logged;
            for (std::uint64_t index = 0; index < fights; ++index)
                logged.add(runFight(duel, {7, index}),
                           {duel.fighters[0].orders.startHealth.value(),
                            duel.fighters[1].orders.startHealth.value()});
            Sums batched;
            batched.add(runBatch(duel, {7, fights, 1}));
            RC_ASSERT(batched == logged);
        }));
    }

    void aBatchStopsAtItsMargin()
    {
        const Encounter even = stage(m_content, swordsman(5, 1), swordsman(10, 1));
        const BatchTotals totals = runBatch(even, {1, limits::fights, 1, 0.005});
        // 1.96^2 * 0.4 * 0.6 / 0.005^2 is 36,879.
        QVERIFY(totals.margin() <= 0.005 && totals.fights < 40'000);
        QCOMPARE(runBatch(even, {1, limits::fights, 3, 0.005}), totals);
        QCOMPARE(runBatch(even, {1, totals.fights}), totals);
        QCOMPARE(runBatch(even, {1, 2500, 0, 0.005}).fights, 2500);
    }

    void aListenerCancelsByThrowing()
    {
        const Progress impatient([](double) { throw Error("Enough"); });
        VERIFY_REFUSED("Enough", runBatch(stage(m_content, "'health': 1", "'health': 1"),
                                          {1, limits::fights}, impatient));
    }

    void marginsCoverTheTruthNineteenTimesInTwenty()
    {
        const Encounter even = stage(m_content, swordsman(5, 1), swordsman(10, 1));
        int covered = 0;
        for (std::uint64_t seed = 0; seed < 1000; ++seed) {
            const Estimate share = shareOf(runBatch(even, {seed, 500, 1}).wins[0], 500);
            covered += std::abs(share.value - 0.4) <= *share.margin ? 1 : 0;
        }
        QVERIFY2(covered > 925 && covered < 975, qPrintable(QString::number(covered)));
    }

    void aSearchFindsTheFirstFightLikeThat()
    {
        QVERIFY(rc::check([] {
            const Encounter encounter = randomEncounter(randomBelow(2) == 0);
            const auto kind = EventKind::at(randomBelow(encounter.scenario.learning ? 7 : 5));
            FightCondition condition{.rounds = {1 + randomBelow(2), 2 + randomBelow(6)},
                                     .event = EventPattern{kind, randomBelow(2) == 0 ? "" : "F1"},
                                     .withoutEvent = randomBelow(4) == 0};
            const std::optional<int> winner =
                randomBelow(2) == 0 ? std::optional(randomBelow(3) - 1) : std::nullopt;
            condition.isDraw = winner == -1;
            condition.winner = winner >= 0 ? encounter.sideName(*winner) : "";
            condition.times = 1 + randomBelow(3);
            condition.inARow = kind < outKind && randomBelow(2) == 0;
            std::optional<std::uint64_t> expected;
            for (std::uint64_t index = 3; index < 15 && !expected; ++index) {
                const FightLog log = runFight(encounter, {9, index});
                // Each fighter's events as a text, with an x for a match and a dot for another
                // attack.
                std::map<int, std::string> marks;
                for (const Event &event : log.events) {
                    std::string &own = marks[condition.inARow ? event.actor : 0];
                    if (isOfKind(event, kind)
                        && (condition.event.fighter.empty() || event.actor == 1))
                        own += 'x';
                    else if (condition.inARow && std::holds_alternative<AttackEvent>(event.what))
                        own += '.';
                }
                const bool happens = std::ranges::any_of(marks, [&](const auto &own) {
                    return own.second.find(std::string(condition.times, 'x')) != std::string::npos;
                });
                if (happens != condition.withoutEvent && condition.rounds.holds(log.outcome.rounds)
                    && (!winner || winner == log.outcome.winner.value_or(-1)))
                    expected = index;
            }
            RC_ASSERT(findFight(encounter, condition, {9, 3, 12}) == expected);
        }));
    }

    void aBlowIsFoundByItsSizeAndSkill()
    {
        const Encounter encounter =
            stage(m_content, "'skills': {'archery': 1}, 'equipment': ['bow']",
                  "'skills': {'archery': 5}, 'equipment': ['bow']", "'max_rounds': 3");
        FightCondition condition{.event = EventPattern{hitKind, "Tarn", "archery", {6}}};
        const LoggedFight fight =
            logFight(encounter, {1, findFight(encounter, condition, {1, 0, 1000}).value()});
        const Event &event = fight.log.events.at(findEvent(fight, condition).value());
        QCOMPARE(event.actor, 1);
        QVERIFY(std::get<AttackEvent>(event.what).damage->amount >= 6);
        condition.event.amount.least = 10; // 1d6, and 3 for an Apprentice
        QVERIFY(!findFight(encounter, condition, {1, 0, 1000}));
        VERIFY_REFUSED("in a row",
                       findFight(encounter, {.event = EventPattern{outKind}, .inARow = true}, {}));
        VERIFY_REFUSED("Learning is off",
                       findFight(encounter, {.event = EventPattern{branchKind}}, {}));
        VERIFY_REFUSED("Did you mean 'Tarn'",
                       findFight(encounter, {.event = EventPattern{hitKind, "Tarm"}}, {}));
    }

    void figuresSayHowSureTheyAre()
    {
        QCOMPARE(showChance({0.7372}), "73.7% (exact)");
        QCOMPARE(showChance({0.9999, 0.00001}), ">99.9% \u00b1 0.01");
        QCOMPARE(showChance({1e-6}), "<0.1% (exact)");
        QCOMPARE(showChange({-0.012, 0.0031}), "-1.20 \u00b1 0.31 points");
        QCOMPARE(showChange({-1e-17}), "0.00 points (exact)");
    }

    void theEffortHoldsHoweverLongAFightIs()
    {
        Content content = sampleContent();
        const Side crowd{.fighters = std::vector<Fighter>(100)};
        content.scenarios.put(
            {.id = "idle", .name = "Idle", .maxRounds = 10'000, .sides = {crowd, crowd}});
        // One such fight is 2,000,000 turns, and the effort may be overdrawn eight times.
        const std::uint64_t fights =
            affordableFights(makeEncounter(content, "idle", {}), 4'000'000, 1000);
        QVERIFY(fights >= 2 && fights <= 16);
    }
};

SKILLWRIGHT_TEST(TestBatches)
#include "tst_batches.moc"
