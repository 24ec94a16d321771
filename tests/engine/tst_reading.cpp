#include "engine/reading/explanation.h"
#include "engine/reading/turn_orders.h"
#include "tests/support/fights.h"
#include "tests/support/reports.h"

#include <cmath>
#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

/// Players' logs of plain rounds. A sabre does 10, and the only part of the body is the arm.
class TestReading : public QObject
{
    Q_OBJECT

    Content m_content;

    static Explanation read(const Encounter &encounter, const std::vector<ReportedLine> &lines,
                            bool isMidFight = false)
    {
        return explainReport(encounter, {"Amos", lines, isMidFight});
    }
    static bool hasChance(const Explanation &explanation, double chance)
    {
        return std::abs(explanation.log10Chance.value() - std::log10(chance)) < 1e-9;
    }

    Encounter longBout(const std::string &amos = "'parry': 8", const std::string &more = "")
    {
        m_content.project.rules.wording = {};
        m_content.project.rules.combat.defences = {{"parry"}};
        m_content.items.update("sabre", [](Item &item) { item.weapon->damage = "1d8+1"; });
        return stage(m_content,
                     "'equipment': ['sabre'], 'health': 400, 'skills': {'slashing': 10, " + amos
                         + "}" + more,
                     swordsman(12, 400), "'max_rounds': 110");
    }

private Q_SLOTS:
    void init()
    {
        m_content = sampleContent();
        m_content.project.rules.wording.bodyParts = {"arm"};
    }

    void aLogHasTheChanceOfItsLines()
    {
        const Encounter encounter = stage(m_content, swordsman(5, 20), swordsman(10, 20));
        QVERIFY(hasChance(
            read(encounter, {{"Your slash misses Tarn."}, {"TARN'S  slash mangles your arm."}}),
            0.75 * 0.5));
        m_content.project.rules.wording.bodyParts = {"arm", "leg", "head"};
        QVERIFY(hasChance(read(stage(m_content, swordsman(5, 20), swordsman(10, 20)),
                               {{"Your slash mangles Tarn's leg."}}),
                          0.25 / 3));
    }

    void aFallTellsWhatTheBlowsCameTo()
    {
        m_content.items.update("sabre", [](Item &item) { item.weapon->damage = "1d4"; });
        m_content.project.rules.wording.severities = {{0, "hits"}};
        const Encounter encounter = stage(m_content, swordsman(20, 9), swordsman(0, 7));
        const ReportedLine hit{"Your slash hits Tarn's arm."};
        const ReportedLine miss{"Tarn's blow misses you."};
        const ReportedLine slash{"Tarn's slash misses you."};
        const ReportedLine fall{"Tarn crumples to the ground."};
        // 3 + 4, 4 + 3 or 4 + 4.
        QVERIFY(hasChance(read(encounter, {hit, slash, hit, fall}), 3.0 / 16));
        const Explanation early = read(encounter, {hit, fall});
        QCOMPARE(early.impossibleAt, 1);
        VERIFY_CONTAINS(qs(early.why), "Tarn has 7 health");
        VERIFY_CONTAINS(qs(read(encounter, {hit, slash, hit, fall, hit}).why), "The fight is over");
        QCOMPARE(read(encounter, {hit, miss}).instead, std::vector{slash.text});
    }

    void whatCannotBeIsSaidWithItsCause()
    {
        m_content.project.rules.combat.defences = {
            {"parry", {AttackKind::Melee}, DefenceNeed::Shield}};
        const Encounter encounter = stage(m_content, swordsman(5, 100), swordsman(10, 100));
        const auto why = [&](const std::string &line) {
            return qs(read(encounter, {{"Your slash misses Tarn."}, {line}}).why);
        };
        QCOMPARE(why("Tarn's slash is turned aside by your Parry."), "Amos has no shield");
        QCOMPARE(why("Tarn's slash mangles your arm."),
                 "That blow does 10 to 10, and those words are for 35 or more");
        VERIFY_CONTAINS(why("Tarn flees."), "does not have Tarn flee");
        VERIFY_CONTAINS(why("You have gained some experience in the 'Slashing' skill."),
                        "Learning is off");
    }

