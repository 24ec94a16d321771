#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/design/combiner.h"
#include "engine/design/matrix.h"
#include "engine/design/renaming.h"
#include "engine/design/rescale.h"
#include "engine/design/review.h"
#include "engine/design/ripple.h"
#include "engine/design/uses.h"
#include "engine/skills/merge.h"
#include "engine/skills/tree_edits.h"
#include "tests/support/sample.h"

#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

class TestDesign : public QObject
{
    Q_OBJECT

    Content m_content;

    void add(RecordKind kind, const std::string &id, const std::string &rows,
             const std::string &more = {})
    {
        put(m_content, kind, id, "{'name': '" + id + "', " + more + "'skills': [" + rows + "]}");
    }
    void clearTemplates() { m_content.classes = m_content.subclasses = m_content.races = {}; }
    QString found(const std::string &check) const
    {
        QStringList lines;
        for (const Problem &finding : reviewDesign(m_content)) {
            if (finding.check == check)
                lines << qs(finding.text());
        }
        return lines.join('\n');
    }
    /// Raises every known skill to its Max, parents first, as play would.
    static SkillTree playedOut(SkillTree tree)
    {
        for (int position = 0; position < tree.size(); ++position) {
            if (tree[position].isKnown())
                setField(tree, position, Field::Curr, tree[position].values.max);
        }
        return tree;
    }

private Q_SLOTS:
    void init() { m_content = sampleContent(); }

    void theCombinerAgreesWithMergingAndPlaying()
    {
        QVERIFY(rc::check([&] {
            clearTemplates();
            m_content.project.rules.merge.goOn =
                randomBelow(2) == 0 ? GoOnChoice::Higher : GoOnChoice::Lower;
            for (const RecordKind kind : templateKinds)
                m_content.templates(kind).put({.id = "any", .name = "Any", .skills = randomTree()});
            Combiner combiner(m_content);
            combiner.push(combiner.sheets(RecordKind::Class)[0]);
            // What was pushed and popped must leave no trace.
            combiner.push(combiner.sheets(RecordKind::Race)[0]);
            combiner.pop();
            for (const RecordKind kind : {RecordKind::Subclass, RecordKind::Race})
                combiner.push(combiner.sheets(kind)[0]);
            const SkillTree played =
                playedOut(mergeTemplates(m_content, {"any", "any", "any"}).skills);
            RC_ASSERT(countOf(combiner.rows()) == played.size());
            for (const SkillRow &row : played) {
                RC_ASSERT(combiner.canLearn(combiner.numberOf(row.skill)) == row.isKnown());
                RC_ASSERT(combiner.find(combiner.numberOf(row.skill))->values.max
                          == row.values.max);
            }
        }));
    }

    void theMatrixMeasuresEachCombination()
    {
        // Rows are Ranger and Warrior; columns are no subclass and Thief.
        const auto values = [&](const MatrixQuery &query) {
            std::vector<double> all;
            for (const Matrix::Cell &cell : combineAll(m_content, query).cells)
                all.push_back(cell.value.value_or(-1));
            return all;
        };
        using Values = std::vector<double>;
        QCOMPARE(values({Measure::SkillsGained}), (Values{0, 1, 0, 4}));
        QCOMPARE(values({Measure::SkillsGained, {}, "elf"}), (Values{0, 1, 0, 2}));
        // Thief's GoOn of 15 holds back Ranger's Throw and Fletchery.
        QCOMPARE(values({Measure::BranchesDelayed}), (Values{0, 2, 0, 0}));
        // An elf's Archery starts and ends above a thief's, whatever the class.
        QCOMPARE(values({Measure::OverlapWasted, {}, "elf"}), (Values{0, 1, 0, 1}));
        QCOMPARE(values({Measure::SkillMax, "archery"}), (Values{15, 16, -1, 16}));
        QCOMPARE(values({Measure::SkillRank, "kick"}), (Values{2, 2, 4, 4}));
    }

