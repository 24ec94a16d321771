#include "engine/characters/drift.h"
#include "engine/characters/new_character.h"
#include "engine/characters/requests.h"
#include "engine/sandbox/sandbox.h"
#include "engine/skills/merge.h"
#include "engine/skills/tree_edits.h"
#include "tests/support/sample.h"

#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;
using namespace std::chrono_literals;

class TestRequests : public QObject
{
    Q_OBJECT

    Content m_content;
    Character m_tarn;

    SkillTree &tree() { return m_tarn.skills; }
    int at(const char *skill) { return tree().positionOf(skill); }
    static Character byDefault(const TemplateUpdate &update)
    {
        std::vector<Update> safe = update.updates();
        std::erase_if(safe, [](const Update &each) { return !each.caution.empty(); });
        return update.applied(safe);
    }

private Q_SLOTS:
    void init()
    {
        m_content = sampleContent();
        m_tarn = makeCharacter(m_content, {"ranger"}, "Tarn");
    }

    void aSwapCarriesOverWhatIsChosen()
    {
        tree()[0].curr = 9.0_h;
        swapSkill(tree(), 0, {.skill = "slashing", .values = {5.0_h, 18.0_h}}, {});
        QCOMPARE(outline(tree().branchAt(0)), "slashing .throw .fletchery");
        QCOMPARE(tree()[0].values, (SkillValues{4.0_h, 15.0_h, 14.0_h}));
        QCOMPARE(tree()[0].curr, 9.0_h);
        swapSkill(tree(), 0, {.skill = "parry", .values = {6.0_h, 16.0_h}}, {false, false});
        QCOMPARE(outline(tree()), "parry hunt .listen ..sneak kick");
        QCOMPARE(tree()[0].curr, 6.0_h);
        VERIFY_REFUSED("already", swapSkill(tree(), 0, {.skill = "kick"}, {}));
    }

    void aBranchIsLearnedAroundWhatIsThere()
    {
        const SkillTree &warrior = m_content.classes.find("warrior")->skills;
        learnFrom(tree(), warrior, warrior.positionOf("dual_wield"), true);
        learnFrom(tree(), m_content.subclasses.find("thief")->skills, 0, true);
        QCOMPARE(outline(tree()),
                 "archery .throw .fletchery hunt .listen ..sneak kick dual_wield .parry hide");
        QCOMPARE(tree().currOf("dual_wield"), 4.0_h);
        QCOMPARE(tree().currOf("parry"), 0.0_h);
        VERIFY_REFUSED("already", learnFrom(tree(), warrior, 0, false));
    }

    void branchingNowIgnoresGoOnButNotAHold()
    {
        setHeld(tree(), at("throw"), true);
        QCOMPARE(branchNow(tree(), at("archery")), (Branchings{{"archery", "fletchery"}}));
        QCOMPARE(branchNow(tree(), at("listen")),
                 (Branchings{{"hunt", "listen"}, {"listen", "sneak"}}));
        VERIFY_REFUSED("no closed branch", branchNow(tree(), at("kick")));
    }

    void eachRowKnowsItsDrift()
    {
        QVERIFY(!isCustomised(m_tarn));
        setField(tree(), at("kick"), Field::Max, 11.0_h);
        addSkill(tree(), {.skill = "hide", .values = {1.0_h, 9.0_h}}, SkillTree::none);
        m_content.classes.update("ranger",
                                 [](Template &ranger) { ranger.skills[0].values.max = 17.0_h; });
        const SkillTree today = mergeTemplates(m_content, m_tarn.lineage).skills;
        QCOMPARE(driftOf(tree(), at("hunt"), today), Drift());
        QCOMPARE(driftOf(tree(), at("archery"), today), (Drift{.behind = true}));
        QCOMPARE(driftOf(tree(), at("kick"), today), (Drift{.changedByStaff = true}));
        QCOMPARE(driftOf(tree(), at("hide"), today), (Drift{.learned = true}));
        QVERIFY(isCustomised(m_tarn));
    }

    void anUpdateRespectsStaffAgainAndAgain()
    {
        setField(tree(), at("archery"), Field::St, 5.0_h);
        removeSkill(tree(), at("throw"));
        m_tarn.stats["str"] = 14;
        m_content.classes.update("ranger", [](Template &ranger) {
            ranger.skills[0].values = {6.0_h, 17.0_h, 4.0_h};
            ranger.skills.eraseRow(6);
            ranger.skills.append({.skill = "hide", .values = {2.0_h, 9.0_h}});
            ranger.stats = {{"str", 1}, {"wis", 2}};
        });
        const Character updated = byDefault({m_content, m_tarn, m_tarn.lineage});
        QCOMPARE(outline(updated.skills), "archery .fletchery hunt .listen ..sneak kick hide");
        QCOMPARE(updated.skills[0].values, (SkillValues{5.0_h, 17.0_h, 4.0_h}));
        QCOMPARE(updated.skills.currOf("fletchery"), 3.0_h);
        QCOMPARE(updated.stats, (Stats{{"str", 14}, {"wis", 12}}));
        const TemplateUpdate again(m_content, updated, updated.lineage);
        QCOMPARE(byDefault(again), updated);
        QCOMPARE(outline(again.applied(again.updates()).skills),
                 "archery .fletchery .throw hunt .listen ..sneak hide");
    }

    void noChangeOfTemplatesLowersACurrOrDropsASkill()
    {
        QVERIFY(rc::check([&] {
            m_content.classes.put({.id = "old", .name = "Old", .skills = randomTree()});
            m_content.classes.put({.id = "new", .name = "New", .skills = randomTree()});
            const Character before = makeCharacter(m_content, {"old"}, "Any");
            const TemplateUpdate update(m_content, before, {"new"});
            const Character after = byDefault(update);
            for (const SkillRow &row : before.skills)
                RC_ASSERT(after.skills.find(row.skill)
                          && after.skills.currOf(row.skill) >= row.curr);
            RC_ASSERT(update.applied(update.updates()).skills.size()
                      == m_content.classes.find("new")->skills.size());
        }));
    }

    void theSandboxHasItsOwnClock()
    {
        Sandbox sandbox(m_content, m_tarn, Instant(100h), 1);
        VERIFY_CONTAINS(qs(sandbox.check("archery", 16).front()),
                        "vs 20 (Archery 4, modifier +16): success");
        VERIFY_CONTAINS(qs(sandbox.exercise("archery", Outcome::Failure).front()),
                        "timer is still running");
        sandbox.wait(4h);
        VERIFY_CONTAINS(qs(sandbox.check("archery", -4).back()), "rises from 4.1 to 4.3");
        VERIFY_REFUSED("cannot teach", sandbox.teach("archery", m_tarn));
        sandbox.wait(1h);
        QCOMPARE(sandbox.result().skills[0].timerEnds, Instant(103h));
    }
};

SKILLWRIGHT_TEST(TestRequests)
#include "tst_requests.moc"
