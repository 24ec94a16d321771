#include "engine/balance/bench.h"
#include "engine/balance/design_space.h"
#include "engine/balance/tuner.h"
#include "engine/design/uses.h"
#include "engine/skills/branching.h"
#include "tests/support/runner.h"
#include "tests/support/sample.h"

#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

class TestBalance : public QObject
{
    Q_OBJECT

    Content m_content;
    const ClassValue m_brutesMax{"brute", "slashing", Field::Max};
    const Goal m_allEven{.classes = {"brute", "duellist", "guard"}, .stages = {50, 100}};

    static Goal beats(const std::string &winner, const std::string &loser, int least, int most)
    {
        return {.kind = Goal::Kind::Beats,
                .classes = {winner, loser},
                .stages = {100},
                .least = Hundredths::fromWhole(least),
                .most = Hundredths::fromWhole(most)};
    }

    Verdict verdictOn(const Goal &goal)
    {
        m_content.project.design.balance.goals = {goal};
        return testGoals(m_content, {}).at(0);
    }

private Q_SLOTS:
    void init() { m_content = evenContent(); }

    void aGoalIsJudgedAsACheckIs()
    {
        // One blow decides. At 15 against 5 in 20, the better wins 12/13 first, and 9/13 second.
        m_content.project.rules.formulas.health = "1";
        setValue(m_content, m_brutesMax, 15.0_h);
        setValue(m_content, {"guard", "slashing", Field::St}, 5.0_h);
        setValue(m_content, {"guard", "slashing", Field::Max}, 5.0_h);
        QCOMPARE(verdictOn(beats("brute", "guard", 80, 81)).found, "80.8%");
        QCOMPARE(verdictOn(beats("brute", "guard", 80, 81)).result, Verdict::Result::Passed);
        QCOMPARE(verdictOn(beats("brute", "guard", 60, 70)).result, Verdict::Result::Failed);
        QCOMPARE(verdictOn(beats("brute", "nobody", 60, 70)).result, Verdict::Result::CannotRun);
        QCOMPARE(verdictOn(beats("brute", "guard", 70, 60)).found,
                 "70 to 60 is no range of percentages");
    }

    void classesThatOnlyDrawAreNotEven()
    {
        m_content.items = {};
        QCOMPARE(verdictOn(m_allEven).result, Verdict::Result::Failed);
    }

    void anEditWorksOutOnlyTheDuelsThatItTouches()
    {
        const Bench bench{.classes = m_allEven.classes, .stages = {0, 100}};
        OddsCache cache(m_content);
        const auto duelsAfter = [&](const ClassValue &value, Hundredths amount) {
            const int before = cache.workedOut();
            setValue(m_content, value, amount);
            benchMatchups(bench, Matchmaker(m_content, cache));
            return cache.workedOut() - before;
        };
        duelsAfter(m_brutesMax, 14.0_h);
        QCOMPARE(duelsAfter({"brute", "hunt", Field::Max}, 12.0_h), 0);
        // At full growth alone: against two others in both orders, and against itself.
        QCOMPARE(duelsAfter(m_brutesMax, 12.0_h), 5);
        QCOMPARE(duelsAfter(m_brutesMax, 14.0_h), 0);
    }

    void whatIsRememberedIsWhatWouldBeWorkedOut()
    {
        m_content = sampleContent();
        m_content.project.rules.formulas.toHit = "skill + skills.hunt / 4";
        m_content.project.rules.formulas.health = "str + 10";
        OddsCache::Shared cache;
        QVERIFY(rc::check([&] {
            const std::string id = randomBelow(2) == 0 ? "ranger" : "warrior";
            const SkillTree &tree = m_content.classes.find(id)->skills;
            const SkillRow row = tree[randomBelow(tree.size())];
            setValue(m_content, {id, row.skill},
                     row.values.st + Hundredths::fromWhole(randomBelow(14)));
            if (randomBelow(4) == 0)
                setValue(m_content, {.classId = id, .stat = "str"},
                         Hundredths::fromWhole(randomBelow(3)));
            if (randomBelow(8) == 0)
                m_content.items.update("sabre", [](Item &sabre) {
                    sabre.weapon->damage = std::to_string(5 + randomBelow(5));
                });
            cache = OddsCache::serving(m_content, {cache});
            const MatchupTerms terms{.growth = 50 * randomBelow(3)};
            RC_ASSERT(
                findMatchups(Matchmaker(m_content, *cache), classesByName(m_content), terms).win
                == findMatchups(m_content, terms).win);
        }));
    }

