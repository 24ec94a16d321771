#include "engine/characters/drift.h"
#include "engine/characters/new_character.h"
#include "engine/characters/requests.h"
#include "engine/skills/tree_edits.h"
#include "engine/skills/unsent.h"
#include "models/history/template_updates.h"
#include "models/link/game_sync.h"
#include "models/link/publication.h"
#include "models/requests/request_review.h"
#include "models/roster/players_growth.h"
#include "models/roster/roster_columns.h"
#include "models/storage/roster_search.h"
#include "models/strings.h"
#include "tests/support/runner.h"
#include "tests/support/running_game.h"
#include "tests/support/sample.h"

#include <nlohmann/json.hpp>

#include <QRegularExpression>
#include <deque>
#include <random>

using namespace skillwright;
using namespace skillwright::testing;

/// Several editors, each with a folder and an account of its own, on one game.
class TestTeam : public QObject
{
    Q_OBJECT

    struct Editor
    {
        explicit Editor(LinkLogin with)
            : login(std::move(with))
        {
            writeSample(folder.path());
        }

        std::vector<GameOutcome> sync(const std::function<void(GameSync &)> &work)
        {
            LinkClient client(login);
            GameSync sync(client, content, store, {});
            work(sync);
            return sync.outcomes();
        }
        void catchUp()
        {
            sync([](GameSync &each) { each.catchUp(); });
        }
        void send()
        {
            sync([this](GameSync &each) { each.send({ira().id}); });
        }
        std::unique_ptr<RequestDesk> desk() { return RequestDesk::of(content, store, login); }

        Character ira() { return store.load("Ira"); }
        Revision raised(const std::string &skill, Field field, Hundredths amount)
        {
            Revision revision{ira(), ira()};
            SkillTree &tree = revision.after.skills;
            setField(tree, tree.positionOf(skill), field,
                     tree.find(skill)->get(field).value() + amount);
            return revision;
        }

        QStringList history(HistoryQuery::Scope scope = HistoryQuery::Scope::Work)
        {
            QStringList lines;
            for (const HistoryEntry &entry : store.history({.scope = scope}))
                lines << QStringList{entry.signature.who(), entry.signature.reason,
                                     ChangeWords(content).summary(entry.changes)}
                             .join(" | ")
                             .replace(u'\u2192', "to");
            return lines;
        }

        QTemporaryDir folder;
        CharacterStore store{folder.path()};
        Content content = sampleContent();
        LinkLogin login;
    };

    std::optional<RunningGame> m_game;
    std::deque<Editor> m_editors;

    Editor &join(const QString &account, const QString &permission = "Admin")
    {
        Editor &editor = m_editors.emplace_back(
            LinkLogin{m_game->login().address,
                      m_game->valueOf(QString("token_for('%1', '%2')").arg(account, permission))});
        editor.catchUp();
        return editor;
    }

    void publish(const Content &content)
    {
        const QTemporaryDir folder;
        CharacterStore store(folder.path());
        LinkClient client(m_game->login());
        Publication::of(content, client, store).publish(client, "");
    }

    double inGame(const QString &skill, const QString &key)
    {
        return m_game->valueOf(QString("stored('Ira')['%1']['%2']").arg(skill, key)).toDouble();
    }

private Q_SLOTS:
    void init()
    {
        m_editors.clear();
        m_game.emplace();
        publish(sampleContent());
        m_game->run("ira = make('Ira'); ira.skills.make('ranger')");
    }

