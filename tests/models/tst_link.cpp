#include "engine/characters/origins.h"
#include "engine/characters/requests.h"
#include "engine/skills/tree_edits.h"
#include "engine/skills/unsent.h"
#include "models/game/game_patch.h"
#include "models/link/game_records.h"
#include "models/link/game_sync.h"
#include "models/link/publication.h"
#include "models/strings.h"
#include "tests/support/runner.h"
#include "tests/support/running_game.h"
#include "tests/support/sample.h"

#include "engine/characters/new_character.h"
#include <nlohmann/json.hpp>

using namespace skillwright;
using namespace skillwright::testing;

/// The editor's side of the link. tst_link.py has the game's.
class TestLink : public QObject
{
    Q_OBJECT

    using Kind = GameOutcome::Kind;
    using Winner = GameImport::Winner;

    std::optional<RunningGame> m_game;
    std::optional<QTemporaryDir> m_folder;
    std::optional<CharacterStore> m_store;
    Content m_content;
    LinkLogin m_login;

    std::vector<GameOutcome> sync(const std::function<void(GameSync &)> &work,
                                  const Ruling &ruling = {})
    {
        LinkClient client(m_login);
        GameSync sync(client, m_content, *m_store,
                      [this](const Content &with) { m_content = with; });
        sync.setRuling(ruling);
        work(sync);
        return sync.outcomes();
    }
    std::vector<GameOutcome> catchUp()
    {
        return sync([](GameSync &each) { each.catchUp(); });
    }
    GameOutcome send(const Ruling &ruling = {})
    {
        return sync([this](GameSync &each) { each.send({ira().id}); }, ruling).at(0);
    }

    int publish(const Content &content)
    {
        LinkClient client(m_login);
        return Publication::of(content, client, *m_store).publish(client, "");
    }

    Character ira() { return m_store->load("Ira"); }
    void edit(const std::function<void(SkillTree &)> &change)
    {
        m_store->update("Ira", [&](Character &character) { change(character.skills); },
                        {"Asked for"});
    }
    void set(const std::string &skill, Field field, Hundredths value)
    {
        edit([&](SkillTree &tree) { setField(tree, tree.positionOf(skill), field, value); });
    }
    void swap(const std::string &skill, SwapChoices choices = {})
    {
        edit([&](SkillTree &tree) {
            swapSkill(tree, tree.positionOf(skill), {.skill = "parry", .values = {1.0_h, 10.0_h}},
                      choices);
        });
    }

    /// "archery=4 kick=2": what the game's own engine says that she knows.
    QString known()
    {
        return m_game->valueOf(
            "*sorted(f'{s.id}={s.curr:g}' for s in ira.skills.game.skills(ira.skills.load()))");
    }
    QStringList lastInLedger()
    {
        LinkClient client(m_login);
        return GameRecords::ledger(client, {.name = "ira"}).table.rows.at(0).mid(2);
    }

private Q_SLOTS:
    void initTestCase() { m_game.emplace(); }

    void init()
    {
        m_store.reset();
        writeSample(m_folder.emplace().path());
        m_store.emplace(m_folder->path());
        m_content = sampleContent();
        m_login = m_game->login();
        publish(m_content);
        m_game->run("[each.delete() for each in evennia.search_object('Ira')]\nira = make('Ira'); "
                    "ira.skills.make('ranger')");
        catchUp();
    }

    void withNothingChangedCatchingUpIsOneCall()
    {
        QCOMPARE(outline(ira().skills), "archery .throw .fletchery hunt .listen ..sneak kick");
        m_game->run("calls.clear()");
        QVERIFY(catchUp().empty());
        QCOMPARE(m_game->valueOf("*calls"), "characters");

        m_game->run("ira.skills.exercise('kick', False)");
        QCOMPARE(catchUp().size(), 1);
        QCOMPARE(ira().skills.currOf("kick"), 2.2_h);
    }

