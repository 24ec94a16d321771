#include "engine/analysis/verdicts.h"
#include "engine/batches/histogram.h"
#include "engine/characters/new_character.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/narration/narration.h"
#include "engine/records/json.h"
#include "engine/replays/replay.h"
#include "engine/replays/standings.h"
#include "engine/skills/merge.h"
#include "models/exchange/fight_reports.h"
#include "models/exchange/roll_list.h"
#include "models/fights/scenario_edits.h"
#include "models/replays/replay_file.h"
#include "models/storage/files.h"
#include "tests/support/fights.h"

#include <QDir>
#include <QTemporaryDir>

#include <nlohmann/json.hpp>
#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

class TestReplays : public QObject
{
    Q_OBJECT

    Content m_content;
    QTemporaryDir m_folder;

    Replay reread(const std::string &text)
    {
        Files::write(m_folder.filePath("fight"), text);
        return ReplayFile::read(m_folder.filePath("fight"));
    }
    /// Amos never misses, and needs three blows.
    LoggedFight plainFight()
    {
        return logFight(stage(m_content, swordsman(20, 40), "'health': 30"), {7});
    }
    Replay edited(const std::string &pointer, const Json &value)
    {
        Json json = parseJson(replayText(plainFight(), "Sample"));
        json[Json::json_pointer(pointer)] = value;
        return reread(json.dump());
    }
    static std::optional<Divergence> rerun(const LoggedFight &fight)
    {
        return firstDivergence(fight, logFight(fight.encounter, fight.script));
    }
    static TypedFight typed(const Encounter &encounter, const QString &text)
    {
        return RollList::rebuild(encounter, {99}, text);
    }

private Q_SLOTS:
    void init() { m_content = sampleContent(); }

    void anyFightComesBackWhole()
    {
        QVERIFY(rc::check([&] {
            Encounter encounter = randomEncounter(randomBelow(2) == 0);
            encounter.scenario.maxRounds = std::min(encounter.scenario.maxRounds, 12);
            FightScript script{*rc::gen::arbitrary<std::uint64_t>(),
                               *rc::gen::arbitrary<std::uint64_t>()};
            script.force({{1, 1}}, 2);
            const LoggedFight fight = logFight(encounter, script);
            const std::string text = replayText(fight, "Sample");
            const Replay replay = reread(text);
            RC_ASSERT(replay.fight.log == fight.log && !replay.wasEdited && !rerun(replay.fight));
            RC_ASSERT(replayText(replay.fight, "Sample") == text);
        }));
    }

    /// These files are never rewritten: they stand for those that users keep. They also hold every
    /// compiler to the same fights, and every release to the same seeds.
    void everyRecordedSampleStillOpensAndRunsTheSame()
    {
        const QFileInfoList samples = QDir(":/replays").entryInfoList();
        QVERIFY(samples.size() >= 3);
        for (const QFileInfo &sample : samples) {
            const Replay replay = ReplayFile::read(sample.filePath());
            QVERIFY2(!replay.wasEdited && !rerun(replay.fight), qPrintable(sample.fileName()));
            const Json events = parseJson(Files::read(sample.filePath()))["events"];
            for (size_t index = 0; index < events.size(); ++index)
                QCOMPARE(narrate(replay.fight.log.events[index], replay.fight.encounter,
                                 replay.fight.log, {}),
                         events[index].value("text", ""));
        }
    }

    void aCutFileIsRefusedWhereverItIsCut()
    {
        const std::string text = replayText(plainFight(), "Sample");
        for (size_t length = 1; length < text.size() - 2; length += 97)
            VERIFY_REFUSED("part of the file may be missing", reread(text.substr(0, length)));
        VERIFY_REFUSED("It is empty", reread(""));
        VERIFY_REFUSED("some other kind", reread("{\"format\": 1, \"name\": \"My game\"}"));
        VERIFY_REFUSED("format 2", edited("/format", 2));
    }

