#include "engine/characters/drift.h"
#include "engine/characters/new_character.h"
#include "engine/skills/tree_edits.h"
#include "models/game/game_import.h"
#include "models/game/game_source.h"
#include "models/history/template_updates.h"
#include "models/requests/request_review.h"
#include "models/roster/players_growth.h"
#include "models/roster/roster_columns.h"
#include "models/storage/project_folder.h"
#include "models/storage/roster_search.h"
#include "models/strings.h"
#include "tests/support/runner.h"
#include "tests/support/sample.h"

#include <QProcess>
#include <QTemporaryDir>

#include <nlohmann/json.hpp>

using namespace skillwright;
using namespace skillwright::testing;

/// A team's work in a project that has no link. tst_team.cpp has it with one.
class TestRequests : public QObject
{
    Q_OBJECT

    using Status = PlayersRequest::Status;
    using Winner = GameImport::Winner;

    std::optional<QTemporaryDir> m_folder;
    std::optional<CharacterStore> m_store;
    Content m_content;

    std::unique_ptr<RequestDesk> deskOf(const QString &author)
    {
        return RequestDesk::of(m_content, *m_store, {}, {}, author);
    }
    SkillRow row(const QString &name, const std::string &skill)
    {
        return *m_store->load(name).skills.find(skill);
    }

    Revision withValue(const QString &name, const std::string &skill, Field field, Hundredths value)
    {
        Revision revision{m_store->load(name), m_store->load(name)};
        setField(revision.after.skills, revision.after.skills.positionOf(skill), field, value);
        return revision;
    }

    /// Ira the ranger, who has only Kick and Hunt.
    GameImport::Entry read(const QString &kick, const QString &hunt = "'curr': 4, 'max': 12",
                           const GameImport::Choices &choices = {})
    {
        GameObjects objects = GameSource::readText(
            QString("{'Kick': {'st': 2, %1}, 'Hunt': {'st': 4, 'goon': 10, %2}}").arg(kick, hunt),
            "Ira");
        objects[0].attributes.push_back(
            {"char_class", {}, {.kind = PythonValue::Kind::Text, .text = "ranger"}});
        GameImport import(m_content, *m_store, objects, Winner::Neither, {}, {.choices = choices});
        import.store(*m_store, {GameImport::usualReason(), "Reader"});
        return import.entries().at(0);
    }

    void git(const QString &arguments)
    {
        QCOMPARE(QProcess::execute("git", QStringList{"-C", m_folder->path(), "-c", "user.name=A",
                                                      "-c", "user.email=a@example.invalid", "-c",
                                                      "commit.gpgSign=false"}
                                              + arguments.split(' ')),
                 0);
    }

private Q_SLOTS:
    void init()
    {
        m_store.reset();
        writeSample(m_folder.emplace().path());
        m_store.emplace(m_folder->path());
        m_content = sampleContent();
        m_store->add(makeCharacter(m_content, {"warrior"}, "Amos"));
    }

    void anApprovalAppliesToTheCharacterAsItIsThenAndNamesAllThree()
    {
        const int number = deskOf("Ann")->open(m_store->load("Amos"), "More Kick");
        VERIFY_REFUSED("No change has been proposed",
                       deskOf("Cy")->approve(deskOf("Cy")->get(number), ""));
        deskOf("Bo")->propose(number, withValue("Amos", "kick", Field::Curr, 6.0_h));
        QCOMPARE(row("Amos", "kick").curr, 4.0_h);
        m_store->commit({withValue("Amos", "kick", Field::Curr, 7.0_h)}, {});

        deskOf("Cy")->approve(deskOf("Cy")->get(number), "Well played");
        QCOMPARE(row("Amos", "kick").curr, 9.0_h);
        const Signature signature = m_store->history({}).at(0).signature;
        QCOMPARE(signature.author + ' ' + signature.reason,
                 "Cy Request 1, asked by Ann and proposed by Bo: More Kick");
        const PlayersRequest request = deskOf("Ann")->get(number);
        QCOMPARE(request.status, Status::Approved);
        QCOMPARE(request.owner + ' ' + request.messages.at(0).text,
                 "Bo It is approved. Well played");
        VERIFY_REFUSED("approved already", deskOf("Cy")->approve(request, ""));
        VERIFY_REFUSED("approved already",
                       deskOf("Cy")->take(number, RequestDesk::Step::Refuse, ""));
    }