    void aPastedPatchIsOneEntryOfTheHistory()
    {
        set("kick", Field::Max, 17.0_h);
        const GamePatch patch(m_content, *m_store, {ira()});
        patch.recordAsSent(*m_store);
        m_game->run("caller, DEBUG = ira, False\n" + qs(patch.script()).section("#CODE", 1));
        catchUp();
        QVERIFY(!hasUnsentChanges(ira()));
        const std::vector<HistoryEntry> work =
            m_store->history({.characterId = ira().id, .scope = HistoryQuery::Scope::Work});
        QCOMPARE(work.at(0).signature.reason, "A pasted patch: Asked for");
        VERIFY_CONTAINS(ChangeWords(m_content).summary(work[0].changes), "17.0");
        QCOMPARE(std::ranges::count(work, QString("Asked for"),
                                    [](const HistoryEntry &each) { return each.signature.reason; }),
                 0);
    }

    void equipmentFollowsTheGameAndIsNeverSent()
    {
        using Ids = std::vector<std::string>;
        m_game->run("ira.skills.equipment = ['buckler']");
        catchUp();
        QCOMPARE(ira().equipment, Ids{"buckler"});

        m_store->update("Ira", [](Character &each) { each.equipment = {"sabre"}; }, {"A trial"});
        QVERIFY(!hasUnsentChanges(ira()));
        m_game->run("ira.skills.exercise('kick', False)");
        catchUp();
        QCOMPARE(ira().equipment, Ids{"sabre"});

        m_game->run("ira.skills.equipment = []");
        catchUp();
        QCOMPARE(ira().equipment, Ids());
    }

    void equipmentIsReadWithANewCharacter()
    {
        m_game->run("bo = make('Bo'); bo.skills.make('warrior'); bo.skills.equipment = ['sabre']");
        catchUp();
        QCOMPARE(m_store->load("Bo").equipment, std::vector<std::string>{"sabre"});
        QVERIFY(!hasUnsentChanges(m_store->load("Bo")));
        m_game->run("bo.delete()");
    }

    void aSwapKeepsAGainThatComesAtTheLastMoment()
    {
        swap("kick");
        m_game->run("from skillwright.evennia.link import changing\nonce_before(changing, "
                    "'apply_one', lambda: ira.skills.exercise('kick', False))");
        QCOMPARE(send().kind, Kind::Applied);
        QCOMPARE(known(), "archery=4 hunt=4 parry=2.2");
        QVERIFY(ira().skills.find("parry")->timerEnds);
        QVERIFY(!hasUnsentChanges(ira()));
        QCOMPARE(lastInLedger().first(4), (QStringList{"Dev", "Ira", "Asked for", "applied"}));
        VERIFY_CONTAINS(lastInLedger().last(), "removed Kick (Curr 2.2");
    }

    void aSkillThatHasOpenedMeanwhileIsSwappedOpen_data()
    {
        QTest::addColumn<bool>("keepsProgress");
        QTest::addColumn<QString>("parry");
        QTest::newRow("keeping progress") << true << "4";
        QTest::newRow("afresh") << false << "1";
    }

    void aSkillThatHasOpenedMeanwhileIsSwappedOpen()
    {
        QFETCH(bool, keepsProgress);
        QFETCH(QString, parry);
        swap("throw", {keepsProgress});
        m_game->run("play('Ira', ['Archery', 'curr'], 13.9); ira.skills.exercise('archery', True)");
        QCOMPARE(send().kind, Kind::Applied);
        QCOMPARE(known(), "archery=14 fletchery=3 hunt=4 kick=2 parry=" + parry);
    }

    void branchesThatHaveOpenedMeanwhileStayOrLeaveWithTheSwap_data()
    {
        QTest::addColumn<bool>("keepsBranches");
        QTest::addColumn<QString>("expected");
        QTest::newRow("stay") << true << "archery=4 kick=2 listen=3 parry=10 sneak=2";
        QTest::newRow("leave") << false << "archery=4 kick=2 parry=10";
    }

    void branchesThatHaveOpenedMeanwhileStayOrLeaveWithTheSwap()
    {
        QFETCH(bool, keepsBranches);
        QFETCH(QString, expected);
        swap("hunt", {true, keepsBranches});
        m_game->run("play('Ira', ['Hunt', 'curr'], 9.9); ira.skills.exercise('hunt', True)");
        QCOMPARE(send().kind, Kind::Applied);
        QCOMPARE(known(), expected);
    }