    void anEditIsNoticedButReformattingIsNone()
    {
        const std::string text = replayText(plainFight(), "Sample");
        QVERIFY(
            !reread("\xef\xbb\xbf"
                    + qs(nlohmann::json::parse(text).dump(4)).replace("\n", "\r\n").toStdString())
                 .wasEdited);
        const Replay harder = edited("/events/2/damage/amount", 11);
        QVERIFY(harder.wasEdited);
        QCOMPARE(rerun(harder.fight)->event, 2);
        VERIFY_CONTAINS(qs(rerun(harder.fight)->recorded), "11 damage");
        VERIFY_CONTAINS(qs(rerun(edited("/winner", 1).fight)->recorded), "Blue wins");
        VERIFY_CONTAINS(qs(rerun(edited("/rolls/0/sides", 30).fight)->recorded), "d30");
        VERIFY_REFUSED("edited after it was recorded. At /events/0/target",
                       edited("/events/0/target", 2));
        VERIFY_REFUSED("At /ceilings/slashing", edited("/ceilings/slashing", "x"));
        VERIFY_REFUSED("The die", edited("/project/rules/die", 0));
        VERIFY_REFUSED("holds 0 characters", edited("/characters", Json::array()));
    }

    void todaysProjectBringsItsRulesButNotItsCharacters()
    {
        Character stored = makeCharacter(m_content, {"warrior"}, "Ira");
        stored.notes = "A secret";
        stored.skills[1].curr = 20.0_h;
        put(m_content, RecordKind::Scenario, "test",
            "{'name': 'Test', 'sides': [{'fighters': [{'character': 'ira', 'name': 'Veteran', "
            "'skills': {'kick': 9}, 'equipment': ['sabre']}]}, {'fighters': [{'class': 'ranger'}, "
            "{'character': 'ira'}]}]}");
        const std::string text = replayText(
            logFight(makeEncounter(m_content, "test", [&](const std::string &) { return stored; }),
                     {1}),
            "Sample");
        QVERIFY(text.find("secret") == std::string::npos);
        const LoggedFight recorded = reread(text).fight;
        const auto underToday = [&] {
            return firstDivergence(
                recorded, logFight(updated(recorded.encounter, m_content, {}), recorded.script));
        };
        QVERIFY(!underToday());
        m_content.scenarios.update(
            "test", [](Scenario &scenario) { scenario.sides[0].fighters[0].skills = {}; });
        QCOMPARE(
            updated(recorded.encounter, m_content, {}).fighters[0].character.skills.currOf("kick"),
            4.0_h);
        m_content.scenarios = {};
        QVERIFY(!underToday());
        m_content.items.update("sabre", [](Item &item) { item.weapon->damage = "12"; });
        VERIFY_CONTAINS(qs(underToday().value().now), "12 damage");
    }

    void aForcedRollChangesOnlyWhatFollowsFromIt()
    {
        const Encounter encounter =
            stage(m_content, swordsman(10, 100), swordsman(10, 100), "'max_rounds': 5");
        const FightLog seeded = runFight(encounter, {3});
        const bool hit = std::get<AttackEvent>(seeded.events[4].what).hit.succeeded();
        const FightLog forced = runFight(encounter, {3, 0, {{{{0, 3}}, hit ? 20 : 1}}});
        for (size_t index = 0; index < seeded.events.size(); ++index)
            QCOMPARE(std::get<AttackEvent>(forced.events[index].what).hit
                         == std::get<AttackEvent>(seeded.events[index].what).hit,
                     index != 4);
    }

    void typedRollsRebuildAFight()
    {
        m_content.items.update("sabre", [](Item &item) { item.weapon->damage = "2d6+1"; });
        const Encounter encounter = stage(m_content, swordsman(10, 30), swordsman(10, 20));
        const TypedFight fight = typed(encounter, "9, 6 5\n11;  10 = 8 4");
        const FightLog log = runFight(encounter, fight.script);
        QCOMPARE(std::get<AttackEvent>(log.events[0].what).healthAfter, 20 - 12);
        QCOMPARE(log.outcome, (FightOutcome{0, 2}));
        QCOMPARE(fight.spare, 1);
        QCOMPARE(typed(encounter, "11").next, (RollKey{{1, 1}}));
        QCOMPARE(RollList::textOf(runFight(encounter, typed(encounter, "1 ? 4").script)), "1 ? 4");
        VERIFY_REFUSED("Roll 2 is 7, but Amos's damage in round 1 is a d6",
                       typed(encounter, "1 7"));
        VERIFY_REFUSED("between 3 and 13", typed(encounter, "1 =14"));
        VERIFY_REFUSED("Roll 2 is 'six'", typed(encounter, "1 six"));
    }

