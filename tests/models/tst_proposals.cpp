#include "engine/balance/class_values.h"
#include "engine/characters/new_character.h"
#include "engine/skills/tree_edits.h"
#include "models/balance/proposal_report.h"
#include "models/proposals/proposals.h"
#include "models/storage/character_store.h"
#include "models/storage/files.h"
#include "tests/support/runner.h"
#include "tests/support/sample.h"

#include "engine/skills/bases.h"
#include <QTemporaryDir>
#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

class TestProposals : public QObject
{
    Q_OBJECT

    const ClassValue m_archery{"ranger", "archery", Field::Max};

    static Proposal proposalOf(const Project::Edit &change)
    {
        Content after = sampleContent();
        change(after);
        Proposal proposal{"Test"};
        proposal.take(sampleContent(), after);
        return Proposal::fromText(proposal.toText());
    }

private Q_SLOTS:
    void aProposalGivesBackTheEditsThatItWasMadeOf()
    {
        QVERIFY(rc::check([] {
            Content before = sampleContent();
            before.classes.update("ranger", [](Template &ranger) { ranger.skills = randomTree(); });
            Content after = before;
            after.classes.update("ranger", [](Template &ranger) { ranger.skills = randomTree(); });
            after.items.update("bow", [](Item &bow) { bow.weapon->toHit = randomBelow(3); });
            after.project.rules.formulas.health = std::to_string(20 + randomBelow(2));
            after.races.remove("elf");
            after.classes.put({.id = "monk", .name = "Monk", .skills = randomTree()});
            Proposal proposal{"Test"};
            proposal.take(before, after);
            const Proposal::Applied applied =
                Proposal::fromText(proposal.toText()).appliedTo(before);
            RC_ASSERT((applied.content == after && applied.clashes.isEmpty()));
        }));
    }

    void itAppliesAfterOtherEditsAndNamesClashes()
    {
        const Proposal proposal = proposalOf([&](Content &content) {
            setValue(content, m_archery, 17.0_h);
            setValue(content, {"ranger", "kick", Field::St}, 3.0_h);
            setValue(content, {"warrior", "parry", Field::Max}, 12.0_h);
        });
        QCOMPARE(proposal.edits.size(), 3U);
        Content later = sampleContent();
        setValue(later, m_archery, 16.0_h);
        setValue(later, {"ranger", "kick", Field::Max}, 11.0_h);
        later.classes.update("ranger", [](Template &ranger) {
            moveSkill(ranger.skills, ranger.skills.positionOf("kick"), 0);
        });
        later.classes.update("warrior", [](Template &warrior) {
            removeSkill(warrior.skills, warrior.skills.positionOf("parry"));
        });
        const auto [content, clashes] = proposal.appliedTo(later);
        const SkillTree &tree = content.classes.find("ranger")->skills;
        QCOMPARE(tree.find("kick")->values, (SkillValues{3.0_h, 11.0_h}));
        QCOMPARE(tree.parentSkillOf(tree.positionOf("kick")), "archery");
        QCOMPARE(tree[0].values.max, 17.0_h);
        QCOMPARE(clashes,
                 (QStringList{
                     "Ranger > Archery > Max was 15 and is now 16. The proposal makes it 17.",
                     "Warrior > Parry > Max is no longer there, so that edit is passed over."}));
    }

    void editsAreSetAsideChangedAndAppliedEachInOneStep()
    {
        const QTemporaryDir folder;
        writeSample(folder.path());
        Project project(folder.path());
        Proposals &proposals = Proposals::of(project);
        const Ladders ladders = project.ladders();
        project.edit("Raise", [&](Content &content) {
            setValue(content, m_archery, 20.0_h);
            content.project.design.balance.bench.stages = {10};
        });
        const QString id = proposals.setAside("Long <bows>");
        QVERIFY(project.ladders() == ladders);
        QCOMPARE(project.content().project.design.balance.bench.stages, std::vector{10});
        VERIFY_REFUSED("already", proposals.add({"long <BOWS>"}));

        proposals.edit(id, "Lower",
                       [&](Content &content) { setValue(content, m_archery, 19.0_h); });
        QVERIFY(project.ladders() == ladders);
        QCOMPARE(ProposalFolder(folder.path()).all()[id].edits.size(), 1U);
        proposals.remove(id);
        QVERIFY(ProposalFolder(folder.path()).all().isEmpty());
        project.undoStack()->undo();
        proposals.apply(id);
        QCOMPARE(project.ladders().of("archery").ceiling, 19.0_h);
        project.undoStack()->undo();
        QVERIFY(project.ladders() == ladders);
    }