    void onlyTheProposalThatWasReviewedIsApprovedAndOnlyWhileItFits()
    {
        const auto desk = deskOf("Ann");
        const int number = desk->open(m_store->load("Amos"), "Less Kick");
        desk->propose(number, withValue("Amos", "kick", Field::Max, 17.0_h));
        const PlayersRequest reviewed = desk->get(number);
        desk->propose(number, withValue("Amos", "kick", Field::Max, 9.0_h));
        VERIFY_REFUSED("Another change has been proposed", desk->approve(reviewed, ""));
        m_store->commit({withValue("Amos", "kick", Field::Max, 12.0_h)}, {"An earlier favour"});

        const RequestReview review = RequestReview::of(number, *desk, m_content, *m_store);
        VERIFY_CONTAINS(review.obstacle, "Propose it again");
        QCOMPARE(review.granted.rows.at(0).at(3), "An earlier favour");
        VERIFY_REFUSED("Propose it again", desk->approve(review.request, ""));
        QCOMPARE(desk->get(number).status, Status::Proposed);

        m_store->add(makeCharacter(m_content, {"ranger"}, "Tarn"));
        VERIFY_REFUSED("is about Amos, and not Tarn",
                       desk->propose(number, withValue("Tarn", "kick", Field::Max, 5.0_h)));
    }

    void aChangeThatNoFightReadsLeavesTheDuelEven()
    {
        m_store->update("Amos", [](Character &amos) { amos.equipment = {"sabre"}; });
        const auto desk = deskOf("Ann");
        const int number = desk->open(m_store->load("Amos"), "A higher Max");
        desk->propose(number, withValue("Amos", "slashing", Field::Max, 19.0_h));
        const RequestReview review = RequestReview::of(number, *desk, m_content, *m_store);
        VERIFY_CONTAINS(review.duel, "wins 50.0% and loses 50.0%");
        QCOMPARE(review.growth.rows.size(), 1);
    }

    void theHistoryIsSearchedForWhatChangedAndHasNoReordering()
    {
        m_store->commit({withValue("Amos", "slashing", Field::Max, 19.0_h)}, {});
        m_store->update("Amos", [](Character &amos) {
            amos.skills.insert(amos.skills.branchAt(0), SkillTree::none);
            amos.skills.eraseBranch(0);
        });
        QCOMPARE(m_store->load("Amos").skills[0].skill, "slashing");
        QCOMPARE(m_store->history({}).size(), 2);
        QCOMPARE(m_store->history({.text = "SLASHING", .content = &m_content}).size(), 1);
        QVERIFY(m_store->history({.text = "Kick", .content = &m_content}).empty());
    }

    void revertingARaiseKeepsWhatAReadingShowsToHaveBeenGainedSince()
    {
        read("'curr': 2, 'max': 9");
        m_store->commit({withValue("Ira", "kick", Field::Curr, 5.0_h)}, {});
        const std::int64_t raise = m_store->history({}).at(0).number;
        read("'curr': 5, 'max': 9");
        read("'curr': 5.2, 'max': 9");
        QCOMPARE(m_store->history({}).at(0).signature.who(), "(the game)");
        const Reversal reversal = m_store->reversalOf(raise);
        QVERIFY(reversal.overwritten.empty());
        QCOMPARE(reversal.revisions.at(0).after.skills.currOf("kick"), 2.2_h);
        QCOMPARE(PlayersGrowth::fastest(m_content, *m_store, {}).table.rows.at(0).last(), "0.2");
    }