    void theMatrixSaysWhoCan()
    {
        MatrixQuery query{.requirements = {{"archery", 4}, {"parry", 0}}};
        const Matrix plain = combineAll(m_content, query);
        QCOMPARE(std::ranges::count(plain.cells, true, &Matrix::Cell::meets), 1);
        QVERIFY(plain.at(1, 1).meets);
        query.triesEveryRace = true;
        QCOMPARE(combineAll(m_content, query).at(1, 0).onlyWith, std::vector{0});
    }

    void aHigherCeilingRipplesThroughOtherTemplates()
    {
        Content after = m_content;
        after.classes.update("warrior",
                             [](Template &warrior) { warrior.skills[0].values.max = 24.0_h; });
        const std::vector<Ripple> ripples = ripplesBetween(m_content, after);
        QCOMPARE(ripples.size(), 1);
        QCOMPARE(ripples[0].after.starts, (std::vector{0, 8, 10, 16, 21}));
        QCOMPARE(ripples[0].templates.size(), 1);
        QCOMPARE(ripples[0].templates[0].source.id, "ranger");
        QCOMPARE(ripples[0].templates[0].to, 1);
        std::vector<std::string> shifts;
        for (const RankShift &shift : ripples[0].shifts)
            shifts.push_back(format("{}-{}:{}>{}", shift.least, shift.most, shift.from, shift.to));
        QCOMPARE(joined(shifts, " "), "6.0-7.99:1>0 8.0-9.99:2>1 12.0-15.99:3>2 16.0-20.99:4>3");
        QVERIFY(ripplesBetween(m_content, m_content).empty());
    }

    void aMergeCanShutOrDelayABranch()
    {
        VERIFY_CONTAINS(found("merge_delays_branch"),
                        "Taking Thief delays branches of Ranger. At worst, Ranger's Throw opens at "
                        "Archery 15.0 instead of 14.0");
        QCOMPARE(found("merge_shuts_branch"), "");
        m_content.classes.update("ranger", [](Template &ranger) {
            ranger.skills[ranger.skills.positionOf("sneak")].held = true;
        });
        VERIFY_CONTAINS(found("merge_shuts_branch"),
                        "Sneak: A template offers it, but it never opens in 2 of the combinations. "
                        "In Ranger + Thief, it stays held");
    }

    void deadSkillsAndIdleSubclassesAreFound()
    {
        add(RecordKind::Subclass, "kicker", "{'skill': 'kick', 'st': 3, 'max': 12}");
        QCOMPARE(found("adds_nothing"), "kicker: It adds nothing to Warrior");
        m_content.classes.update("warrior",
                                 [](Template &warrior) { warrior.skills[2].values.goOn = 17.0_h; });
        VERIFY_CONTAINS(found("unlearnable"), "Parry: Its branch opens in no combination");
        VERIFY_CONTAINS(found("unlearnable"), "Offense: No template lists it");
        VERIFY_CONTAINS(found("no_description"), "Archery, Throw, Fletchery, Hunt and 12 more");
    }

    void outclassedChoicesAndTwinsAreFound()
    {
        clearTemplates();
        const auto rows = [](int max, int goOn) {
            return "{'skill': 'hunt', 'st': 4, 'max': " + std::to_string(max)
                   + ", 'go_on': " + std::to_string(goOn)
                   + ", 'branches': [{'skill': 'hide', 'st': 4, 'max': 15}]}";
        };
        add(RecordKind::Class, "plain", rows(15, 10));
        add(RecordKind::Class, "slower", rows(15, 14));
        add(RecordKind::Class, "trade", rows(16, 11));
        add(RecordKind::Class, "cursed", rows(12, 12), "'flags': ['undead'], ");
        QCOMPARE(found("outclassed"),
                 "slower: It is no better in any respect, and worse in some, than plain, trade");
        QCOMPARE(found("near_twins"), "trade: It hardly differs from plain");
        m_content.items.put({.id = "rags", .name = "Rags", .armour = {{"slashing", 2}}});
        VERIFY_CONTAINS(found("outclassed"),
                        "Rags: It is no better in any respect, and worse in some, than Jerkin");
    }