    void theBenchFightsWithTheGearThatIsPicked()
    {
        // A knife's 3 does not go through a jerkin's 5, and a sabre's 10 does.
        const Bench bench{.classes = {"brute", "guard"},
                          .stages = {100},
                          .worn = {"jerkin"},
                          .gear = {{"guard", {"knife"}}}};
        OddsCache cache(m_content);
        const Matchups table = benchMatchups(bench, Matchmaker(m_content, cache)).at(0);
        QCOMPARE(table.classes.at(1).arms, "Knife, Jerkin");
        QVERIFY(table.win[0][1].value > 0.999);
    }

    void aPlantedImbalanceIsMendedInAtMostTwoEdits()
    {
        QVERIFY(tune(m_content, {.goals = {m_allEven}}, {}).suggestions.at(0).edits.empty());
        for (const auto &[field, amount] :
             {std::pair(Field::Max, 19.0_h), {Field::Max, 10.0_h}, {Field::St, 1.0_h}}) {
            Content planted = m_content;
            setValue(planted, {"duellist", "slashing", field}, amount);
            const Tuning tuning = tune(planted, {.goals = {m_allEven}}, {});
            QVERIFY(!worstOf(tuning.before).isMet());
            const Suggestion &best = tuning.suggestions.at(0);
            QVERIFY(best.meetsGoals() && best.edits.size() <= 2);
            QVERIFY(!best.edits.at(0).without.isMet());
            best.applyTo(planted);
            for (const int growth : m_allEven.stages) {
                for (const std::vector<Estimate> &row :
                     findMatchups(planted, {.growth = growth}).win)
                    QVERIFY(std::ranges::all_of(row, [](const Estimate &win) {
                        return win.value >= 0.45 && win.value <= 0.55;
                    }));
            }
        }
    }

    void goalsThatCannotBothBeMetAreNamed()
    {
        const Tuning tuning =
            tune(m_content,
                 {.goals = {beats("brute", "guard", 60, 70), beats("duellist", "guard", 40, 60),
                            beats("guard", "brute", 60, 70)}},
                 {});
        QVERIFY(!tuning.suggestions.at(0).meetsGoals());
        const QString why = qs(tuning.obstacles.at(0));
        for (const char *words :
             {"Brute beats Guard 60 to 70%", "Guard beats Brute 60 to 70%", "conflicts with"})
            VERIFY_CONTAINS(why, words);
        QVERIFY(!why.contains("Duellist"));
        VERIFY_CONTAINS(qs(tuning.obstacles.at(1)), "At the nearest");
    }

    void locksAndLimitsHoldOnAnyNumberOfThreads()
    {
        setValue(m_content, m_brutesMax, 18.0_h);
        const Balance balance{
            .goals = {m_allEven},
            .leeway = {.limits = {{m_brutesMax}, {{"guard", "slashing"}, {}, 17.0_h}}}};
        const auto editsOn = [&](int threads) {
            std::vector<std::pair<ClassValue, Hundredths>> edits;
            for (const Suggestion &suggestion : tune(m_content, balance, {}, threads).suggestions) {
                for (const TunedEdit &edit : suggestion.edits)
                    edits.emplace_back(edit.value, edit.to);
            }
            return edits;
        };
        const auto edits = editsOn(1);
        QVERIFY(!edits.empty() && edits == editsOn(3));
        for (const auto &[value, to] : edits)
            QVERIFY(value != m_brutesMax && to.isWhole()
                    && (value.classId != "guard" || to <= 17.0_h));
    }

