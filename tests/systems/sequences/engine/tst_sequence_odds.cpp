#include "engine/analysis/sweeps.h"
#include "engine/combat/moments.h"
#include "engine/odds/win_chances.h"
#include "engine/replays/standings.h"
#include "systems/sequences/engine/design/from_rounds.h"
#include "systems/sequences/engine/odds/sequence_solver.h"
#include "tests/support/odds.h"
#include "tests/systems/sequences/support/sequences.h"

#include "engine/batches/search.h"
#include "engine/design/die_conversion.h"
#include "engine/live/live_chances.h"
#include "engine/live/live_fight.h"
#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

class TestSequenceOdds : public QObject
{
    Q_OBJECT

    static bool isNear(double one, double other) { return std::abs(one - other) < 1e-9; }

    static Encounter duel(const std::string &steps, int health,
                          const std::string &more = "'learning': false")
    {
        Content content = sequenceSample(steps);
        return stage(content, format("'health': {}", health), format("'health': {}", health), more);
    }

private Q_SLOTS:
    void theFirstToStrikeInTurnbattleWinsAsItsSourceSays()
    {
        const Odds odds = findOdds(duel("{'roll': 'a', 'dice': '1d100'}, {'if': 'a >= 50', 'then': "
                                        "[{'roll': 'd', 'from': 15, 'to': 25}, {'harm': 'd'}]}",
                                        100),
                                   Effort::instant());
        QVERIFY(odds.isExact() && std::abs(odds.win[0].value - 0.545214) < 1e-6);
    }