    void aLateHoldClosesTheSkillAndWhatOpenedThroughIt()
    {
        edit([](SkillTree &tree) { setHeld(tree, tree.positionOf("listen"), true); });
        m_game->run("play('Ira', ['Hunt', 'curr'], 9.9); ira.skills.exercise('hunt', True)");
        QCOMPARE(send().kind, Kind::Applied);
        QCOMPARE(known(), "archery=4 hunt=10 kick=2");
    }

    void aNewBranchOpensIfItsParentHasPassedThePointMeanwhile()
    {
        edit([](SkillTree &tree) {
            tree.insert(SkillRow{.skill = "hide", .values = {3.0_h, 9.0_h}},
                        tree.positionOf("hunt"));
        });
        m_game->run("play('Ira', ['Hunt', 'curr'], 9.9); ira.skills.exercise('hunt', True)");
        send();
        VERIFY_CONTAINS(known(), "hide=3");
    }

    void raisesAddToWhatTheGameHasByThen()
    {
        set("kick", Field::Curr, 5.0_h);
        set("kick", Field::Max, 10.0_h);
        m_game->run("ira.skills.exercise('kick', False); play('Ira', ['Kick', 'max'], 12)");
        VERIFY_CONTAINS(send().sentence(),
                        u"Kick: Curr 2.2 \u2192 5.2; Kick: Max 12.0 \u2192 13.0");
        QCOMPARE(
            m_game->valueOf("*(f\"{stored('Ira')['Kick'][key]:g}\" for key in ('curr', 'max'))"),
            "5.2 13");
    }

    void aRealConflictWaitsForStaff()
    {
        set("hunt", Field::Curr, 3.0_h);
        m_game->run("ira.skills.exercise('hunt', False)");
        const GameOutcome outcome = send();
        QCOMPARE(outcome.kind, Kind::Conflict);
        VERIFY_CONTAINS(outcome.sentence(), "staff made it 3.0, and the game 4.2");
        QCOMPARE(catchUp().at(0).kind, Kind::Conflict);
        VERIFY_CONTAINS(known(), "hunt=4.2");
        QCOMPARE(send({Winner::Staff, Contested{outcome.contested.at(0)}}).kind, Kind::Applied);
        VERIFY_CONTAINS(known(), "hunt=3 ");
    }

    void theHistorySaysWhatWasDroppedForTheGamesValue()
    {
        const auto listed = [this](HistoryQuery::Scope scope, int count) {
            QStringList lines;
            for (const HistoryEntry &each :
                 m_store->history({.characterId = ira().id, .most = count, .scope = scope}))
                lines
                    << each.signature.reason + " | "
                           + ChangeWords(m_content).summary(each.changes).replace(u'\u2192', "to");
            return lines;
        };
        set("hunt", Field::GoOn, 11.0_h);
        m_game->run("play('Ira', ['Hunt', 'goon'], 9)");
        QCOMPARE(send({Winner::Game}).kind, Kind::Read);
        const QString saved = "Asked for | Hunt: GoOn 10.0 to 11.0";
        const QString dropped = "Dropped, to take the game's value | Hunt: GoOn 11.0 to 10.0";
        QCOMPARE(listed(HistoryQuery::Scope::Work, 2), QStringList({dropped, saved}));
        VERIFY_CONTAINS(listed(HistoryQuery::Scope::Stored, 1).at(0), "Hunt: GoOn 10.0 to 9.0");
        QVERIFY(!hasUnsentChanges(ira()));
    }

    void aValueIsStaffsOnlyWhileItIsTheOneThatTheyGave()
    {
        const Departure goOn{.skill = "hunt", .field = Field::GoOn};
        set("hunt", Field::GoOn, 11.0_h);
        m_game->run("play('Ira', ['Hunt', 'goon'], 9)");
        QCOMPARE(send({Winner::Staff}).kind, Kind::Applied);
        QVERIFY(!isOfUnknownOrigin(ira(), goOn));

        m_game->run("play('Ira', ['Hunt', 'goon'], 8)");
        catchUp();
        QVERIFY(isOfUnknownOrigin(ira(), goOn));
        m_store.reset();
        m_store.emplace(m_folder.emplace().path());
        catchUp();
        QVERIFY(isOfUnknownOrigin(ira(), goOn));
    }