    void conflictsAreDecidedValueByValue()
    {
        read("'curr': 2, 'max': 9");
        m_store->commit({withValue("Ira", "kick", Field::Max, 8.0_h)}, {});
        m_store->commit({withValue("Ira", "hunt", Field::Max, 11.0_h)}, {});
        const std::string id = m_store->load("Ira").id;
        const GameImport::Entry entry = read("'curr': 2, 'max': 7", "'curr': 4, 'max': 10",
                                             {{{id, {"skills", "kick", "max"}}, Winner::Staff},
                                              {{id, {"skills", "hunt", "max"}}, Winner::Game}});
        QVERIFY(!entry.hasOpenConflicts);
        QCOMPARE(row("Ira", "kick").values.max, 8.0_h);
        QCOMPARE(row("Ira", "hunt").values.max, 10.0_h);
    }

    void anEarlierTemplateInGitExplainsAValueAndTheRestIsDecidedAtOnce()
    {
        git("init -q");
        git("add classes");
        git("commit -qm First");
        m_content.classes.update("ranger", [](Template &ranger) {
            ranger.skills[ranger.skills.positionOf("kick")].values.max = 11.0_h;
        });
        ProjectFolder(m_folder->path()).save(m_content);
        git("commit -qam Rebalance");
        read("'curr': 2, 'max': 9", "'curr': 4, 'max': 13");
        QVERIFY(!row("Ira", "kick").isCustomised(Field::Max));
        const CharacterSummary before = m_store->list().at(1);
        QVERIFY(before.hasUnknownOrigins && !before.isCustomised);

        TemplateUpdates updates(m_content);
        updates.add(m_store->load("Ira"));
        updates.takeUnknownAsStaffs(true);
        m_store->commit(updates.revisions(), {});
        QCOMPARE(row("Ira", "kick").values.max, 11.0_h);
        QCOMPARE(row("Ira", "hunt").values.max, 13.0_h);
        const CharacterSummary after = m_store->list().at(1);
        QVERIFY(!after.hasUnknownOrigins && after.isCustomised);
    }

    void valuesAboveMaxAndStuckBranchesArePointedOut()
    {
        m_store->update("Amos", [](Character &amos) {
            amos.skills[0].curr = 19.0_h;
            amos.skills[amos.skills.positionOf("dual_wield")].curr = 16.0_h;
        });
        const FigureTable findings = PlayersGrowth::findings(m_content, *m_store, {}).table;
        QCOMPARE(findings.rows.size(), 2);
        QCOMPARE(findings.rows[0].join('|'), "Amos|Kick|Curr is 19.0, above its Max of 18.0");
        VERIFY_CONTAINS(findings.rows[1].join('|'),
                        "Amos|Parry|It is due, but Dual Wield is at its Max");
    }

    void anUnknownTermSaysSoAndASkillsColumnSortsByNumber()
    {
        m_store->add(makeCharacter(m_content, {"ranger"}, "Tarn"));
        m_store->commit({withValue("Amos", "kick", Field::Curr, 10.0_h)}, {});
        const std::vector<CharacterSummary> roster = m_store->list();
        QCOMPARE(RosterSearch::unknownTerms("ranger, dead, Kick > 30, tar", roster, m_content), "");
        QCOMPARE(
            RosterSearch::unknownTerms("rangr, Kik > 3", roster, m_content),
            "No character, account, template or skill is called 'rangr'. There is no skill 'Kik'.");
        const RosterColumns columns({"name", RosterColumns::wordOfSkill("kick")}, m_content,
                                    *m_store);
        QCOMPARE(columns.table({&roster.at(1)}).rows.at(0), (QStringList{"Tarn", "2.0"}));
        QVERIFY(columns.sortKey(roster[1], 1) < columns.sortKey(roster[0], 1));
    }
};

SKILLWRIGHT_TEST(TestRequests)
#include "tst_requests.moc"