    void theRoundLimitAndAStalemateAreExact()
    {
        // One blow in four kills, so nobody has after two rounds in (3/4)^4 of fights.
        const Odds brief =
            findOdds(duel("{'check': 'c', 'under': 5}, {'harm': 'c'}", 1, "'max_rounds': 2"));
        QVERIFY(isNear(brief.draw.value, 81.0 / 256) && isNear(brief.rounds.value, 1 + 9.0 / 16));
        const Odds endless = findOdds(duel("", 50));
        QVERIFY(endless.isExact() && endless.draw.value == 1
                && isNear(endless.rounds.value, 10'000));
        QVERIFY(isNear(findOdds(duel("{'harm': 'round >= 700'}", 3)).rounds.value, 702));
    }

    void whatCannotBeSolvedIsSampledAndSaysWhy()
    {
        const Odds odds =
            findOdds(duel("{'roll': 'a', 'dice': '1d1000'}, {'roll': 'b', 'dice': '1d1000'}, "
                          "{'roll': 'c', 'dice': '1d1000'}, {'harm': 'a + b > c'}",
                          3),
                     Effort::instant());
        VERIFY_CONTAINS(qs(odds.whySampled), "too many states");
    }

    void exactOddsBatchesAndLoggedFightsAgree()
    {
        int solved = 0;
        QVERIFY(rc::check([&] {
            const Encounter encounter = randomSequenceEncounter();
            const BatchTotals batch = runBatch(encounter, {7, 12, 1});
            Histogram rounds;
            std::vector<Histogram> healths(encounter.fighters.size());
            for (std::uint64_t index = 0; index < batch.fights; ++index) {
                const LoggedFight fight = logFight(encounter, {7, index});
                rounds.add(fight.log.outcome.rounds);
                for (size_t fighter = 0;
                     const Standing &standing : standingsAfter(fight, countOf(fight.log.events)))
                    healths[fighter++].add(standing.health);
            }
            RC_ASSERT(rounds == batch.rounds);
            RC_ASSERT(std::ranges::equal(healths, batch.fighters, {}, {}, &FighterTotals::health));
            std::string why;
            if (const std::optional<Odds> odds = exactOdds(encounter, Effort::instant(), {}, why)) {
                ++solved;
                assertBatchAgrees(encounter, *odds);
            }
        }));
        QVERIFY2(solved >= 120, qPrintable(QString::number(solved)));
    }

    void roundsThatAreWrittenAsSequencesKeepTheirOdds()
    {
        int solved = 0;
        QVERIFY(rc::check([&] {
            const Encounter converted =
                randomEncounter(false, [](Content &content, Scenario &scenario) {
                    sometimesComingAndGoing(content, scenario);
                    Rules &rules = content.project.rules;
                    if (randomBelow(2) == 0) {
                        rules.formulas.toHit = "skill + rank - foe.skills.parry / 3";
                        rules.formulas.defence = "skill / 2 + rank - foe.skills.kick / 4";
                        rules.formulas.damageBonus = "(skill - foe.str) / 3";
                        rules.combat.defences.insert(rules.combat.defences.begin(),
                                                     {"archery",
                                                      {AttackKind::Ranged, AttackKind::Melee},
                                                      DefenceNeed::MeleeWeapon});
                    }
                    sequences::startFromRounds(content);
                });
            std::string why;
            const std::optional<Odds> before =
                exactOdds(inMode(converted, roundsMode), Effort::instant(), {}, why);
            const std::optional<Odds> after =
                before ? exactOdds(converted, Effort::instant(), {}, why) : std::nullopt;
            RC_PRE(after.has_value());
            ++solved;
            RC_ASSERT(std::ranges::equal(before->win, after->win, isNear, &Estimate::value,
                                         &Estimate::value));
            RC_ASSERT(std::ranges::equal(before->health, after->health, isNear, &Estimate::value,
                                         &Estimate::value));
            RC_ASSERT(std::abs(before->rounds.value - after->rounds.value) < 1e-6);
        }));
        QVERIFY(solved >= 100);
    }

    void aSideThatJoinsLateHasLostAlready()
    {
        Content content = sequenceSample("{'harm': 1}");
        const Encounter encounter = stage(content, "'joins_in': 2", "'health': 5");
        QCOMPARE(runFight(encounter, {}).outcome, (FightOutcome{1, 1}));
        QCOMPARE(runBatch(encounter, {1, 10}).wins[1], 10U);
        QCOMPARE(findOdds(encounter).win[1].value, 1.0);
    }

    void aPointOfSkillIsWorthWhatTheStepsMakeOfIt()
    {
        Content content = sequenceSample("{'check': 'a', 'under': 'skills.kick'}, {'harm': 'a'}");
        const Encounter encounter = stage(content, "'health': 1, 'skills': {'kick': 4}",
                                          "'health': 1, 'skills': {'kick': 20}");
        // The foe never misses, so the one try decides: a point is one face of the d20.
        const std::vector<Worth> worths = worthOfAPoint(encounter, 0, {});
        const auto kick =
            std::ranges::find(worths, "kick", [](const Worth &each) { return each.knob.id; });
        QVERIFY(isNear(kick->change.value, 0.05));
    }

    void theChanceFollowsAFightFromAnyTurn()
    {
        // Each kills on half of its turns, so whoever is to act wins two fights in three.
        const LoggedFight fight =
            logFight(duel("{'check': 'c', 'under': 10}, {'harm': 'c'}", 1), {5});
        const std::vector<WinChances> points = winChancesAlong(fight);
        QVERIFY(points.size() > 2);
        for (const WinChances &point : std::span(points).first(points.size() - 1)) {
            const bool hasAmosActed =
                point.events > 2 && fight.log.events[point.events - 1].actor == 0;
            QVERIFY(point.win[0].isExact()
                    && isNear(point.win[0].value, hasAmosActed ? 1.0 / 3 : 2.0 / 3));
        }
    }

    void anArrivalAfterTheLastRoundCostsNothing()
    {
        // Each blow does from 1 to 10, half of the time. Counting the rounds too would be too much.
        Content content = sequenceSample("{'check': 'c', 'under': 10}, {'if': 'c', 'then': "
                                         "[{'roll': 'd', 'dice': '1d10'}, {'harm': 'd'}]}");
        const std::string terms = "'learning': false, 'max_rounds': 1000";
        const Odds alone = findOdds(stage(content, "'health': 200", "'health': 200", terms));
        const Odds odds = findOdds(stage(content, "'health': 200",
                                         "'health': 200}, {'name': 'Bo', 'joins_in': 1001", terms));
        QVERIFY(alone.isExact() && odds.isExact());
        QVERIFY(isNear(odds.win[0].value, alone.win[0].value));
    }

    void anArrivalIsNotForeseen()
    {
        // Half of all blows kill, so alone against Tarn the first to strike wins two in three.
        Content content = sequenceSample("{'check': 'c', 'under': 10}, {'harm': 'c'}");
        Encounter encounter = stage(content, "'health': 1",
                                    "'health': 1}, {'name': 'Bo', 'joins_in': 3, 'health': 1");
        encounter.scenario.id = liveScenarioId;
        const auto isArrival = [](const Event &event) { return isOfKind(event, joinKind); };
        LoggedFight fight = logFight(encounter, {0});
        for (std::uint64_t seed = 1; std::ranges::none_of(fight.log.events, isArrival); ++seed)
            fight = logFight(encounter, {seed});

        const auto arrival = std::ranges::find_if(fight.log.events, isArrival);
        const std::vector<WinChances> points = winChancesAsPlayed(fight);
        const std::vector<WinChances> foreseen = winChancesAlong(fight);
        QVERIFY(std::ranges::equal(points, foreseen, {}, &WinChances::events, &WinChances::events));
        for (size_t index = 0; index < points.size(); ++index) {
            const int events = points[index].events;
            const bool hasAmosActed = events > 2 && fight.log.events[events - 1].actor == 0;
            const double alone = hasAmosActed ? 1.0 / 3 : 2.0 / 3;
            QVERIFY(isNear(points[index].win[0].value, events > arrival - fight.log.events.begin()
                                                           ? foreseen[index].win[0].value
                                                           : alone));
        }
    }

    void aPlayersFlightIsNotForeseen()
    {
        // As above, in a fight that nobody has won by the third round.
        Encounter encounter = duel("{'check': 'c', 'under': 10}, {'harm': 'c'}", 1);
        encounter.scenario.id = liveScenarioId;
        encounter.fighters[1].orders.flees = Flight{.fromRound = 3};
        LoggedFight fight = logFight(encounter, {0});
        for (std::uint64_t seed = 1; !isOfKind(fight.log.events.back(), fleeKind); ++seed)
            fight = logFight(encounter, {seed});

        const std::vector<WinChances> points = winChancesAsPlayed(fight);
        QVERIFY(std::ranges::equal(points, winChancesAlong(fight), {}, &WinChances::events,
                                   &WinChances::events));
        for (const WinChances &point : std::span(points).first(points.size() - 1)) {
            const bool hasAmosActed =
                point.events > 2 && fight.log.events[point.events - 1].actor == 0;
            QVERIFY(isNear(point.win[0].value, hasAmosActed ? 1.0 / 3 : 2.0 / 3));
        }
        QVERIFY(isNear(points.back().win[0].value, 1));
    }

    void aStateThatIsWorkedFromItsOldValueShowsItsChange()
    {
        // From 5, it falls by 2, 2, 1 and then nothing.
        const Encounter encounter =
            duel("{'set': 'stamina', 'to': 'max(stamina - 2, 0)'}", 1, "'max_rounds': 4");
        for (const Effort effort : {Effort::instant(), Effort{0, 100, 1'000'000}}) {
            const sequences::StepFigures set =
                sequences::measure({"turn", 0}, encounter, effort).profile.steps.at(1);
            QVERIFY(set.isOfChange);
            QCOMPARE(set.values, (std::map<int, double>{{-2, 2}, {-1, 1}, {0, 1}}));
        }
    }

    void aBlowOnTheFallenIsNotTakenForOneOnTheLiving()
    {
        Content content = sequenceSample(
            "{'check': 'c', 'under': 10}, {'if': 'c', 'then': [{'harm': 1000000, 'on': 'ally'}, "
            "{'harm': 1000000, 'on': 'ally'}]}, {'do': 'stab'}, {'harm': 9}");
        putSequence(content, "stab", "{'harm': 3, 'on': 'ally'}");
        put(content, RecordKind::Scenario, "test",
            "{'name': 'Test', 'sides': [{'fighters': [{'health': 9}, {'health': 9, 'start_health': "
            "3}]}, {'fighters': [{'health': 9}]}]}");
        QCOMPARE(findOdds(makeEncounter(content, "test", {})).health[1].value, 0.0);
    }

    void eachStepHasItsFigures()
    {
        const Encounter encounter =
            duel("{'roll': 'a', 'dice': '1d4'}, {'if': 'a == 4', 'then': [{'harm': 1}]}, {'if': 'a "
                 "> 4', 'then': [{'say': 'Never'}]}",
                 1);
        const sequences::MeasuredProfile exact =
            sequences::measure({"turn", 0, 1}, encounter, Effort::instant());
        const auto &steps = exact.profile.steps;
        // Amos has another turn whenever both have missed.
        QVERIFY(exact.fights == 0 && isNear(steps.at(1).times, 1 / (1 - 9.0 / 16)));
        QVERIFY(isNear(steps.at(1).shareOf(3), 0.25) && isNear(steps.at(2).shareOf(1), 0.25));
        QVERIFY(steps.at(4).shareOf(1) == 0 && !steps.contains(5));
        const sequences::MeasuredProfile sampled =
            sequences::measure({"turn", 0, 1}, encounter, {0, 20'000, 100'000'000});
        QVERIFY(sampled.fights == 20'000
                && std::abs(sampled.profile.steps.at(1).times - steps.at(1).times) < 0.06);
        QVERIFY(std::abs(sampled.profile.steps.at(2).shareOf(1) - 0.25) < 0.01);
    }
    void anotherDieKeepsTheOdds()
    {
        Content before =
            sequenceSample("{'check': 'hit', 'under': 'skill + 2 + modifiers'},"
                           "{'check': 'parried', 'under': 'foe.skill / 3', 'by': 'foe'},"
                           "{'roll': 'luck', 'dice': '1d20'},"
                           "{'if': 'hit && parried == 0 && luck > skill / 4', 'then': ["
                           "{'harm': '5 + modifiers + 5 * (hit.roll <= 2)'}]}");
        const Encounter old = stage(before, swordsman(11, 20), swordsman(8, 24),
                                    "'modifiers': [{'reason': 'dusk', 'amount': -1}]");
        Content after = before;
        convertToDie(after, 100);
        const sequences::Steps &steps =
            sequences::sequenceIn(*after.systemRecords[sequences::sequenceKind].find("turn")).steps;
        QCOMPARE(steps[0].formula, "skill + 10 + modifiers");
        QCOMPARE(steps[1].formula, "floor(floor(foe.skill / 5) / 3) * 5");
        QVERIFY(isNear(findOdds(makeEncounter(after, "test", {})).win[0].value,
                       findOdds(old).win[0].value));
    }
};

SKILLWRIGHT_TEST(TestSequenceOdds)
#include "tst_sequence_odds.moc"
