#include "engine/narration/narration.h"
#include "models/exchange/roll_list.h"
#include "models/fights/round_scale.h"
#include "models/fights/scenario_edits.h"
#include "models/replays/replay_file.h"
#include "models/reports/change_report.h"
#include "models/reports/line_reader.h"
#include "models/reports/log_answer.h"
#include "models/storage/character_store.h"
#include "models/storage/project_folder.h"
#include "tests/support/fights.h"

#include <QTemporaryDir>

#include <ranges>

using namespace skillwright;
using namespace skillwright::testing;

/// Logs as players paste them, and what a change did. A sabre does 10.
class TestReports : public QObject
{
    Q_OBJECT

    Content m_content;
    Encounter m_encounter;

    QStringList messagesIn(const QString &text, const QString &prompt = {}) const
    {
        QStringList messages;
        for (const ReportedLine &line :
             PastedLog::read(text, m_encounter, {.prompt = prompt}).report.lines)
            messages << (line.isPrompt()
                             ? QString::number(line.health.value_or(-line.percent.value_or(0)))
                             : qs(comparable(line.text)));
        return messages;
    }

private Q_SLOTS:
    void init()
    {
        m_content = sampleContent();
        m_encounter = stage(m_content, swordsman(5, 40),
                            swordsman(10, 40) + ", 'known_as': ['the tall, scarred man']");
    }