    void aSkillThatStaffAddedIsNotTheirsInEveryValue()
    {
        const Departure max{.skill = "kick", .field = Field::Max};
        edit([](SkillTree &tree) { removeSkill(tree, tree.positionOf("kick")); });
        send();
        const SkillTree given = makeCharacter(m_content, {"ranger"}, "Given").skills;
        edit([&](SkillTree &tree) { tree.insert(*given.find("kick"), SkillTree::none); });
        send();
        m_game->run("play('Ira', ['Kick', 'max'], 16)");
        m_store.reset();
        m_store.emplace(m_folder.emplace().path());
        catchUp();
        QVERIFY(isOfUnknownOrigin(ira(), max));
    }

    void anEditThatWasDroppedDoesNotClaimTheGamesValue()
    {
        set("hunt", Field::GoOn, 11.0_h);
        // A new race has every value traced again.
        m_game->run("play('Ira', ['Hunt', 'goon'], 9); ira.attributes.add('race', 'elf')");
        send({Winner::Game});
        QCOMPARE(ira().lineage.raceId, "elf");
        QVERIFY(isOfUnknownOrigin(ira(), {.skill = "hunt", .field = Field::GoOn}));
    }

    void aConflictOfTwoValuesSaysHowTheyClash()
    {
        set("hunt", Field::Max, 4.0_h);
        m_game->run("ira.skills.exercise('hunt', False)");
        const GameOutcome outcome = send();
        QCOMPARE(outcome.kind, Kind::Conflict);
        VERIFY_CONTAINS(outcome.sentence(),
                        "staff made it 4.0, which would now put the skill above its Max");
    }

    void aRulingSettlesOnlyTheConflictsThatWereShown()
    {
        set("hunt", Field::Curr, 3.0_h);
        set("archery", Field::Curr, 3.0_h);
        m_game->run("ira.skills.exercise('hunt', False)");
        const GameOutcome shown = send();
        m_game->run("ira.skills.exercise('archery', False)");
        QCOMPARE(send({Winner::Staff, Contested{shown.contested.at(0)}}).contested.size(), 2);
        QCOMPARE(known(), "archery=4.2 hunt=4.2 kick=2");
    }

    void aRulingOnOneCharacterSettlesNoOther()
    {
        set("hunt", Field::Curr, 3.0_h);
        m_game->run(
            "ira.skills.exercise('hunt', False); twin = make('Twin'); twin.skills.make('ranger')");
        const std::string twin = m_store->add(makeCharacter(m_content, {"warrior"}, "Twin")).id;
        sync([&](GameSync &each) { each.read({twin}); }, {Winner::Game});
        m_game->run("twin.delete()");
        QCOMPARE(m_store->load("Twin").lineage.classId, "ranger");
        QCOMPARE(send().kind, Kind::Conflict);
    }

    void aBackupFromBeforeARaiseWasSentDoesNotDoubleIt()
    {
        set("kick", Field::Curr, 4.0_h);
        const QString backup = m_store->database().backUp();
        send();
        m_game->run("ira.skills.exercise('kick', False)");
        m_store->database().restore(backup);
        QCOMPARE(send().kind, Kind::Conflict);
        VERIFY_CONTAINS(known(), "kick=4.2");
    }

    void aRaiseAsSmallAsTheGainIsStillAdded()
    {
        set("kick", Field::Curr, 2.2_h);
        m_game->run("ira.skills.exercise('kick', False)");
        send();
        VERIFY_CONTAINS(known(), "kick=2.4");
    }