    void anEditToAnInheritedRowLeavesItsOtherValuesToTheBase()
    {
        Content before = sampleContent();
        put(before, RecordKind::Base, "armed",
            "{'name': 'Armed', 'skills': [{'skill': 'slashing', 'st': 4, 'max': 12, 'go_on': 8, "
            "'branches': [{'skill': 'parry', 'st': 3, 'max': 10}]}]}");
        put(before, RecordKind::Class, "guard", "{'name': 'Guard', 'includes': ['armed']}");
        Content after = before;
        setValue(after, {"guard", "parry"}, 14.0_h);
        Proposal proposal;
        proposal.take(before, after);
        QVERIFY(proposal.appliedTo(before).content == after);
        before.bases.update("armed",
                            [](Template &base) { base.skills[1].values = {5.0_h, 11.0_h}; });
        const auto [content, clashes] = proposal.appliedTo(before);
        const SkillTree tree = wholeTemplate(content, {RecordKind::Class, "guard"}).skills;
        QCOMPARE(outline(tree), "slashing .parry");
        QCOMPARE(tree[1].values, (SkillValues{5.0_h, 14.0_h}));
        QCOMPARE(
            clashes,
            QStringList{"Guard > Parry > Max was 10 and is now 11. The proposal makes it 14."});
    }

    void nobodysEditToAProposalIsLost()
    {
        const QTemporaryDir folder;
        writeSample(folder.path());
        Project project(folder.path());
        Proposals &proposals = Proposals::of(project);
        const auto maxOf = [&](Hundredths max) {
            return [this, max](Content &content) { setValue(content, m_archery, max); };
        };
        const QString id = proposals.add(proposalOf(maxOf(17.0_h)));
        proposals.apply(id);
        proposals.edit(id, "Back", maxOf(15.0_h));
        QCOMPARE(proposals.find(id)
                     ->appliedTo(project.content())
                     .content.classes.find("ranger")
                     ->skills[0]
                     .values.max,
                 15.0_h);

        const Proposal theirs = proposalOf(maxOf(19.0_h));
        ProposalFolder(folder.path()).write(id, theirs);
        VERIFY_REFUSED("Someone else", proposals.apply(id));
        project.undoStack()->undo();
        QCOMPARE(ProposalFolder(folder.path()).all()[id].toText(), theirs.toText());
    }

    void itsPageTellsWhoChangesRank()
    {
        const QTemporaryDir folder;
        writeSample(folder.path());
        CharacterStore store(folder.path());
        Character ira = makeCharacter(sampleContent(), {"ranger"}, "<b>Ira</b>");
        ira.skills[0].curr = 15.0_h;
        store.add(ira);
        const Proposal proposal =
            proposalOf([&](Content &content) { setValue(content, m_archery, 20.0_h); });
        const QString page = qs(ProposalReport(proposal, sampleContent(), store).html({}));
        for (const char *words : {"Ranger: Archery Max 15.0 to 20.0", "1 character drops a rank",
                                  "&lt;b&gt;Ira", "<caption>After</caption>"})
            VERIFY_CONTAINS(page, words);
    }

    void aFaultyFileIsRefusedByPlaceAndCause()
    {
        const auto applied = [](const std::string &edit) {
            return Proposal::fromText(R"({"format": 1, "proposal": "P", "edits": [)" + edit + "]}")
                .appliedTo(sampleContent());
        };
        VERIFY_REFUSED("not a proposal", Proposal::fromText("[]"));
        VERIFY_REFUSED(
            "/edits/0/id",
            applied(R"({"kind": "class", "id": "../x", "at": [], "from": null, "to": {}})"));
        VERIFY_REFUSED("'to' is missing",
                       applied(R"({"kind": "class", "id": "ranger", "at": [], "from": null})"));
        VERIFY_REFUSED(
            "expected a number",
            applied(
                R"({"kind": "class", "id": "ranger", "at": ["skills", "kick", "max"], "from": 9, "to": "x"})"));
        VERIFY_REFUSED(
            "classes/ranger.json",
            applied(
                R"({"kind": "class", "id": "ranger", "at": ["skills", "archery", "parent"], "from": "", "to": "throw"})"));
    }
};

SKILLWRIGHT_TEST(TestProposals)
#include "tst_proposals.moc"