    void aRequestGoesThroughTwoStaffAndAllThreeShowOneHistory()
    {
        Editor &ann = join("Ann", "Builder");
        Editor &bo = join("Bo");
        Editor &offline = join("Cy");
        offline.store.commit({offline.raised("hunt", Field::Max, 1.0_h)}, {"Good play"});
        m_game->run("type_in('Ira', 'request Parry for Kick, please')");

        QCOMPARE(ann.desk()->list().at(0).characterId, ann.ira().id);
        Revision swap{ann.ira(), ann.ira()};
        swapSkill(swap.after.skills, swap.after.skills.positionOf("kick"), {.skill = "parry"}, {});
        ann.desk()->propose(1, swap);
        ann.desk()->take(1, RequestDesk::Step::Note, "She has asked before");
        VERIFY_REFUSED("may not change", ann.desk()->approve(ann.desk()->get(1), ""));

        const RequestReview review = RequestReview::of(1, *bo.desk(), bo.content, bo.store);
        QCOMPARE(review.growth.rows.size(), 2);
        VERIFY_CONTAINS(review.duel, "In a duel");
        m_game->run("ira.skills.exercise('kick', False); told('Ira')");
        bo.desk()->approve(review.request, "Enjoy it.");
        QCOMPARE(inGame("Parry", "curr"), 2.2);
        QCOMPARE(m_game->valueOf("told('Ira')"),
                 "Your request 1, from Bo: It is approved. Enjoy it.");
        QVERIFY(!m_game->valueOf("type_in('Ira', 'request')").contains("asked before"));
        VERIFY_REFUSED("approved already", bo.desk()->approve(review.request, ""));

        offline.send();
        for (Editor &each : m_editors)
            each.catchUp();
        QCOMPARE(bo.history().size(), 2);
        QCOMPARE(bo.history()[0], "Cy | Good play | Hunt: Max 12.0 to 13.0");
        VERIFY_CONTAINS(
            bo.history()[1],
            "Bo | Request 1, asked by Ira and proposed by Ann: Parry for Kick, please | Parry");
        for (Editor &each : m_editors) {
            QCOMPARE(each.history(), bo.history());
            QCOMPARE(each.history(HistoryQuery::Scope::Play),
                     QStringList{"(the player) | Gained in play | Kick: Curr 2.0 to 2.2"});
        }
        QCOMPARE(join("Newcomer").history(), bo.history());
    }

    void aColleaguesRaiseOrSwapIsRevertedAndTheGainSinceIsKept()
    {
        Editor &ann = join("Ann");
        Editor &bo = join("Bo");
        Revision both = ann.raised("hunt", Field::Curr, 2.0_h);
        swapSkill(both.after.skills, both.after.skills.positionOf("kick"), {.skill = "parry"}, {});
        ann.store.commit({both}, {});
        ann.send();
        m_game->run("ira.skills.exercise('hunt', False); ira.skills.exercise('parry', True)");
        bo.catchUp();

        const Reversal reversal = bo.store.reversalOf(
            bo.store.history({.scope = HistoryQuery::Scope::Work}).at(0).number);
        QVERIFY(reversal.overwritten.empty());
        bo.store.commit(reversal.revisions, {"Reverts"});
        bo.send();
        QCOMPARE(inGame("Hunt", "curr"), 4.2);
        QCOMPARE(inGame("Kick", "curr"), 2.1);
    }

    void aSecondRevertDoesNotTakeTheGains()
    {
        Editor &ann = join("Ann");
        ann.store.commit({ann.raised("hunt", Field::Curr, 1.0_h)}, {});
        ann.send();
        m_game->run("play('Ira', ['Hunt', 'curr'], 6)");
        Editor &late = join("Bo");
        const std::int64_t raise =
            late.store.history({.scope = HistoryQuery::Scope::Work}).at(0).number;
        late.store.commit(late.store.reversalOf(raise).revisions, {});
        QCOMPARE(late.ira().skills.currOf("hunt"), 5.0_h);
        VERIFY_REFUSED("taken back already", late.store.reversalOf(raise));
    }

    void aProposalBuildsOnlyOnWhatTheGameHasAndIsNotGrantedTwice()
    {
        Editor &ann = join("Ann");
        const int number = ann.desk()->open(ann.ira(), "More");
        ann.desk()->propose(number, ann.raised("hunt", Field::Curr, 2.0_h));
        ann.store.commit({ann.raised("hunt", Field::Curr, 2.0_h)}, {});
        VERIFY_REFUSED("Send those or drop them",
                       ann.desk()->propose(number, ann.raised("hunt", Field::Curr, 1.0_h)));
        VERIFY_REFUSED("has these values already",
                       ann.desk()->approve(ann.desk()->get(number), ""));
        QCOMPARE(inGame("Hunt", "curr"), 6.0);
    }