    void aPromptIsEvidence()
    {
        const Encounter encounter = stage(m_content, swordsman(5, 40), swordsman(10, 40));
        const std::vector<ReportedLine> round{{"Your slash misses Tarn."},
                                              {"Tarn's slash wounds your arm."}};
        const auto with = [&](int before, int after, bool isMidFight) {
            return read(encounter, {{.health = before}, round[0], round[1], {.health = after}},
                        isMidFight);
        };
        QVERIFY(hasChance(with(40, 30, false), 0.75 * 0.5));
        QCOMPARE(with(40, 24, false).impossibleAt, 3);
        QCOMPARE(with(40, 24, false).why, "Amos has 30 health there");
        QCOMPARE(with(23, 13, false).impossibleAt, 0);
        QCOMPARE(with(23, 13, true).fight.value().encounter.fighters[0].orders.startHealth, 23);
        QVERIFY(!with(23, 13, true).log10Chance);
        QCOMPARE(with(23, 12, true).impossibleAt, 3);
        QVERIFY(read(encounter, {round[0], round[1], {.percent = 75}}).fight);
        QVERIFY(!read(encounter, {round[0], round[1], {.percent = 70}}).fight);
    }

    void gainsAreCheckedInMidFight()
    {
        m_content.project.rules.gain.success = {};
        m_content.project.rules.gain.failure = {Hundredths::fromWhole(1), 1};
        const Encounter encounter = stage(m_content, swordsman(5, 100), swordsman(10, 100));
        const ReportedLine miss{"Your slash misses Tarn."};
        const ReportedLine gain{"You have gained some experience in the 'Slashing' skill."};
        const ReportedLine hurt{"Tarn's slash misses you."};

        // The timer may have been running for the first miss, and have ended by the second.
        const Explanation late = read(encounter, {miss, hurt, miss, gain, hurt}, true);
        QVERIFY(std::holds_alternative<GainEvent>(
            late.fight.value().log.events.at(late.events[3].value()).what));
        // But it runs for an hour after that, and a blow of Tarn's teaches Amos no Slashing.
        QCOMPARE(read(encounter, {miss, gain, hurt, miss, gain}, true).impossibleAt, 4);
        QCOMPARE(read(encounter, {miss, hurt, gain, miss}, true).impossibleAt, 2);
    }

    void turnOrdersHaveTheChancesOfTheirDice()
    {
        TurnOrders orders(4);
        const int call = orders.numberOf({0, std::nullopt, 1});
        // The first listed wins a tie, so it goes first on 6 of the 16 throws.
        QCOMPARE(orders.next(call, {}),
                 (std::vector<std::pair<int, double>>{{0, 6.0 / 16}, {2, 10.0 / 16}}));
        QCOMPARE(orders.next(call, {2}), (std::vector<std::pair<int, double>>{{0, 1}}));
    }

    void anyFightsNarrationIsExplained()
    {
        QVERIFY(rc::check([] {
            assertIsExplained(randomEncounter(randomBelow(3) == 0, sometimesComingAndGoing));
        }));
    }

    void theChanceOfALogIsHowOftenItComes()
    {
        QVERIFY(rc::check([] {
            assertChanceIsFrequency(
                randomEncounter(randomBelow(3) == 0, [](Content &content, Scenario &scenario) {
                    sometimesComingAndGoing(content, scenario);
                    content.project.rules.wording.bodyParts = {"arm", "leg"};
                }));
        }));
    }

    void fewHonestLogsAreDoubted()
    {
        const Encounter rules = longBout();
        QVERIFY(timesDoubted(rules, rules, 200) <= 10);
    }

    void aPlantedBugIsCaught()
    {
        const Encounter rules = longBout();
        QVERIFY(timesDoubted(rules, longBout("'parry': 0"), 40) >= 36);
        QVERIFY(timesDoubted(
                    rules,
                    longBout("'parry': 8", ", 'modifiers': [{'reason': 'bug', 'amount': -5}]"), 40)
                >= 36);
        const Finding first =
            explainReport(rules, reportOf(logFight(longBout("'parry': 0"), {1}), 0))
                .findings.list.at(0);
        VERIFY_CONTAINS(qs(first.what),
                        "turned aside by your Parry.\u201d never came in 100 chances");
        // Each of Tarn's 100 attacks hits 12 times in 20, and is then parried 8 times in 20.
        QCOMPARE(first.expected, 100 * 0.6 * 0.4);
        QVERIFY(std::abs(first.chance / std::pow(1 - 0.24, 100) - 1) < 1e-6);
    }

    void aStreakStandsOut()
    {
        std::vector<ReportedLine> lines;
        for (int round = 0; round < 6; ++round)
            lines.insert(lines.end(), {{"Your slash misses Tarn."}, {"Tarn's slash misses you."}});
        const Explanation explanation =
            read(stage(m_content, swordsman(16, 20), swordsman(0, 20)), lines);
        QCOMPARE(explanation.verdict, LogIs::Unlikely);
        const auto streak = std::ranges::find(
            explanation.findings.list, "\u201cYour slash misses Tarn.\u201d came 6 times running",
            &Finding::what);
        QCOMPARE(streak->chance, std::pow(0.2, 6));
    }
};

SKILLWRIGHT_TEST(TestReading)
#include "tst_reading.moc"