    void aCopiedLogRebuildsItsFightUnderAnotherSeed()
    {
        QVERIFY(rc::check([] {
            Encounter encounter = randomEncounter();
            encounter.scenario.maxRounds = std::min(encounter.scenario.maxRounds, 12);
            encounter.rules.wording.bodyParts = {"arm"};
            const LoggedFight fight = logFight(encounter, {5});
            const TypedFight rebuilt = typed(encounter, qs(transcript(fight, {})));
            RC_ASSERT(!rebuilt.next && rebuilt.spare == 0);
            RC_ASSERT(runFight(encounter, rebuilt.script).events == fight.log.events);
        }));
    }

    void standingsFollowTheEvents()
    {
        setRules(m_content, "{'combat': {'injuries': [{'below_percent': 50, 'modifier': -2}]}}");
        const LoggedFight fight = logFight(stage(m_content,
                                                 "'skills': {'kick': 20, 'spark': 20}, 'plan': "
                                                 "[{'skill': 'kick'}, {'skill': 'spark'}]",
                                                 "'health': 13"),
                                           {1});
        QCOMPARE(standingsAfter(fight, 0)[0].pools, (OrderedMap<int>{{"mana", 30}}));
        const std::vector<Standing> kicked = standingsAfter(fight, 1);
        QCOMPARE(kicked[0].waits, (OrderedMap<int>{{"Kick", 4}}));
        QCOMPARE(kicked[1].health, 6);
        QCOMPARE(kicked[1].injury, -2);
        QCOMPARE(standingsAfter(fight, 3)[0].pools, (OrderedMap<int>{{"mana", 25}}));
    }

    void aLogOfAnotherFightIsRefusedByLine()
    {
        const QString log =
            qs(transcript(logFight(stage(m_content, swordsman(12, 30), swordsman(9, 30)), {1}), {},
                          [](const Event &event) { return event.actor == 1; }));
        VERIFY_REFUSED("Line 4 reads", typed(makeEncounter(m_content, "test", {}), log));
    }

    void aKeptRollStaysWithItsFighter()
    {
        // Amos misses, and Tarn's 1 fells him. Tarn has no other way to win in round 1.
        stage(m_content, swordsman(1, 1), swordsman(1, 1),
              "'max_rounds': 1, 'expect': {'outcomes': [{'seed': '1', 'winner': 'Blue', 'forced': ["
              "{'round': 1, 'actor': 0, 'for': 'hit', 'face': 20},"
              "{'round': 1, 'actor': 1, 'for': 'hit', 'face': 1}]}]}");
        const QTemporaryDir folder;
        writeSample(folder.path());
        ProjectFolder(folder.path()).save(m_content);
        Project project(folder.path());
        const auto verdictAfter = [&](const std::function<void(std::vector<Fighter> &)> &change) {
            ScenarioEdits::change(project, "test", {},
                                  [&](Scenario &scenario) { change(scenario.sides[1].fighters); });
            return testScenarios(project.content(), {"test"}, {}).at(0);
        };
        const Verdict joined =
            verdictAfter([](auto &blue) { blue.insert(blue.begin(), {.name = "Onlooker"}); });
        QCOMPARE(joined.result, Verdict::Result::Passed);
        QCOMPARE(joined.witness->forced.at(1).key.action.actor, 2);
        VERIFY_CONTAINS(qs(verdictAfter([](auto &blue) {
                               blue.resize(1);
                               blue.resize(3, {.name = "Onlooker"});
                           }).found),
                        "Tarn, who is no longer in the scenario");
    }

    void checksThatReadAlikeAreDifferentCases()
    {
        const Verdict verdict{"duel", "Duel", {}, "Red wins"};
        const QString xml = qs(junitXml({verdict, verdict}, "Sample"));
        QCOMPARE(xml.count("name=\"Red wins\""), 1);
        QCOMPARE(xml.count("name=\"Red wins #2\""), 1);
    }

    void aFewFightsGiveAWideMargin()
    {
        Histogram rounds;
        rounds.add(9);
        QCOMPARE(showAmount(rounds.mean()), "9.00 (one fight)");
        rounds.add(9);
        QVERIFY(rounds.mean().margin > 1);
        rounds.add(12);
        // The deviation is the root of 3, and Student's t for three samples is 4.30.
        QVERIFY(std::abs(*rounds.mean().margin - 4.30) < 0.05);
    }
};

SKILLWRIGHT_TEST(TestReplays)
#include "tst_replays.moc"