    void afterARebalanceAFreshEditorTellsBehindFromStaffsFromUnknown()
    {
        Editor &ann = join("Ann");
        ann.store.commit({ann.raised("hunt", Field::Max, 2.0_h)}, {});
        ann.send();
        m_game->run("make('Plain').skills.make('ranger'); play('Ira', ['Kick', 'max'], 11)");
        Content rebalanced = sampleContent();
        rebalanced.classes.update("ranger",
                                  [](Template &ranger) { ranger.skills[0].values.max = 17.0_h; });
        publish(rebalanced);

        Editor &fresh = m_editors.emplace_back(m_game->login());
        fresh.content = rebalanced;
        fresh.catchUp();
        QVERIFY(!isCustomised(fresh.store.load("Plain")));
        TemplateUpdates updates(rebalanced);
        updates.add(fresh.ira());
        QStringList cautions;
        for (const TemplateUpdates::Item &item : updates.items())
            cautions << qs(item.update.subject + ": " + item.update.caution);
        QCOMPARE(
            cautions,
            (QStringList{"archery: ", "hunt: staff changed this",
                         "kick: it is not known whether staff or the templates changed this"}));

        fresh.store.commit(updates.revisions(), {});
        fresh.send();
        ann.catchUp();
        QVERIFY(!ann.ira().skills.find("archery")->isCustomised(Field::Max));
        QVERIFY(hasUnknownOrigins(ann.ira()));

        TemplateUpdates outdated(ann.content);
        outdated.add(ann.ira());
        ann.store.commit(outdated.revisions(), {});
        ann.send();
        QCOMPARE(inGame("Archery", "max"), 17.0);
    }

    void theRosterKnowsWhoPlaysAndWhoIsRenamedDeadOrGone()
    {
        m_game->run("[make(name).skills.make('ranger') for name in ('Corpse', 'Ghost')]");
        Editor &ann = join("Ann");
        ann.store.update("Ghost", [](Character &each) { each.skills[0].values.max = 16.0_h; });
        m_game->run("give_to('Ira', 'Ann'); ira.key = 'Irena'; find('Corpse').tags.add('dead'); "
                    "find('Ghost').delete()");
        ann.catchUp();
        const std::vector<CharacterSummary> roster = ann.store.list();
        QVERIFY(roster.at(0).facts->isDead);
        QVERIFY(roster.at(1).facts->isGone && !roster[1].waitsToBeSent());
        QCOMPARE(roster.at(2).name, "Irena");
        QCOMPARE(roster[2].facts->formerName + ' ' + roster[2].facts->account, "Ira Ann");
    }

    void aSampleIsMarkedAmongTheGamesCharacters()
    {
        Editor ann(m_game->login());
        ann.store.add(makeCharacter(ann.content, {"ranger"}, "Dummy"));
        const auto remarksOn = [&](int row) {
            return RosterColumns({"remarks"}, ann.content, ann.store)
                .text(ann.store.list().at(row), 0);
        };
        QCOMPARE(remarksOn(0), "");
        ann.catchUp();
        QCOMPARE(remarksOn(0), "not from the game");
        QCOMPARE(remarksOn(1), "");
        QCOMPARE(RosterSearch::run("not from the game", ann.store.list(), ann.content, ann.store),
                 std::vector{0});
    }

    void growthIsCountedOnceAndWithoutWhatStaffGave()
    {
        Editor &ann = join("Ann");
        ann.store.commit({ann.raised("hunt", Field::Curr, 3.0_h)}, {});
        m_game->run("ira.skills.exercise('hunt', False); ira.skills.exercise('kick', True)");
        ann.send();
        QVERIFY(PlayersGrowth::findings(ann.content, ann.store, {}).ids.empty());
        m_game->run("play('Ira', ['Archery', 'curr'], 6)"); // by the game's own code
        ann.catchUp();
        QCOMPARE(PlayersGrowth::fastest(ann.content, ann.store, {}).table.rows.at(0),
                 (QStringList{"Ira", "Archery", "3", "2.3"}));
        VERIFY_CONTAINS(
            PlayersGrowth::findings(ann.content, ann.store, {}).table.rows.at(0).join(' '),
            "Ira Archery It rose by 2.0");
    }

