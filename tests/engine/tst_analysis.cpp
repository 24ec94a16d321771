#include "engine/analysis/comparison.h"
#include "engine/analysis/matchups.h"
#include "engine/analysis/sweeps.h"
#include "engine/analysis/verdicts.h"
#include "engine/checks/checks.h"
#include "engine/core/text.h"
#include "tests/support/fights.h"

using namespace skillwright;
using namespace skillwright::testing;

/// One blow decides most of these. Striking first with chance a, against b, wins a / (a + b - ab).
class TestAnalysis : public QObject
{
    Q_OBJECT

    Content m_content;

    static double firstWins(int skill, int foeSkill)
    {
        const double own = skill / 20.0;
        const double foe = foeSkill / 20.0;
        return own / (own + foe - own * foe);
    }
    static bool isClose(const Estimate &figure, double truth)
    {
        return std::abs(figure.value - truth) <= 2 * figure.margin.value_or(1e-9);
    }
    Encounter duel(int skill) { return stage(m_content, swordsman(skill, 1), swordsman(10, 1)); }

    std::string resultsOf(const std::string &expect)
    {
        stage(m_content, swordsman(5, 1), swordsman(10, 1), "'expect': " + expect);
        std::string results;
        for (const Verdict &verdict : testScenarios(m_content, {"test"}, {}))
            results += std::string_view("+-!").at(static_cast<size_t>(verdict.result));
        return results;
    }

    Fighter championOf(const std::string &classId, const MatchupTerms &terms) const
    {
        OddsCache cache(m_content);
        return Matchmaker(m_content, cache).championOf(classId, terms).fighter;
    }

private Q_SLOTS:
    void init() { m_content = sampleContent(); }

