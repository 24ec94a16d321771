#include "engine/batches/batch.h"
#include "engine/batches/search.h"
#include "engine/narration/narration.h"
#include "engine/replays/standings.h"
#include "engine/replays/typed_rolls.h"
#include "tests/systems/sequences/support/sequences.h"

using namespace skillwright;
using namespace skillwright::testing;

/// What each step and each word does. Amos has a sabre that does 10 and a knife that does 3; Tarn
/// has a bow and a jerkin, and flees on his first turn unless a test keeps him.
class TestSequenceSteps : public QObject
{
    Q_OBJECT

    using Lines = std::vector<std::string>;

    Content m_content;

    LoggedFight fight(const std::string &steps, const std::string &amos = "'health': 40",
                      const std::string &tarn = "'health': 30, 'flees': {}",
                      const std::string &more = "'max_rounds': 3")
    {
        putSequence(m_content, "turn", steps);
        return logFight(stage(m_content,
                              "'class': 'warrior', 'race': 'elf', 'equipment': ['sabre', 'knife'], "
                              "'skills': {'slashing': 13.7}, "
                                  + amos,
                              "'equipment': ['bow', 'jerkin'], 'skills': {'archery': 19}, " + tarn,
                              more),
                        {});
    }

    static std::vector<int> healthsAfter(const LoggedFight &fight)
    {
        std::vector<int> healths;
        for (const Standing &standing : standingsAfter(fight, countOf(fight.log.events)))
            healths.push_back(standing.health);
        return healths;
    }

    std::string said(const std::string &steps) { return narrationOf(fight(steps)).at(0); }

private Q_SLOTS:
    void init() { m_content = sequenceSample(); }

    void aFormulaReadsTheFighters_data()
    {
        QTest::addColumn<int>("value");
        for (const auto &[formula, value] : std::vector<std::pair<const char *, int>>{
                 {"str", 12},
                 {"foe.str", 10},
                 {"skill", 13},
                 {"foe.skill", 19},
                 {"rank", 3},
                 {"skills.kick + foe.skills.kick", 4},
                 {"foe.ranks.archery", 4},
                 {"foe.weapon.rank_bonus", 12},
                 {"knows.kick + knows.hide", 1},
                 {"flags.night_sight + flags.other", 1},
                 {"foe.weapon.to_hit", -1},
                 {"weapon.edge", 2},
                 {"foe.weapon.edge", 0},
                 {"foe.gear.edge", 5},
                 {"foe.armour", 2},
                 {"foe.armour.piercing", 5},
                 {"armour", 0},
                 {"has.weapon + has.second_weapon + has.shield", 2},
                 {"foe.has.melee_weapon", 0},
                 {"health * 100 + max_health", 1540},
                 {"injury", -3},
                 {"modifiers", -1},
                 {"foe.modifiers", -2},
                 {"stamina", 6},
                 {"foe.stamina", 5},
                 {"stance.wild * 2 + foe.stance.wild", 2},
                 {"round * 10 + depth", 10},
                 {"row(-4) + row(1.9) + row(9)", 16},
                 {"square(1, 0)", 3},
                 {"-7 / 2", -4},
                 {"trunc(-7 / 2)", -3},
                 {"later", 0},
                 {"later != 0 && 5 / later > 1", 0}})
            QTest::newRow(formula) << value;
    }

    void aFormulaReadsTheFighters()
    {
        QFETCH(const int, value);
        m_content.project.rules.combat.injuries = {{50, -3}};
        const std::string steps =
            format("{{'let': 'x', 'be': '{}'}}, {{'say': '{{x}}'}}, {{'let': 'later', 'be': 1}}",
                   QTest::currentDataTag());
        QCOMPARE(
            narrationOf(fight(steps,
                              "'health': 40, 'start_health': 15, 'states': {'stance': 'wild'}, "
                              "'modifiers': [{'reason': 'luck', 'amount': 1}]",
                              "'flees': {}", "'modifiers': [{'reason': 'dust', 'amount': -2}]"))
                .at(0),
            std::to_string(value));
    }

