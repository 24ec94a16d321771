#include "engine/skills/merge.h"
#include "tests/support/sample.h"

#include <rapidcheck.h>

#include <set>

using namespace skillwright;
using namespace skillwright::testing;

class TestMerge : public QObject
{
    Q_OBJECT

    static QString notesOf(const Merge &merge)
    {
        QString text;
        for (const MergeNote &note : merge.notes)
            text += qs(note.message) + '\n';
        return text;
    }

private Q_SLOTS:
    void eachValueIsTheHighestAndKnowsWhatItBeat()
    {
        const Merge merge = mergeTemplates(sampleContent(), {"ranger", "thief", "elf"});
        QCOMPARE(merge.skills[0].values, (SkillValues{6.0_h, 19.0_h, 15.0_h}));
        QCOMPARE(merge.skills[0].curr, 6.0_h);
        const std::vector<Offer> &offers = merge.provenance[0].offers.at(Field::Max);
        QCOMPARE(offers[0].source.id + offers[1].source.id + offers[2].source.id, "elfthiefranger");
        QCOMPARE(merge.stats, (Stats{{"str", 10}, {"wis", 15}}));
        QCOMPARE(merge.flags, std::vector<std::string>{"night_sight"});
        VERIFY_CONTAINS(notesOf(merge),
                        "Archery branches later: at 15.0, by Thief; Ranger has 14.0");
        VERIFY_CONTAINS(notesOf(merge),
                        "Listen starts known, by Elf; Ranger branches it from Hunt");
    }

    void reversedParentsFollowTheFirstTemplate()
    {
        const Merge merge = mergeTemplates(sampleContent(), {"ranger", "thief"});
        QCOMPARE(outline(merge.skills), "archery .throw .fletchery hunt .listen ..sneak kick hide");
        VERIFY_CONTAINS(notesOf(merge),
                        "Sneak branches from Listen, by Ranger; Thief branches it from Hide");
    }

    void goOnMayTakeTheLower()
    {
        Content content = sampleContent();
        content.project.rules.merge.goOn = GoOnChoice::Lower;
        const Merge merge = mergeTemplates(content, {"ranger", "thief"});
        QCOMPARE(merge.skills[0].values.goOn, 14.0_h);
        QVERIFY(!notesOf(merge).contains("later"));
    }

    void aRaisedLowestPowerIsNoted()
    {
        const Merge merge = mergeTemplates(sampleContent(), {"warrior", "", "elf"});
        QCOMPARE(merge.skills.find("spark")->values,
                 (SkillValues{.st = 3.0_h, .max = 12.0_h, .powerMin = 2, .powerMax = 3}));
        VERIFY_CONTAINS(notesOf(merge),
                        "Spark cannot be cast below power 2, by Elf; Warrior has 1");
    }

    void opensAtComesWithTheParent()
    {
        Content content = sampleContent();
        content.subclasses.update("thief",
                                  [](Template &thief) { thief.skills[1].values.opensAt = 3.0_h; });
        QVERIFY(!mergeTemplates(content, {"ranger", "thief"}).skills.find("sneak")->values.opensAt);
        QCOMPARE(mergeTemplates(content, {"warrior", "thief"}).skills.currOf("sneak"), 5.0_h);
    }

    void aMergeIsATreeAndLowersNothing()
    {
        QVERIFY(rc::check([sample = sampleContent()] {
            Content content = sample;
            for (const RecordKind kind : templateKinds)
                content.templates(kind).put({.id = "any", .name = "Any", .skills = randomTree()});
            const SkillTree merged = mergeTemplates(content, {"any", "any", "any"}).skills;
            std::set<std::string> listed;
            for (const RecordKind kind : templateKinds) {
                for (const SkillRow &row : content.templates(kind).find("any")->skills) {
                    listed.insert(row.skill);
                    const SkillRow *result = merged.find(row.skill);
                    RC_ASSERT(result && result->values.st >= row.values.st
                              && result->values.max >= row.values.max);
                    RC_ASSERT(row.depth > 0
                              || (result->depth == 0 && result->curr == result->values.st));
                }
            }
            RC_ASSERT(merged.size() == std::ssize(listed));
            for (int position = 0; position < merged.size(); ++position)
                RC_ASSERT(merged[position].depth
                          <= (position == 0 ? 0 : merged[position - 1].depth + 1));
        }));
    }
};

SKILLWRIGHT_TEST(TestMerge)
#include "tst_merge.moc"
