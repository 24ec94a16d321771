#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/core/text.h"
#include "engine/design/combiner.h"
#include "engine/design/matrix.h"
#include "engine/design/review.h"
#include "engine/design/uses.h"
#include "engine/skills/bases.h"
#include "engine/skills/ladders.h"
#include "engine/skills/merge.h"
#include "engine/skills/tree_edits.h"

#include "tests/support/sample.h"

#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

class TestBases : public QObject
{
    Q_OBJECT

    const RecordKey m_scout{RecordKind::Class, "scout"};

    static Content withScout(const std::string &keys)
    {
        Content content = sampleContent();
        put(content, RecordKind::Base, "wilds",
            R"({'name': 'Wilds', 'stats': {'str': 1, 'wis': 1}, 'flags': ['hardy'], 'skills': [
            {'skill': 'offense', 'st': 4, 'max': 18, 'go_on': 9, 'branches': [
                {'skill': 'defense', 'st': 3, 'max': 17, 'go_on': 8, 'branches': [
                    {'skill': 'unarmed', 'st': 2, 'max': 16}]}]}]})");
        put(content, RecordKind::Base, "town",
            R"({'name': 'Town', 'skills': [{'skill': 'offense', 'st': 2, 'max': 11, 'go_on': 9}]})");
        put(content, RecordKind::Class, "scout", "{'name': 'Scout', " + keys + "}");
        return content;
    }

    static QString errorsOf(const Content &content)
    {
        QString text;
        for (const Problem &problem : checkProject(content))
            text += problem.severity == Severity::Error ? qs(problem.text()) + '\n' : QString();
        return text;
    }

    /// Three bases and a lineage, which include, drop, cap and hang rows at random, soundly or not.
    static Content randomGame(Content content, bool mayCircle = false)
    {
        const std::vector<std::string> skills = content.skills.ids();
        const auto anySkill = [&] { return skills[randomBelow(countOf(skills))]; };
        const auto made = [&](const std::string &id) {
            Template source{.id = id, .name = id, .skills = randomTree()};
            for (int tries = randomBelow(4); tries > 0; --tries) {
                if (const std::string base = format("b{}", randomBelow(3));
                    mayCircle || content.bases.contains(base))
                    appendOnce(source.includes, base);
                appendOnce(source.without, anySkill());
                source.under[anySkill()] = anySkill();
                source.caps[anySkill()] = Hundredths::fromRaw(1 + randomBelow(1500));
            }
            return source;
        };
        for (const char *id : {"b0", "b1", "b2"})
            content.bases.put(made(id));
        for (const RecordKind kind : templateKinds)
            content.templates(kind).put(made("any"));
        return content;
    }

    static std::map<std::string, std::tuple<std::string, SkillValues, bool>>
    rowsOf(const SkillTree &tree)
    {
        std::map<std::string, std::tuple<std::string, SkillValues, bool>> rows;
        for (const auto &[row, parent] : tree.links())
            rows[row.skill] = {parent, row.values, row.held};
        return rows;
    }