    void rollsGiveTheirNames()
    {
        QCOMPARE(said("{'roll': 'a', 'dice': 'weapon'}, {'roll': 'b', 'from': '7', 'to': '2'}, "
                      "{'roll': 'c', 'dice': '1d1+1', 'times': 'b'}, {'check': 'd', 'under': 'a - "
                      "5', 'dice': '5'}, {'check': 'e', 'under': '4.9', 'dice': '5'}, {'say': '{a} "
                      "{b} {c} {d} {d.roll} {e}'}"),
                 "10 7 14 1 5 0");
        QCOMPARE(said("{'if': '0.5', 'then': [{'say': 'yes'}], 'else': [{'say': 'no'}]}"), "No");
    }

    void eachReadsItsOwnWords()
    {
        const LoggedFight one =
            fight("{'say': '{self} cuts {foe} with a {weapon}.', 'to_self': 'You cut {foe}.'}");
        QCOMPARE(narrationOf(one), (Lines{"Amos cuts Tarn with a Sabre.", "Tarn flees."}));
        QCOMPARE(narrationOf(one, 0).at(0), "You cut Tarn.");
        QCOMPARE(narrationOf(one, 1).at(0), "Amos cuts Tarn with a Sabre.");
    }

    void healthStaysInBoundsAndNothingHealsTheFallen()
    {
        QCOMPARE(healthsAfter(
                     fight("{'harm': 5, 'on': 'self'}, {'heal': 9}, {'harm': -3}, {'harm': 2}")),
                 (std::vector{40, 28}));
        const LoggedFight felled = fight(
            "{'harm': 99}, {'heal': 200, 'on': 'foe'}, {'say': 'On it goes.'}, {'do': 'turn'}");
        QCOMPARE(healthsAfter(felled), (std::vector{40, 0}));
        QCOMPARE(narrationOf(felled), (Lines{"Tarn crumples to the ground.", "On it goes."}));
        QCOMPARE(fight("{'harm': 99}, {'harm': 99, 'on': 'self'}").log.outcome,
                 (FightOutcome{std::nullopt, 1}));
    }

    void aSequenceThatIsDoneHasItsOwnNamesAndTheMainWeapon()
    {
        putSequence(m_content, "inner",
                    "{'say': '{self} {weapon} {x}'}, {'let': 'x', 'be': 2}, {'stop': true}, "
                    "{'say': 'never'}");
        putSequence(m_content, "outer", "{'do': 'inner'}, {'do': 'inner', 'with': 'same_weapon'}");
        QCOMPARE(
            narrationOf(fight("{'let': 'x', 'be': 1}, {'do': 'outer', 'with': 'second_weapon'}, "
                              "{'do': 'inner', 'by': 'foe'}, {'say': '{x}'}")),
            (Lines{"Amos Sabre 0", "Amos Knife 0", "Tarn Bow 0", "1", "Tarn flees."}));
    }

    void callsStopAtADepthOfEight()
    {
        QCOMPARE(healthsAfter(fight("{'harm': 1}, {'do': 'turn'}"))[1], 30 - 9);
    }

    void ordersComeFirstAndMayEndTheTurn()
    {
        putSequence(m_content, "shout", "{'say': 'Shout'}, {'set': 'rest', 'to': 2}",
                    "'ready': 'rest == 0'");
        putSequence(m_content, "duck", "{'say': 'Duck'}");
        const LoggedFight ordered = fight(
            "{'if': 'has.second_weapon', 'then': [{'say': 'Turn'}]}",
            "'orders': [{'do': 'shout'}, {'do': 'duck', 'when': 'round == 2', 'instead': true}]",
            "'health': 9");
        QCOMPARE(narrationOf(ordered), (Lines{"Shout", "Turn", "Duck", "Shout", "Turn"}));
        FightScript script;
        script.intervene({0, 1, Parts::of(sequences::GivenOrder{3, "duck"})});
        QCOMPARE(narrationOf(logFight(ordered.encounter, script)).back(), "Duck");
    }

    void aPlanDoesTheSequenceThatStandsForItsSkill()
    {
        const std::string plan = "'plan': [{'skill': 'kick', 'from_round': 2}]";
        VERIFY_REFUSED("No sequence stands for Kick", fight("", plan));
        putSequence(m_content, "boot", "{'roll': 'd', 'dice': 'weapon'}, {'harm': 'd + skill'}",
                    "'skill': 'kick'");
        const LoggedFight kicked = fight("", plan, "'health': 30");
        QCOMPARE(healthsAfter(kicked)[1], 30 - 2 * (7 + 4));
        const MoveTotals kicks = runBatch(kicked.encounter, {1, 10}).fighters[0].moves.back();
        QCOMPARE(std::pair(kicks.name, kicks.amounts.countOf(11)),
                 std::pair(std::string("Boot"), std::uint64_t{20}));
    }