    void aSilencedFindingLeavesTheProblemsButNotTheReview()
    {
        m_content.project.design.mostBranches = 1;
        VERIFY_CONTAINS(found("many_branches"),
                        "Ranger > Archery: It opens 2 branches at once, at 14.0");
        m_content.classes.update("warrior",
                                 [](Template &warrior) { warrior.skills[2].values.goOn = 17.0_h; });
        const Problem problem = checkProject(m_content).at(0);
        m_content.project.design.silenced = {{problem.check, "class/ranger/hunt", "Another"}};
        QCOMPARE(checkProject(m_content).size(), 1);
        m_content.project.design.silenced = {{problem.check, problem.about, "Staff open it"}};
        QVERIFY(checkProject(m_content).empty());
        VERIFY_CONTAINS(found("branch_never_opens"), "Parry can never branch");
    }

    void aSkillIsReplacedWhereverItIsUsed()
    {
        setRules(m_content,
                 "{'stats': {'str': 10, 'wis': 10}, 'formulas': {'to_hit': "
                 "'skills.slashing-foe.skills.slashing+str'},"
                 "'combat': {'defences': [{'skill': 'slashing', 'against': ['melee']}]}}");
        const auto users = [&](const Subject &subject) {
            std::vector<std::string> names;
            for (const Use &use : usesOf(m_content, subject))
                names.push_back(m_content.nameOf(use.record));
            return joined(names, " ");
        };
        QCOMPARE(users({RecordKind::Skill, "slashing"}), "Sample Sample Warrior Sabre Knife Duel");
        QCOMPARE(users({std::nullopt, "str"}), "Sample Warrior");
        QCOMPARE(users({RecordKind::Item, "bow"}), "Duel");
        replaceSkill(m_content, "slashing", "offense");
        QCOMPARE(users({RecordKind::Skill, "slashing"}), "");
        QCOMPARE(m_content.rules().formulas.toHit, "skills.offense-foe.skills.offense+str");
        QVERIFY(checkProject(m_content).empty());
    }

    void aStatIsRenamedWhereverItIsUsed()
    {
        setRules(m_content, "{'stats': {'str': 10, 'wis': 10, 'strain': 0}, 'formulas': "
                            "{'to_hit': 'skill + str - foe.str - strain'}}");
        Character warrior = makeCharacter(m_content, {"warrior"}, "Bram");
        const int strength = warrior.stats.valueOr("str", 0);
        QVERIFY(strength > 10);
        m_content.scenarios.update(
            "duel", [&](Scenario &duel) { duel.sides[0].fighters[0].frozen = warrior; });

        const Renaming renaming =
            renameStats(m_content, {{"might", 10}, {"wis", 10}, {"strain", 0}});
        QCOMPARE(m_content.rules().formulas.toHit, "skill + might - foe.might - strain");
        QCOMPARE(m_content.project.game.nameOfStat("might"), "str");
        QCOMPARE(m_content.scenarios.find("duel")->sides[0].fighters[0].frozen->stats.valueOr(
                     "might", 0),
                 strength);
        QVERIFY(usesOf(m_content, {std::nullopt, "str"}).empty());

        VERIFY_CONTAINS(qs(checkCharacter(m_content, warrior).at(0).message), "no stat 'str'");
        follow(warrior, renaming);
        QCOMPARE(warrior.stats, makeCharacter(m_content, {"warrior"}, "Bram").stats);
        QCOMPARE(warrior.given.stats, warrior.stats);

        renameStats(m_content, {{"str", 10}, {"wis", 10}, {"strain", 0}});
        QVERIFY(m_content.project.game.statNames.empty());
    }

