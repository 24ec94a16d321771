#include "engine/analysis/how_often.h"
#include "engine/analysis/verdicts.h"
#include "engine/narration/narration.h"
#include "tests/support/fights.h"

#include <cmath>

using namespace skillwright;
using namespace skillwright::testing;

/// How often a condition holds, and checks that ask one. A sabre does 10.
class TestConditions : public QObject
{
    Q_OBJECT

    Content m_content;

    static bool isAbout(const HowOften &often, double chance)
    {
        return std::abs(often.chance.value - chance) < 2 * often.chance.margin.value();
    }

    Encounter oneRound(const std::string &more = "")
    {
        return stage(m_content, swordsman(5, 40),
                     "'equipment': ['sabre'], 'health': 40, 'skills': {'slashing': 10, 'parry': 8}",
                     "'max_rounds': 1" + more);
    }

private Q_SLOTS:
    void init()
    {
        m_content = sampleContent();
        m_content.project.rules.combat.defences = {
            {"parry"}, {"defense", {AttackKind::Melee}, DefenceNeed::Shield}};
    }

    void anOutcomeIsExactAndAnEventHasAMargin()
    {
        const HowOften wins =
            howOften(stage(m_content, swordsman(5, 10), swordsman(10, 10)), {.winner = "Red"});
        QCOMPARE(showHowOften(wins), "It happens in 40.0% (exact) of fights.");
        QVERIFY(isAbout(
            howOften(oneRound(),
                     {.event = {.kind = avertedKind, .against = "Tarn", .defence = "parry"}}),
            0.25 * 0.4));
        QVERIFY(isAbout(howOften(oneRound(), {.healthOf = "Amos", .health = {30, 30}}), 0.5));
    }

    void whatCannotBeMetSaysWhy()
    {
        const auto why = [&](const EventPattern &event) {
            const HowOften often = howOften(oneRound(), {.event = event});
            return often.cannotBeMet() ? qs(often.whyNever) : "it can";
        };
        VERIFY_CONTAINS(why({avertedKind, "", "parry"}),
                        "Nobody attacks with Parry. The skill is the attacker's");
        QCOMPARE(why({.kind = avertedKind, .against = "Amos", .defence = "parry"}),
                 "Amos does not know Parry");
        QCOMPARE(why({.kind = avertedKind, .against = "Tarn", .defence = "defense"}),
                 "Tarn has no shield");
        VERIFY_CONTAINS(why({hitKind, "Amos", "", {11}}), "Sabre does 10 to 10");
        QCOMPARE(why({joinKind, "Amos"}), "Amos is there from the start");
        QCOMPARE(why({hitKind, "Amos", "", {10}}), "it can");
        VERIFY_CONTAINS(qs(showHowOften(howOften(oneRound(), {.event = {avertedKind, "", "parry"},
                                                              .withoutEvent = true}))),
                        "But that shows nothing");
    }

    void onlyWhatFollowsCounts()
    {
        // Amos strikes first, so his blow is followed by Tarn's, and Tarn's by nothing.
        QVERIFY(
            isAbout(howOften(oneRound(), {.event = {hitKind, "Tarn"}, .after = {missKind, "Amos"}}),
                    0.75 * 0.5));
        QCOMPARE(howOften(oneRound(), {.event = {missKind, "Amos"}, .after = {hitKind, "Tarn"}})
                     .chance.value,
                 0.0);
        QVERIFY(isAbout(howOften(oneRound(), {.event = {missKind, "Amos"},
                                              .withoutEvent = true,
                                              .after = {hitKind, "Tarn"}}),
                        0.5));
    }

    void aFallDoesNotFollowItself()
    {
        const Encounter duel = stage(m_content, swordsman(20, 10), swordsman(20, 10));
        QVERIFY(!findFight(duel, {.event = {outKind}, .after = {outKind}}, {1, 0, 10}));
        VERIFY_REFUSED("No number is 9 or more",
                       findFight(duel, {.event = {hitKind, "", "", {9, 3}}}, {}));
    }

    void aKeptStreakFailsWhenItIsGone()
    {
        const auto verdictWith = [&](int skill, const std::string &check) {
            stage(m_content, swordsman(skill, 900), swordsman(20, 900),
                  "'max_rounds': 6, 'expect': {" + check + "}");
            return testScenarios(m_content, {"test"}, {}).at(0);
        };
        const std::string streak =
            "'fighter': 'Amos', 'event': 'miss', 'times': 6, 'in_a_row': true";
        const std::string kept =
            "'fights': [{'name': 'Six misses', 'link': 'report 7', 'seed': '1', " + streak + "}]";
        QCOMPARE(verdictWith(0, kept).result, Verdict::Result::Passed);
        QCOMPARE(verdictWith(0, kept).title(), "Six misses");
        QCOMPARE(verdictWith(0, kept).expected, "Seed 1, fight 0: Amos misses, 6 times running");
        QCOMPARE(verdictWith(20, kept).result, Verdict::Result::Failed);

        // At even odds, six misses come once in 64 fights.
        const std::string share =
            "'events': [{" + streak
            + ", 'occurs': 'between', 'min_percent': 1, 'max_percent': 2.2, 'fights': 20000}]";
        QCOMPARE(verdictWith(10, share).result, Verdict::Result::Passed);
        QCOMPARE(verdictWith(8, share).result, Verdict::Result::Failed);

        const std::string log = "'logs': [{'seen_by': 'Amos', 'verdict': 'possible', 'lines': "
                                "[{'text': 'Your slash misses Tarn.'}]}]";
        QCOMPARE(verdictWith(10, log).result, Verdict::Result::Passed);
        QCOMPARE(verdictWith(20, log).result, Verdict::Result::Failed);
    }

    void everyTermOfAFormulaIsShown()
    {
        m_content.project.rules.formulas.toHit = "skill + skills.offense / 4 - foe.skills.defense";
        const LoggedFight fight = logFight(
            stage(m_content, "'equipment': ['sabre'], 'skills': {'slashing': 14, 'offense': 8}",
                  "'skills': {'defense': 1}"),
            {});
        VERIFY_CONTAINS(qs(transcript(fight, {})),
                        "vs 15 (Slashing 14 + Offense 8 / 4 - Tarn's Defense 1 gives 15)");
    }
};

SKILLWRIGHT_TEST(TestConditions)
#include "tst_conditions.moc"