    void anOrderForASkillNeedsTheSkill()
    {
        putSequence(m_content, "smite", "{'say': 'Smite'}", "'skill': 'throw'");
        QVERIFY(!contains(narrationOf(fight("", "'orders': [{'do': 'smite'}]")), "Smite"));
    }

    void skillsAreExercisedOnlyWhileLearning()
    {
        const std::string steps =
            "{'check': 'a', 'under': 0, 'skill': 'weapon'}, {'exercise': 'weapon', 'by': 'foe', "
            "'success': 1}, {'exercise': 'kick', 'success': 1}";
        QCOMPARE(narrationOf(fight(steps)).size(), 1U);
        m_content.project.rules.gain.failure.amount = 0.5_h;
        const LoggedFight learned =
            fight(steps + ", {'let': 'now', 'be': 'skill'}, {'say': '{now}'}", "'health': 9",
                  "'flees': {}", "'learning': true");
        QCOMPARE(standingsAfter(learned, countOf(learned.log.events))[0].learned,
                 (OrderedMap<Hundredths>{{"slashing", 14.2_h}, {"kick", 4.1_h}}));
        QVERIFY(contains(narrationOf(learned), "14"));
    }

    void anInsertedStepLeavesTheOtherDiceAlone()
    {
        const std::string rolls = "{'roll': 'a', 'dice': '1d10000'}, {'say': '{a}'}, {'roll': 'a', "
                                  "'dice': '1d10000'}, {'say': '{a}'}";
        const Lines before = narrationOf(fight(rolls));
        QVERIFY(before[0] != before[1]);
        QCOMPARE(narrationOf(fight("{'roll': 'b', 'dice': '3d6'}, {'if': 'b > 99', 'then': "
                                   "[{'roll': 'a', 'dice': '1d4'}]}, "
                                   + rolls)),
                 before);
    }

    void theLogShowsEachTermAndLeadsToItsStep()
    {
        const LoggedFight one = fight("{'roll': 'a', 'dice': '2d1'}, {'harm': 'a + weapon.edge - "
                                      "foe.weapon.to_hit'}, {'say': 'Ow.'}");
        const Event &event = one.log.events.at(2);
        QCOMPARE(linesOf(event, one, {}),
                 (Lines{"Ow.", "a: 2d1 = 2 [1 1]",
                        "Harm 5 (a 2 + weapon.edge 2 - foe.weapon.to_hit (-1)); Tarn has 25"}));
        QCOMPARE(sourceOf(event, 0, one.encounter, {})->label, "Turn 3");
        QCOMPARE(sourceOf(event, 2, one.encounter, {})->location.pointer, "/steps/1");
        QCOMPARE(describeRoll(one.log.rolls.at(0).key, one.encounter), "Amos's a in round 1");
    }

    void rollsCanBeTypedAndFightsFound()
    {
        const Encounter encounter =
            fight("{'check': 'hits', 'under': 10}, {'if': 'hits', 'then': [{'roll': 'd', 'dice': "
                  "'2d6'}, {'harm': 'd'}], 'else': [{'stop': true, 'counts_as': 'miss'}]}",
                  "'health': 40", "'health': 30")
                .encounter;
        const TypedFight typed =
            useTypedRolls(encounter, {}, {{3}, {9, true}, {11}, {20}, {20}, {20}, {20}});
        QCOMPARE(healthsAfter(logFight(encounter, typed.script)), (std::vector{40, 21}));
        const FightCondition streak{
            .event = EventPattern{missKind, "Amos"}, .times = 3, .inARow = true};
        const LoggedFight found =
            logFight(encounter, {1, findFight(encounter, streak, {1, 0, 1000}).value()});
        QVERIFY(findEvent(found, streak) && healthsAfter(found)[1] == 30);
        VERIFY_REFUSED("No step of the sequences counts as that",
                       requirePossible({.event = EventPattern{avertedKind}}, encounter));
    }
};

SKILLWRIGHT_TEST(TestSequenceSteps)
#include "tst_sequence_steps.moc"