    void onlyAChangeInPlaceIsARenaming()
    {
        Rules before;
        before.stats = {{"str", 10}, {"wis", 10}};
        for (const Stats &stats :
             {Stats{{"wis", 10}, {"str", 10}}, Stats{{"wis", 10}}, Stats{{"str", 12}, {"wis", 10}},
              Stats{{"con", 10}, {"dex", 10}}}) {
            Rules after;
            after.stats = stats;
            QVERIFY(!renamingBetween(before, after));
        }
    }

    void aRenamingThatWouldGarbleTheRulesIsRefused()
    {
        for (const auto &[name, refusal] :
             {std::pair("my stat", "only a-z"), {"rank", "formulas use that word"}}) {
            setRules(m_content, "{'stats': {'str': 10, 'wis': 10}}");
            VERIFY_REFUSED(refusal, renameStats(m_content, {{name, 10}, {"wis", 10}}));
        }
    }

    void replacingASkillOnACharacterLosesNoValue()
    {
        QVERIFY(rc::check([&] {
            m_content.classes.put({.id = "any", .name = "Any", .skills = randomTree()});
            Character character{.skills = mergeTemplates(m_content, {"any"}).skills};
            const SkillTree before = character.skills;
            RC_PRE(before.size() > 1);
            const std::string old = before[randomBelow(before.size())].skill;
            const std::string replacement =
                randomBelow(4) == 0 ? "other" : before[randomBelow(before.size())].skill;
            RC_PRE(old != replacement);
            replaceSkill(character, old, replacement);
            RC_ASSERT(!character.skills.find(old));
            for (const SkillRow &row : before) {
                const SkillRow *now =
                    character.skills.find(row.skill == old ? replacement : row.skill);
                RC_ASSERT(now != nullptr);
                RC_ASSERT(now->curr >= row.curr && now->values.max >= row.values.max);
            }
        }));
    }

    void theSkillThatStaysIsNoHarderToComeBy()
    {
        Character ranger = makeCharacter(m_content, {"ranger"}, "Tarn");
        replaceSkill(ranger, "hunt", "sneak");
        QCOMPARE(outline(ranger.skills), "archery .throw .fletchery sneak .listen kick");
        replaceSkill(m_content, "kick", "throw");
        QCOMPARE(outline(m_content.classes.find("ranger")->skills),
                 "archery .fletchery hunt .listen ..sneak throw");
    }

    void aRankAddedBelowPromotesNobody()
    {
        Content after = m_content;
        std::vector<Rank> &ranks = after.project.rules.ranks;
        ranks.insert(ranks.begin() + 1, {"Dabbler", 5.0_h});
        for (const Ripple &ripple : ripplesBetween(m_content, after)) {
            QVERIFY(ripple.templates.empty());
            for (const RankShift &shift : ripple.shifts)
                QCOMPARE(shift.steps, shift.from == 0 ? 1 : 0); // only a Novice has a new name
        }
    }

    void aShutBranchIsNeitherDelayedNorSetAgainstAGain()
    {
        put(m_content, RecordKind::Subclass, "thief",
            "{'name': 'Thief', 'skills': [{'skill': 'archery', 'st': 1, 'max': 2, 'go_on': 19}, "
            "{'skill': 'hide', 'st': 1, 'max': 2}]}");
        QCOMPARE(combineAll(m_content, {Measure::SkillsGained}).cells.at(1).value, 1);
        QCOMPARE(combineAll(m_content, {Measure::BranchesDelayed}).cells.at(1).value, 0);
    }

    void scalingRoundsHalvesUpAndLeavesWhatIsAbsent()
    {
        const Rescale rescale{{Field::Curr, Field::Max, Field::GoOn}, 110.0_h, 1.0_h, 1.0_h};
        QCOMPARE(rescale.of(15.0_h), 18.0_h);
        SkillTree tree = m_content.classes.find("ranger")->skills;
        rescale.apply(tree, 1);
        QCOMPARE(tree[1].values, (SkillValues{4.0_h, 18.0_h}));
        QCOMPARE(tree[1].curr, 0.0_h);
    }
};

SKILLWRIGHT_TEST(TestDesign)
#include "tst_design.moc"