    void noGainAndNoApprovedChangeIsLostOrAppliedTwice_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(2, qEnvironmentVariableIntValue("TEAM_SEEDS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    /// Each step adds a known amount to Kick's Curr, so the end is the sum of those that were made.
    void noGainAndNoApprovedChangeIsLostOrAppliedTwice()
    {
        QFETCH(int, seed);
        std::mt19937 dice(seed);
        m_game->run(
            "play('Ira', ['Kick', 'max'], 900); play('Ira', ['Kick', 'curr'], 100)\n"
            "def gain(): play('Ira', ['Kick', 'last_gain'], 0); ira.skills.exercise('kick', True)\n"
            "from skillwright.evennia.link import changing");
        for (const char *name : {"Ann", "Bo", "Cy"})
            join(name);
        Hundredths expected = 100.0_h;
        std::map<int, Hundredths> proposed;
        std::set<QString> reverted;

        for (int step = 1; step <= 45; ++step) {
            Editor &editor = m_editors[dice() % m_editors.size()];
            const Hundredths amount = Hundredths::fromRaw(200 + step); // unlike any other
            const std::array<const char *, 5> losses{"'apply'", "'read'", "", "", ""};
            m_game->run(QString("to_lose[:] = [%1]").arg(losses.at(dice() % losses.size())));
            try {
                switch (dice() % 7) {
                case 0:
                    m_game->run("gain()");
                    expected = expected + 0.1_h;
                    break;
                case 1:
                    editor.store.commit({editor.raised("kick", Field::Curr, amount)},
                                        {QString("Step %1").arg(step)});
                    expected = expected + amount;
                    editor.send();
                    break;
                case 2: {
                    editor.send();
                    if (hasUnsentChanges(editor.ira()))
                        break;
                    const int number =
                        editor.desk()->open(editor.ira(), QString("Step %1").arg(step));
                    editor.desk()->propose(number, editor.raised("kick", Field::Curr, amount));
                    proposed[number] = amount;
                    break;
                }
                case 3:
                    for (const auto &each : proposed)
                        refusal(
                            [&] { editor.desk()->approve(editor.desk()->get(each.first), ""); });
                    break;
                case 4: {
                    editor.send();
                    const auto latest =
                        editor.store.history({.most = 1, .scope = HistoryQuery::Scope::Work});
                    if (latest.empty() || !latest[0].signature.reason.contains("Step")
                        || !reverted.insert(latest[0].signature.reason).second)
                        break;
                    const Reversal reversal = editor.store.reversalOf(latest[0].number);
                    if (!reversal.overwritten.empty())
                        break; // staff would be warned
                    const Change &made = latest[0].changes.at(0);
                    editor.store.commit(reversal.revisions, {"Reverted"});
                    expected = expected
                               - (Hundredths::fromDouble(made.after)
                                  - Hundredths::fromDouble(made.before));
                    editor.send();
                    break;
                }
                case 5:
                    editor.send();
                    break;
                default:
                    editor.catchUp();
                }
            } catch (const GameSite::Unreachable &) {
                continue;
            }
        }
        m_game->run("to_lose.clear()");
        for (Editor &each : m_editors) {
            each.send();
            // A revert that has met another change waits for staff, who here give it up.
            const Hundredths givenUp =
                each.ira().skills.currOf("kick") - asInGame(each.ira()).skills.currOf("kick");
            QVERIFY(!givenUp.isPositive() || !each.store.history({.text = "Reverted"}).empty());
            expected = expected - givenUp;
            each.sync([&](GameSync &sync) {
                sync.setRuling({GameImport::Winner::Game});
                sync.send({each.ira().id});
            });
            QVERIFY(!hasUnsentChanges(each.ira()));
        }
        for (const PlayersRequest &request : m_editors[0].desk()->list())
            expected =
                expected
                + (request.status == PlayersRequest::Status::Approved ? proposed.at(request.number)
                                                                      : Hundredths());
        QCOMPARE(Hundredths::fromDouble(inGame("Kick", "curr")), expected);
        const auto shared = [](Editor &editor) {
            editor.catchUp();
            return editor.history().filter(QRegularExpression("^(Ann|Bo|Cy) "));
        };
        for (Editor &each : m_editors)
            QCOMPARE(shared(each), shared(m_editors[0]));
    }
};

SKILLWRIGHT_TEST(TestTeam)
#include "tst_team.moc"