    void aMessageIsFoundHoweverItWasPasted_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text :
             {"Tarn's slash misses you.\r\n", "\x1b[1;31mTarn's slash\x1b[0m misses you.",
              "[31mTarn's slash misses you.[0m", "|rTarn's slash misses you.|n",
              "{RTarn's slash misses you.{x", "[21:04:33] Tarn's slash misses you.",
              "2026-03-01 21:04:33.120 | Tarn's slash misses you.",
              "9:04 PM Tarn's slash misses you.", "Tarn's slash\n  misses you.",
              "Tarn's slash mis\nses you.", "<30hp 12mv> Tarn's slash misses you.",
              "> Tarn\u2019s\u00a0slash misses you.  ", "The tall, scarred man's slash misses you.",
              "The tall,\nscarred man's slash misses you.",
              "> kill tarn\nA trader says, \"Tarn's slash misses you.\"\nTarn's slash misses "
              "you.\nThe rat's slash misses the dog."})
            QTest::newRow(QByteArray(text).toPercentEncoding(" ")) << QString(text);
    }

    void aMessageIsFoundHoweverItWasPasted()
    {
        QFETCH(QString, text);
        QCOMPARE(messagesIn(text), QStringList{"tarn'sslashmissesyou."});
    }

    void namesAreKnownInAnyCaseAndWithinEachOther()
    {
        m_content.project.rules.wording.missed = "{attacker} \u00e9vite {defender}.";
        stage(m_content, swordsman(5, 40), swordsman(10, 40));
        m_content.scenarios.update("test", [](Scenario &scenario) {
            scenario.sides[1].fighters[0] = {.name = "Brother Oswin", .knownAs = {"Oswin"}};
        });
        m_encounter = makeEncounter(m_content, "test", {});
        const LogAnswer answer =
            LogAnswer::of("You \u00c9VITE Oswin.\nBrother Oswin \u00e9vite you.", m_encounter, {});
        QCOMPARE(answer.tally(), "Lines of the fight: 2. Prompts: 0. Passed over: 0.");
        QVERIFY(!answer.impossibleLine);
    }

    void foldedRepeatsAreUnfolded()
    {
        for (const QString text : {"Your slash misses Tarn. (x3)", "Your slash misses Tarn. [3x]",
                                   "(3) Your slash misses Tarn.", "Your slash misses Tarn. x3"})
            QCOMPARE(messagesIn(text).size(), 3);
    }

    void aPromptIsMarkedInOneLine()
    {
        const QString prompt = LineReader::promptAt("[21:04] <12m 40/40hp> kill tarn", 14);
        QCOMPARE(prompt, "<12m {health}/40hp");
        QCOMPARE(messagesIn("<12m 40/40hp> kill tarn\nYour slash misses Tarn.\n<9m 30/40hp> Tarn's "
                            "slash misses you.",
                            prompt),
                 (QStringList{"40", "yourslashmissestarn.", "30", "tarn'sslashmissesyou."}));
        QCOMPARE(messagesIn("HP: 75% ", LineReader::promptAt("HP: 100%", 5)), QStringList{"-75"});
        VERIFY_REFUSED("{health}", messagesIn("", "<hp>"));
    }

    void whatIsPassedOverIsShown()
    {
        const LogAnswer answer =
            LogAnswer::of("Your slash misses Tarn.\nThe sun sets.\nTarn's slash missed you.\nA "
                          "thin elf's slash misses you.\nYour slash misses Tarn.\n",
                          m_encounter, {});
        const Json json = answer.json();
        QCOMPARE(json["passed_over"].dump(), "[2,3,4]");
        QCOMPARE(json["impossible_line"].dump(), "5");
        QCOMPARE(answer.log.strangers, QStringList{"A thin elf"});
        QCOMPARE(answer.cautions().first(),
                 "Line 3 was passed over, but is nearly \u201cTarn's slash misses you.\u201d");
    }

    void aLineInOtherWordsIsNamedAsAPossibleCause()
    {
        const LogAnswer answer =
            LogAnswer::of("Your slash misses Tarn.\nTarn says, 'Ha'\nTarn lunges wildly, and "
                          "stumbles past.\nYour slash misses Tarn.\n",
                          m_encounter, {});
        QCOMPARE(answer.impossibleLine, 3);
        VERIFY_CONTAINS(answer.cautions().join(' '), "Line 3 names a fighter and was passed over");
        VERIFY_CONTAINS(answer.words, "not luck, unless line 3 is part of the fight");

        const QString miss = "Your slash misses Tarn.\n";
        VERIFY_CONTAINS(
            LogAnswer::of("Tarn is standing here.\n" + miss + "Tarnished bells ring.\n" + miss,
                          m_encounter, {})
                .words,
            "This is not luck. Line 4");
    }

    void aLogGivenToTheWrongFighterIsNotCalledTooLong()
    {
        const QTemporaryDir folder;
        ProjectFolder::copyExample("desert", folder.path());
        CharacterStore store(folder.path());
        const Encounter duel =
            makeEncounter(ProjectFolder(folder.path()).content(), "arena_duel",
                          [&](const std::string &name) { return store.load(qs(name)); });
        VERIFY_REFUSED("Check whose log this is",
                       LogAnswer::of("Amos's slash misses Korga.\n", duel, {.isMidFight = true}));
    }

    void eachNumberOfACopiedLogIsChecked()
    {
        m_content.items.update("sabre", [](Item &item) { item.weapon->damage = "1d1+7"; });
        const Encounter encounter = stage(m_content, swordsman(20, 40), swordsman(20, 40));
        const QString honest = qs(transcript(logFight(encounter, {3}), {}));
        QVERIFY(!LogAnswer::of(honest + "QA: it took 20 minutes", encounter, {}).impossibleLine);
        for (const QString &pasted :
             {"> " + QString(honest).replace('\n', "\n> "),
              QString(honest).replace('\n', "\n[21:04] "),
              QString(honest).replace("Round 2", "Bob says, 'mine is 1d8 = 5 [5]'\nRound 2"),
              QString(honest).replace(QRegularExpression("(.{30})(?=.)"), "\\1\n")})
            QCOMPARE(LogAnswer::of(pasted, encounter, {}).explanation->why, "");
        for (const auto &[right, wrong] : {std::pair("8 damage", "16 damage"),
                                           {"wounds", "kills"},
                                           {"Tarn has 24", "Tarn has 23"},
                                           {"Tarn has 24", "Amos has 24"},
                                           {"vs 20", "vs 19"},
                                           {"in 5 rounds", "in 4 rounds"}}) {
            const qsizetype at = honest.indexOf(right);
            const QString edited = QString(honest).replace(at, qstrlen(right), wrong);
            QCOMPARE(LogAnswer::of(edited, encounter, {}).impossibleLine,
                     honest.left(at).count('\n'));
            VERIFY_REFUSED(wrong, RollList::rebuild(encounter, {}, edited));
        }
    }

    void aReplayKeepsWhatWasSoughtAndWhatWasInferred()
    {
        const QTemporaryDir folder;
        const LoggedFight fight =
            LogAnswer::of("Your slash misses Tarn.", m_encounter, {}).explanation->fight.value();
        const FightCondition sought{.event = {missKind, "Amos"}};
        ReplayFile::write(folder.filePath("a.swreplay"), fight, "Sample", sought);
        const Replay replay = ReplayFile::read(folder.filePath("a.swreplay"));
        QVERIFY(replay.fight.log.rolls[0].isInferred && replay.fight.script == fight.script);
        QVERIFY(ScenarioEdits::checkOn(replay.fight, replay.sought).condition == sought);
        QCOMPARE(ScenarioEdits::homeOf(replay.fight.encounter, m_content).id, "test");
        m_content.scenarios.update("test", [](Scenario &scenario) { scenario.maxRounds = 3; });
        QVERIFY(!m_content.scenarios.contains(
            ScenarioEdits::homeOf(replay.fight.encounter, m_content).id));
    }

    void aChangeIsTracedToItsEdit()
    {
        const QTemporaryDir folder;
        const Encounter sure =
            stage(m_content, swordsman(20, 20), swordsman(20, 20),
                  "'expect': {'fights': [{'name': 'Amos wins', 'seed': '1', 'winner': 'Red'}]}");
        ReplayFile::write(folder.filePath("old.swreplay"), logFight(sure, {1}), "Sample");
        Content after = m_content;
        after.items.update("sabre", [](Item &item) { item.name = "Scimitar"; });
        after.items.update("jerkin", [](Item &item) { item.armour["blunt"] = 1; });
        after.scenarios.update("test", [](Scenario &scenario) {
            scenario.sides[1].fighters[0].equipment->push_back("jerkin");
        });

        const ChangeReport report = ChangeReport::of(m_content, after, {}, folder.path());
        QCOMPARE(report.summary(), "Edits: 3. Scenarios that change: 1 of 2. Checks with "
                                   "another result: 1 of 1. Replays that change: 1 of 1.");
        for (const ChangeReport::Row &row : report.rows | std::views::take(3)) {
            VERIFY_CONTAINS(qs(row.parting.value().recorded), "10 damage; Tarn has 10");
            VERIFY_CONTAINS(qs(row.parting->now), "8 damage; Tarn has 12");
            QCOMPARE(row.causes.size(), 1);
            VERIFY_CONTAINS(row.causes[0], "Test: Blue > Tarn > Equipment");
        }
        VERIFY_CONTAINS(report.rows[0].after, "Red wins 0.0% (exact)");
        VERIFY_REFUSED("no folder",
                       ChangeReport::of(m_content, after, {}, folder.filePath("none")));
    }

    void eventsAreLaidOutAlongRounds()
    {
        const FightLog log{.events = {{.round = 1}, {.round = 1}, {.round = 3}}};
        const RoundScale scale(log);
        QCOMPARE(std::tuple(scale.at(0), scale.at(1), scale.at(2), scale.at(3)),
                 std::tuple(0.0, 0.5, 1.0, 3.0));
        QCOMPARE(std::tuple(scale.positionAt(0.2), scale.positionAt(1.9), scale.positionAt(9)),
                 std::tuple(0, 2, 3));
    }
};

SKILLWRIGHT_TEST(TestReports)
#include "tst_reports.moc"