    void sharedRollsNarrowTheMargin()
    {
        const double truth = firstWins(6, 10) - firstWins(5, 10);
        const Comparison sampled = compareOnSharedRolls(duel(5), duel(6), {1, 50'000});
        QVERIFY(isClose(sampled.difference.win[0], truth));
        QVERIFY(*sampled.difference.win[0].margin < sampled.before.margin() / 1.5);
        // A better blow can only turn a loss into a win.
        QCOMPARE(sampled.difference.win[0].value, sampled.difference.turned / 50'000.0);
        const Comparison exact = compare(duel(5), duel(6), 1, Effort::brisk());
        QVERIFY(exact.difference.win[0].isExact() && isClose(exact.difference.win[0], truth));
        QCOMPARE(exact.difference.firstTurned, sampled.difference.firstTurned);
        QCOMPARE(compare(duel(5), duel(5), 1, Effort::brisk()).difference.turned, 0);
    }

    void aSweepFollowsTheFormula()
    {
        const std::vector<SweepPoint> points =
            sweep(duel(5), {0, Knob::Kind::Skill, "slashing"}, {0, 20});
        QCOMPARE(points.size(), 21);
        for (const SweepPoint &point : points)
            QVERIFY(isClose(point.odds.win[0], firstWins(point.value, 10)));
        QCOMPARE(sweep(duel(5), {0, Knob::Kind::Health}, {1, 100}).back().value, 100);
        VERIFY_REFUSED("Health must be from 1", sweep(duel(5), {0, Knob::Kind::Health}, {0, 9}));
        VERIFY_REFUSED("must rise", sweep(duel(5), {0, Knob::Kind::Health}, {9, 2}));
    }

    void aPointIsWorthWhatItChanges()
    {
        m_content.project.rules.formulas.toHit = "skill + 2 * (str - 10)";
        const Encounter encounter = stage(m_content, swordsman(5, 10), swordsman(10, 11));
        std::map<std::string, double> worth;
        for (const Worth &each : worthOfAPoint(encounter, 0))
            worth[nameOf(each.knob, encounter)] = each.change.value;
        // Amos needs two blows. One more damage makes it one; one more health or armour lets him
        // take one.
        const auto twoBlows = [](int skill) {
            return firstWins(skill, 10) * 0.5 * firstWins(skill, 10);
        };
        QVERIFY(isClose({worth.at("Slashing")}, twoBlows(6) - twoBlows(5)));
        QVERIFY(isClose({worth.at("Added to hit")}, twoBlows(6) - twoBlows(5)));
        QVERIFY(isClose({worth.at("str")}, twoBlows(7) - twoBlows(5)));
        QVERIFY(isClose({worth.at("Added damage")}, firstWins(5, 10) - twoBlows(5)));
        QVERIFY(worth.at("Health") > 0 && isClose({worth.at("Added armour")}, worth.at("Health")));
        QCOMPARE(worth.at("wis"), 0);
    }

    void eachClassTakesItsBestAndStrikesFirstHalfTheTime()
    {
        m_content.project.rules.formulas.health = "1";
        m_content.classes = {};
        put(m_content, RecordKind::Class, "novice",
            "{'name': 'Novice', 'skills': [{'skill': 'slashing', 'st': 2, 'max': 8}]}");
        put(m_content, RecordKind::Class, "master",
            "{'name': 'Master', 'skills': [{'skill': 'archery', 'st': 2, 'max': 4, 'go_on': 3, "
            "'branches': "
            "[{'skill': 'slashing', 'st': 4, 'max': 16}]}]}");
        put(m_content, RecordKind::Class, "broken",
            "{'name': 'Broken', 'skills': [{'skill': 'nothing', 'st': 1, 'max': 2}]}");
        const Matchups matchups = findMatchups(m_content, {.growth = 50});
        QCOMPARE(matchups.classes.at(0).name, "Master");
        QCOMPARE(matchups.classes.at(0).arms, "Sabre");
        QVERIFY(isClose(matchups.win[1][0], (firstWins(5, 10) + 1 - firstWins(10, 5)) / 2));
        QVERIFY(isClose(matchups.win[1][1], 0.5));
        VERIFY_CONTAINS(qs(matchups.leftOut.at(0)), "Broken is left out");
        QCOMPARE(championOf("master", {.growth = 0}).equipment, std::vector<std::string>{"bow"});
    }

    void theOffHandTakesWhatWinsTheDuel()
    {
        setRules(m_content,
                 "{'formulas': {'health': '30'}, 'combat': {'defences': [{'skill': 'parry', "
                 "'against': ['melee'], 'needs': 'shield'}]}}");
        const auto offHandWith = [&](int shield, int dualWield) {
            put(m_content, RecordKind::Class, "guard",
                format(
                    "{{'name': 'Guard', 'skills': [{{'skill': 'slashing', 'st': 10, 'max': 10}}, "
                    "{{'skill': 'parry', 'st': {}, 'max': {}}}, "
                    "{{'skill': 'dual_wield', 'st': {}, 'max': {}}}]}}",
                    shield, shield, dualWield, dualWield));
            return qs(championOf("guard", {}).equipment.value().at(1));
        };
        QCOMPARE(offHandWith(1, 18), "sabre");
        QCOMPARE(offHandWith(18, 1), "buckler");
    }

    void aSubclassForTheRowsAloneShowsWhatItAdds()
    {
        m_content.project.rules.formulas.health = "1";
        m_content.classes = {};
        put(m_content, RecordKind::Class, "novice",
            "{'name': 'Novice', 'skills': [{'skill': 'archery', 'st': 5, 'max': 5}]}");
        put(m_content, RecordKind::Subclass, "fencer",
            "{'name': 'Fencer', 'skills': [{'skill': 'slashing', 'st': 10, 'max': 10}]}");
        QVERIFY(isClose(findMatchups(m_content, {.subclassId = "fencer"}).win[0][0], 0.5));
        const Matchups uneven =
            findMatchups(m_content, {.subclassId = "fencer", .isForRowsOnly = true});
        // The bow is at -1 to hit.
        QVERIFY(isClose(uneven.win[0][0], (firstWins(10, 4) + 1 - firstWins(4, 10)) / 2));
        QCOMPARE(uneven.classes[0].arms, "Sabre");
        QCOMPARE(uneven.classes[0].armsAsOpponent, m_content.items.nameOf("bow"));
    }

    void aChanceMustLieInItsRange()
    {
        QCOMPARE(resultsOf("{'chances': [{'winner': 'Red', 'at_least': 40, 'at_most': 40}, "
                           "{'winner': 'Blue', 'at_most': 59.99},"
                           "{'at_least': 1}, {'winner': 'Green'}, {'winner': 'Red', 'at_least': "
                           "60, 'at_most': 50}]}"),
                 "+--!!");
        // A faulty expectation does not stop the fight.
        QCOMPARE(checkRecord(m_content, {RecordKind::Scenario, "test"}).at(0).severity,
                 Severity::Warning);
    }

    void anOutcomeKeepsItsForcedRolls()
    {
        const std::string fight = "{'seed': '18446744073709551615', 'forced': [{'round': 1, "
                                  "'actor': 0, 'for': 'hit', 'face': 5}], ";
        QCOMPARE(resultsOf("{'outcomes': [" + fight + "'winner': 'Red', 'rounds': 1}, " + fight
                           + "'winner': 'Blue'}, " + fight + "'winner': 'Red', 'rounds': 2}]}"),
                 "+--");
    }

    void anEventOccursSometimesAlwaysOrNever()
    {
        std::vector<std::string> events;
        for (const char *event : {"'out'", "'out', 'fighter': 'Amos'", "'hit', 'at_least': 11"}) {
            for (const char *occurs : {"sometimes", "always", "never"})
                events.push_back(std::string("{'event': ") + event + ", 'occurs': '" + occurs
                                 + "'}");
        }
        QCOMPARE(resultsOf("{'events': [" + joined(events, ",") + "]}"), "++-+----+");
        QCOMPARE(resultsOf("{'events': [{'event': 'branch', 'occurs': 'never'}, {'event': 'hit', "
                           "'skill': 'kik', 'occurs': 'never'}]}"),
                 "!!");
    }

    void aScenarioFromMatchupsFollowsItsTemplates()
    {
        Scenario duel = matchupScenario(m_content, "warrior", "ranger", {.growth = 50});
        duel.id = "made";
        m_content.scenarios.put(duel);
        const auto slashing = [&] {
            return makeEncounter(m_content, "made", {})
                .fighters[0]
                .character.skills.currOf("slashing");
        };
        QCOMPARE(slashing(), 11.5_h); // halfway from 5 to 18
        m_content.classes.update("warrior",
                                 [](Template &warrior) { warrior.skills[1].values.max = 20.0_h; });
        QCOMPARE(slashing(), 12.5_h);
    }

    void matchupsWithNothingToFightWithAreDrawsAndSayWhy()
    {
        m_content.classes.remove("warrior");
        m_content.items.remove("bow");
        m_content.skills.update("kick", [](SkillDefinition &kick) { kick.attack.reset(); });
        VERIFY_CONTAINS(qs(findMatchups(m_content, {}).missing.at(0)),
                        "cannot land a blow: Ranger. Each needs the skill of a weapon (Slashing)");
        m_content.items = {};
        const Matchups matchups = findMatchups(m_content, {});
        VERIFY_CONTAINS(qs(matchups.missing.at(0)), "The project has no weapon");
        QCOMPARE(showMatchup(matchups.win[0][0], matchups.draw[0][0]), "Draw");
        QCOMPARE(showMatchup({0.4}, {0.125}), "40.0% (exact), 12.5% drawn");
    }

    void aFightersStatsCountUnderTheCoreRules()
    {
        m_content.project.rules.formulas.toHit = "skill + str - 10";
        const Encounter strong =
            stage(m_content, swordsman(5, 1) + ", 'stats': {'str': 15}", swordsman(10, 1));
        QVERIFY(isClose(findOdds(strong).win[0], firstWins(10, 10)));
        VERIFY_REFUSED("'luck'", stage(m_content, "'stats': {'luck': 1}", "'health': 1"));
    }
};

SKILLWRIGHT_TEST(TestAnalysis)
#include "tst_analysis.moc"