    void aSecondSaveKeepsItsReasonThoughTheFirstArrivesAfterIt()
    {
        set("kick", Field::Max, 10.0_h);
        m_game->run("to_lose.append('apply')");
        refusal([this] { send(); });
        m_game->run("to_lose.clear()");
        m_store->update("Ira", [](Character &each) { each.skills[0].values.max = 16.0_h; },
                        {"And this", "Bo"});
        catchUp();
        send();
        QCOMPARE(lastInLedger().at(2), "And this (by Bo)");
    }

    void aSwapIsToldFromItsNeighboursAndFromAMereReplacement()
    {
        edit([](SkillTree &tree) { tree.eraseBranch(tree.positionOf("hunt")); });
        swap("kick");
        m_game->run("ira.skills.exercise('kick', False)");
        send();
        QCOMPARE(known(), "archery=4 parry=2.2");

        edit([](SkillTree &tree) {
            tree[0] = {.skill = "hide", .curr = 4.0_h, .values = {4.0_h, 5.0_h}};
        });
        m_game->run("play('Ira', ['Archery', 'curr'], 9)");
        QCOMPARE(send().kind, Kind::Conflict);
    }

    void aSkillThatTheGamesRulesLackIsNotSent()
    {
        m_content.skills.put({.id = "juggling", .name = "Juggling"});
        edit([](SkillTree &tree) { tree[0].skill = "juggling"; });
        VERIFY_CONTAINS(send().sentence(), "no skill Juggling yet. Publish the project first");
        publish(m_content);
        QCOMPARE(send().kind, Kind::Applied);
        QCOMPARE(m_game->valueOf("*stored('Ira')"), "Juggling Hunt Kick");
    }

    void aSwapWaitsUntilThePlayersFightIsOver()
    {
        m_game->run(
            "foe = make('Foe'); foe.skills.make('warrior'); type_in('Ira', 'attack Foe'); tick()");
        swap("kick");
        QCOMPARE(send().kind, Kind::Waiting);
        m_game->run("foe.delete(); tick()");
        QCOMPARE(send().kind, Kind::Applied);
    }

    void aRaiseWhoseAnswerIsLostIsMadeOnce()
    {
        set("kick", Field::Curr, 5.0_h);
        m_game->run("to_lose.append('apply')");
        QVERIFY_THROWS_EXCEPTION(GameSite::Unreachable, send());
        QVERIFY(m_store->list().at(0).hasUnsentChanges);
        m_game->run("to_lose.clear(); ira.skills.exercise('kick', False)");
        send();
        VERIFY_CONTAINS(known(), "kick=5.2");
        QVERIFY(!m_store->list().at(0).hasUnsentChanges);
    }

    void whereverTheEditorStopsTheNextSendingFinishesIt()
    {
        for (int stop = 1, reports = 1; reports >= stop - 1; ++stop) {
            const Hundredths wanted = ira().skills.find("kick")->values.max + 1.0_h;
            set("kick", Field::Max, wanted);
            reports = 0;
            refusal([&] {
                sync([&](GameSync &each) {
                    each.send({ira().id}, Progress([&](double) {
                                  if (++reports == stop)
                                      throw Error("Stopped");
                              }));
                });
            });
            m_store.emplace(m_folder->path());
            sync([this](GameSync &each) { each.send({ira().id}); });
            QCOMPARE(m_game->valueOf("stored('Ira')['Kick']['max']").toDouble(), wanted.toDouble());
            QVERIFY(!m_store->list().at(0).hasUnsentChanges);
        }
    }

    void aGameThatIsKilledInMidWriteLosesNothing()
    {
        swap("kick");
        m_game->run("from skillwright.evennia import patch\nstore = "
                    "patch.Edit.store\npatch.Edit.store = lambda edit: (store(edit), die())");
        QVERIFY_THROWS_EXCEPTION(GameSite::Unreachable, send());
        VERIFY_REFUSED("cannot be reached", send());
        m_game->kill();
        m_game->start();
        m_game->run("ira = find('Ira')");
        QCOMPARE(known(), "archery=4 hunt=4 kick=2");
        QCOMPARE(send().kind, Kind::Applied);
        QCOMPARE(known(), "archery=4 hunt=4 parry=2");
    }