private Q_SLOTS:
    void aLaterBaseAndThenTheOwnRowReplaceEvenWithLowerValues()
    {
        const Content content = withScout(
            "'includes': ['wilds', 'town'], 'stats': {'str': -1}, 'under': {'defense': 'offense'}, "
            "'skills': [{'skill': 'defense', 'st': 1, 'max': 9, 'go_on': 5}]");
        const Merge merge = mergeTemplates(content, {"scout"});
        QCOMPARE(outline(merge.skills), "offense .defense ..unarmed");
        QCOMPARE(merge.skills[0].values.max, 11.0_h);
        QCOMPARE(merge.skills[1].values.max, 9.0_h);
        QCOMPARE(merge.stats, (Stats{{"str", 9}, {"wis", 11}}));
        QCOMPARE(merge.flags, std::vector<std::string>{"hardy"});
        QCOMPARE(inheritedSkills(content, *content.classes.find("scout")).at("offense"), "town");
        QCOMPARE(errorsOf(content), "");
    }

    void onlyWhatAClassEndsUpWithSetsACeiling()
    {
        const Ladders ladders(withScout(
            "'includes': ['wilds', 'town'], 'without': ['defense'], 'caps': {'unarmed': 8}"));
        QCOMPARE(ladders.of("offense").ceiling, 11.0_h);
        QCOMPARE(ladders.of("offense").setBy, m_scout);
        QVERIFY(!ladders.of("defense").setBy);
        QCOMPARE(ladders.of("unarmed").ceiling, 8.0_h);
    }

    void aDroppedSkillsBranchesTakeItsPlace()
    {
        QCOMPARE(outline(wholeTemplate(withScout("'includes': ['wilds'], 'without': ['defense']"),
                                       m_scout)
                             .skills),
                 "offense .unarmed");
    }

    void aCircleAMissingBaseAndALostParentAreErrors()
    {
        Content content = withScout("'includes': ['wilds']");
        content.bases.update("wilds", [](Template &base) { base.includes = {"town"}; });
        content.bases.update("town", [](Template &base) { base.includes = {"wilds"}; });
        VERIFY_CONTAINS(errorsOf(content), "in a circle: Wilds > Town > Wilds");
        VERIFY_REFUSED("in a circle", makeCharacter(content, {"scout"}, "Ira"));
        VERIFY_CONTAINS(errorsOf(withScout("'includes': ['wild']")), "There is no base 'wild'");
        VERIFY_CONTAINS(errorsOf(withScout("'includes': ['town'], 'under': {'kick': 'defense'}, "
                                           "'skills': [{'skill': 'kick', 'st': 1, 'max': 9}]")),
                        "It is to branch from Defense, which no base gives");
    }

    void anEditKeepsOnlyWhatDiffersAndResetTakesItBack()
    {
        const Content before = withScout("'includes': ['wilds']");
        Content content = before;
        editWholeTree(content, m_scout, [](SkillTree &tree) {
            setField(tree, 1, Field::Max, 12.0_h);
            removeSkill(tree, 2);
        });
        const Template &scout = *content.classes.find("scout");
        QCOMPARE(outline(scout.skills), "defense");
        QCOMPARE(scout.under, (OrderedMap<std::string>{{"defense", "offense"}}));
        QCOMPARE(scout.without, std::vector<std::string>{"unarmed"});
        resetToBases(content, m_scout, {"defense", "unarmed"});
        QCOMPARE(content, before);
    }

    void aRowThatIsBroughtBackHasItsBranchesAgain()
    {
        const Content before = withScout("'includes': ['wilds'], 'under': {'kick': 'defense'}, "
                                         "'skills': [{'skill': 'kick', 'st': 1, 'max': 9}]");
        Content content = before;
        editWholeTree(content, m_scout, [](SkillTree &tree) { removeSkill(tree, 1); });
        QCOMPARE(outline(wholeTemplate(content, m_scout).skills), "offense .unarmed .kick");
        resetToBases(content, m_scout, {"defense"});
        QCOMPARE(content, before);
    }

    void theWholeTreeIsWhatItWasEditedTo()
    {
        QVERIFY(rc::check([sample = sampleContent()] {
            Content content = randomGame(sample);
            const RecordKey key{RecordKind::Class, "any"};
            content.classes.update("any", [](Template &source) { source.under = {}; });
            const SkillTree wanted = randomTree();
            editWholeTree(content, key, [&](SkillTree &tree) { tree = wanted; });
            RC_ASSERT(rowsOf(wholeTemplate(content, key).skills) == rowsOf(wanted));
        }));
    }

    void aBaseOfWhatIsSharedChangesNoTemplate()
    {
        QVERIFY(rc::check([sample = sampleContent()] {
            Content content = sample;
            SkillTree tree = randomTree();
            RC_PRE(!tree.empty());
            content.classes.put({.id = "one", .name = "One", .skills = tree});
            if (const int changed = randomBelow(tree.size()); changed > 0)
                tree[changed].values.max = 20.0_h;
            content.subclasses.put({.id = "two", .name = "Two", .skills = tree});
            const Content before = content;
            const std::vector<RecordKey> keys{{RecordKind::Class, "one"},
                                              {RecordKind::Subclass, "two"}};
            extractBase(content, keys, {.id = "both", .name = "Both"});
            RC_ASSERT(!content.classes.find("one")->skills.find(tree[0].skill));
            for (const RecordKey &key : keys)
                RC_ASSERT(rowsOf(wholeTemplate(content, key).skills)
                          == rowsOf(wholeTemplate(before, key).skills));
        }));
    }

    void aMergeWithBasesAndCapsIsATreeAndBothMergesAgree()
    {
        QVERIFY(rc::check([sample = sampleContent()] {
            const SkillTree tangled =
                mergeTemplates(randomGame(sample, true), {"any", "any", "any"}).skills;
            RC_ASSERT(SkillTree::fromLinks(tangled.links()) == tangled);
            const Content content = randomGame(sample);
            const SkillTree merged = mergeTemplates(content, {"any", "any", "any"}).skills;
            RC_ASSERT(SkillTree::fromLinks(merged.links()) == merged);
            Combiner combiner(content);
            for (const RecordKind kind : templateKinds) {
                combiner.push(
                    *std::ranges::find(combiner.sheets(kind), "any",
                                       [](const auto &sheet) { return sheet.source->id; }));
                const Template whole = wholeTemplate(content, {kind, "any"});
                for (const auto &[skill, cap] : whole.caps)
                    RC_ASSERT((!merged.find(skill) || merged.find(skill)->values.max <= cap));
            }
            RC_ASSERT(countOf(combiner.rows()) == merged.size());
            for (const SkillRow &row : merged) {
                const SkillValues &values = combiner.find(combiner.numberOf(row.skill))->values;
                RC_ASSERT(row.values.st <= row.values.max && values.st == row.values.st
                          && values.max == row.values.max);
            }
        }));
    }

    void replacingASkillReachesBasesAndWhatDropsIt()
    {
        Content content =
            withScout("'includes': ['wilds'], 'without': ['unarmed'], 'caps': {'defense': 9}");
        replaceSkill(content, "unarmed", "mend");
        QCOMPARE(outline(wholeTemplate(content, m_scout).skills), "offense .defense");
        replaceSkill(content, "mend", "defense");
        QCOMPARE(outline(wholeTemplate(content, m_scout).skills), "offense .defense");
    }

    void aCapLowersMaxAndStAfterTheMergeAndSaysSo()
    {
        Content content = sampleContent();
        content.races.put({.id = "dwarf",
                           .name = "Dwarf",
                           .caps = {{"kick", 3.0_h}, {"slashing", 19.0_h}, {"hunt", 5.0_h}}});
        const Merge merge = mergeTemplates(content, {"warrior", "", "dwarf"});
        QCOMPARE(merge.skills[0].values, (SkillValues{3.0_h, 3.0_h}));
        QCOMPARE(merge.skills[0].curr, 3.0_h);
        QCOMPARE(merge.skills[1].values.max, 18.0_h);
        QVERIFY(!merge.skills.find("hunt"));
        QCOMPARE(merge.notes.at(0).message, "Kick is capped at 3.0, by Dwarf; Warrior has 18.0");
        QCOMPARE(Ladders(content).of("kick").ceiling, 18.0_h);

        // The ranger's Hunt opens Listen at 10, which a dwarf never reaches.
        const auto shutsBranch = [&] {
            return std::ranges::count(reviewDesign(content), "merge_shuts_branch", &Problem::check)
                   > 0;
        };
        QVERIFY(shutsBranch());
        content.races.update("dwarf", [](Template &dwarf) { dwarf.notWith.classes = {"ranger"}; });
        QVERIFY(!shutsBranch());
    }

    void aBarredPairingIsRefusedAndLeftOutOfTheMatrix()
    {
        Content content = sampleContent();
        content.subclasses.update("thief",
                                  [](Template &thief) { thief.notWith.classes = {"warrior"}; });
        VERIFY_REFUSED("Thief cannot be taken with Warrior",
                       requireAllowed(content, {"warrior", "thief"}));
        requireAllowed(content, {"ranger", "thief"});
        const Matrix matrix = combineAll(content, {});
        QVERIFY(matrix.at(1, 1).isBarred && !matrix.at(1, 1).value && !matrix.at(0, 1).isBarred);

        content.races.update("elf", [](Template &elf) { elf.notWith.subclasses = {"thief"}; });
        const Matrix menders =
            combineAll(content, {.triesEveryRace = true, .requirements = {{"mend"}}});
        QVERIFY(menders.at(0, 0).meets && !menders.at(0, 1).meets);
    }
};

SKILLWRIGHT_TEST(TestBases)
#include "tst_bases.moc"