    void aBranchIsTunedToItsDays()
    {
        // Each day brings one gain of 1, the first at once: GoOn 10 is three days from St 6.
        setRules(m_content, "{'gain': {'success': {'amount': 1, 'hours': 24}, 'failure': "
                            "{'amount': 1, 'hours': 24}}}");
        Goal goal{.kind = Goal::Kind::Branches,
                  .classes = {"brute"},
                  .skill = "fletchery",
                  .least = 5.0_h,
                  .most = 5.5_h};
        QCOMPARE(verdictOn(goal).found, "3.0 days");
        const Tuning tuning = tune(m_content, {.goals = {goal}}, {});
        QVERIFY(tuning.suggestions.size() >= 2);
        std::set<std::pair<Field, Hundredths>> ways;
        for (const Suggestion &each : {tuning.suggestions[0], tuning.suggestions[1]})
            ways.emplace(each.edits.at(0).value.field, each.edits.at(0).to);
        QVERIFY(ways == (std::set{std::pair(Field::St, 4.0_h), {Field::GoOn, 12.0_h}}));
    }

    void aScenariosOddsAreTunedThroughItsClasses()
    {
        put(m_content, RecordKind::Scenario, "bout",
            "{'name': 'Bout', 'sides': [{'name': 'Red', 'fighters': [{'class': 'brute', 'growth': "
            "100, 'equipment': ['sabre']}]}, {'name': 'Blue', 'fighters': [{'class': 'guard', "
            "'growth': 100, 'equipment': ['sabre']}]}]}");
        const Goal goal{.kind = Goal::Kind::Odds,
                        .scenario = "bout",
                        .winner = "Blue",
                        .least = 50.0_h,
                        .most = 60.0_h};
        QCOMPARE(verdictOn(goal).result, Verdict::Result::Failed);
        tune(m_content, {.goals = {goal}}, {}).suggestions.at(0).applyTo(m_content);
        QCOMPARE(verdictOn(goal).result, Verdict::Result::Passed);
    }

    void noDesignThatIsAllowedBreaksATree()
    {
        m_content = sampleContent();
        const OddsCache cache(m_content);
        const DesignSpace space(
            m_content,
            {.goals = {{.classes = {"ranger", "warrior"}, .stages = {50}},
                       {.kind = Goal::Kind::Branches, .classes = {"warrior"}, .skill = "parry"}}},
            cache);
        QVERIFY(rc::check([&] {
            DesignSpace::Setting setting = space.start();
            for (int edit = 0; edit < 30; ++edit) {
                DesignSpace::Setting next = setting;
                const int lever = randomBelow(countOf(setting));
                next[lever] = randomBelow(countOf(space.levers()[lever].notches));
                setting = space.allows(next) ? next : setting;
            }
            for (const Content tuned = space.contentAt(setting);
                 const Template &source : tuned.classes) {
                for (int row = 0; row < source.skills.size(); ++row) {
                    const SkillValues &values = source.skills[row].values;
                    const int parent = source.skills.parentOf(row);
                    RC_ASSERT((values.st.isPositive() && values.st <= values.max
                               && values.max <= 20.0_h));
                    RC_ASSERT((parent == SkillTree::none
                               || opensByGrowth(values, source.skills[parent].values)));
                }
            }
        }));
    }

    void classesAreNotMadeAlike()
    {
        m_content.classes = {};
        for (const auto &[id, max] : {std::pair("brute", 18), {"guard", 10}})
            put(m_content, RecordKind::Class, id,
                format("{{'name': '{}', 'skills': [{{'skill': 'slashing', 'st': 6, 'max': {}}}]}}",
                       id, max));
        const Suggestion best =
            tune(m_content, {.goals = {{.classes = {"brute", "guard"}, .stages = {50}}}}, {})
                .suggestions.at(0);
        QVERIFY(best.meetsGoals());
        best.applyTo(m_content);
        const SkillValues one = m_content.classes.find("brute")->skills[0].values;
        const SkillValues other = m_content.classes.find("guard")->skills[0].values;
        QVERIFY(std::abs((one.st - other.st).whole()) + std::abs((one.max - other.max).whole())
                >= 4);
    }

    void aGoalFollowsItsSkillToANewName()
    {
        m_content.project.design.balance.goals = {
            {.kind = Goal::Kind::Branches, .classes = {"brute"}, .skill = "fletchery"}};
        replaceSkill(m_content, "fletchery", "throw");
        QCOMPARE(m_content.project.design.balance.goals[0].skill, "throw");
    }
};

SKILLWRIGHT_TEST(TestBalance)
#include "tst_balance.moc"