    void aLedgerNumberThatIsNoneIsRefusedByItsPlace()
    {
        m_game->run("from skillwright.evennia.link import reading\nreal = reading.news_of\n"
                    "reading.news_of = lambda *all: [{**e, 'number': 1e308} for e in real(*all)]\n"
                    "ira.skills.exercise('kick', False)");
        const QString why = refusal([this] { catchUp(); });
        m_game->run("reading.news_of = real");
        VERIFY_CONTAINS(why, "/ledger/0/number");
        QCOMPARE(catchUp().size(), 1);
    }

    void aSlowGameIsGivenUpOn()
    {
        m_login.patience = std::chrono::seconds(1);
        m_game->run("import threading\nfrom skillwright.evennia.link import views\ngate = "
                    "threading.Event(); once_before(views, 'about', gate.wait)");
        VERIFY_REFUSED("did not answer within 1 seconds", catchUp());
        m_game->run("gate.set()");
    }

    void aTokenThatWillNotDoLosesNothing()
    {
        set("kick", Field::Max, 10.0_h);
        for (const QString &token :
             {QString(), QString("hunter2"), QString("sw_" + QString(48, '0'))}) {
            m_login.token = token;
            QVERIFY_THROWS_EXCEPTION(LinkClient::Denied, send());
        }
        m_login.token = m_game->valueOf("token_for('Reader', 'Builder')");
        VERIFY_CONTAINS(send().sentence(), "The account Reader may not change");
        m_login = m_game->login();
        QCOMPARE(send().kind, Kind::Applied);
    }

    void aTokenNeverCrossesANetworkInTheClear()
    {
        VERIFY_REFUSED("Without https",
                       const LinkClient client({"http://game.invalid:4001", m_login.token}));
    }

    void aSiteWithoutTheLinkIsNamedAsSuch()
    {
        m_login.address += "/elsewhere";
        VERIFY_REFUSED("must install the link", catchUp());
    }

    void anotherGamesCharactersAreNotMixedIn()
    {
        RunningGame other;
        other.run("make('Someone', skills={})");
        m_login = other.login();
        VERIFY_REFUSED("read from another game, Aether", catchUp());
        QCOMPARE(m_store->list().size(), 1);
    }

    void aRenameIsReviewedAndReachesTheTreesAndAnEditorThatIsBehind()
    {
        Content renamed = m_content;
        renamed.skills.update("throw", [](SkillDefinition &skill) { skill.name = "Toss"; });
        LinkClient client(m_login);
        const int before = client.greet().content.value();
        const Publication publication = Publication::of(renamed, client, *m_store);
        QCOMPARE(
            publication.changes().join('\n'),
            QString::fromUtf16(u"Toss: Name was \u201cThrow\u201d, and is now \u201cToss\u201d"));
        QCOMPARE(publication.publish(client, "Shorter"), before + 1);
        QCOMPARE(publication.publish(client, "Shorter"), before + 1);
        QCOMPARE(m_game->valueOf("*stored('Ira')['Archery']['children']"), "Toss Fletchery");

        set("throw", Field::Max, 16.0_h);
        QCOMPARE(send().kind, Kind::Applied);
        QVERIFY(m_content == sampleContent());

        Publication::ofVersion(before, client, *m_store).publish(client, "");
        QCOMPARE(m_game->valueOf("stored('Ira')['Archery']['children']['Throw']['max']"), "16.0");
        QVERIFY(Publication::of(m_content, client, *m_store).isInForce());
        QCOMPARE(GameRecords::versions(client, {}).table.rows.at(1).mid(2),
                 (QStringList{"Dev", "", "Shorter"}));
    }

    void aCharacterThatCannotBeReadDoesNotStopTheOthers()
    {
        m_game->run("odd = make('Odd', skills=[1]); ira.skills.exercise('kick', True)");
        const std::vector<GameOutcome> outcomes = catchUp();
        m_game->run("odd.delete()");
        QCOMPARE(ira().skills.currOf("kick"), 2.1_h);
        VERIFY_CONTAINS(outcomes.at(1).sentence(), "'skills' is a list, not a dictionary");
    }
};

SKILLWRIGHT_TEST(TestLink)
#include "tst_link.moc"
