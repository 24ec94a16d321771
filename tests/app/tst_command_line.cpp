#include "models/storage/files.h"
#include "models/storage/project_folder.h"
#include "tests/app/command_line_test.h"
#include "tests/support/fights.h"
#include "tests/support/python.h"

#include <QXmlStreamReader>

using namespace skillwright;
using namespace skillwright::testing;

class TestCommandLine : public CommandLineTest
{
    Q_OBJECT

private Q_SLOTS:
    void anImportNamesItsFileAndHowThatWasRead()
    {
        const auto saidOf = [this](const std::string &table) {
            Files::write(m_folder->filePath("table.csv"), table);
            QProcess process;
            start(process, "import templates . table.csv");
            process.waitForFinished(-1);
            return QString(process.readAllStandardOutput() + process.readAllStandardError());
        };
        VERIFY_CONTAINS(saidOf("class,skill,st,max\nA,x,1,1o"),
                        "table.csv: Line 2: Max: '1o' is not a number");
        VERIFY_CONTAINS(saidOf("class,skill,st,max\nCaf\xe9,x,1,2"), "read as windows-1252");
    }
    void theStaffSheetHasADotForEachLevel()
    {
        VERIFY_CONTAINS(text("merge . --class RANGER"),
                        "Skill        Curr   St   Max  GoOn  Rank\n"
                        "Archery       4.0  4.0  15.0  14.0  Novice\n"
                        ". Throw       0.0  4.0  15.0\n");
        COMPARE_JSON(json("ranks .")["skills"][7]["thresholds"], Json({6, 8, 12, 16}));
    }

    void aCharacterComesFromTheGameAndItsChangesGoBack()
    {
        Files::write(m_folder->filePath("ira.txt"),
                     "{'Juggling': {'curr': 4.5, 'st': 4, 'max': 15}}");
        VERIFY_CONTAINS(text("import evennia . ira.txt --json"), "give the character's name");
        QCOMPARE(m_status, 2);
        COMPARE_JSON(json("import evennia . ira.txt --name Ira --dry-run")["added_skills"],
                     Json({"Juggling"}));
        QCOMPARE(ProjectFolder(m_folder->path()).content(), sampleContent());
        COMPARE_JSON(json("import evennia . ira.txt --name Ira")["characters"][0]["outcome"],
                     Json("new"));
        text("character set . Ira juggling --max 17");
        text("import evennia . ira.txt --name Ira");
        COMPARE_JSON(json("game patch .")["characters"][0]["changes"][0]["after"], Json(17.0));
        const QString receipt =
            qs(json("game patch . --script patch.py")["receipt"].get<std::string>());
        COMPARE_JSON(json("game sent . " + receipt)["unsent"], Json({"Ira"}));
        COMPARE_JSON(json("game sent . " + receipt + "_0123456789ab")["unsent"],
                     Json({"Ira"})); // as the game prints it
        json("game command skillwright.py");
        Files::write(m_folder->filePath("answer.txt"),
                     runPython(m_folder->path(),
                               "create(3, 'Ira', skills={'Juggling': {'curr': 4.5, 'st': "
                               "4, 'max': 15}})\nbatchcode('patch.py')")
                         .toStdString());
        COMPARE_JSON(
            json("game sent . --answer answer.txt")["characters"][0]["changes"][0]["after"],
            Json(17.0));
        VERIFY_CONTAINS(qs(Files::read(m_folder->filePath("skillwright.py"))),
                        "class CmdSkillwright");
        COMPARE_JSON(json("character list . --where unsent")["characters"], Json::array());
    }

    void aReplayMatchesUntilItsProjectOrItsFileChanges()
    {
        const Json fought =
            json("fight . duel --seed 18446744073709551615 --index 3 --record a.swreplay");
        COMPARE_JSON(json("replay a.swreplay --project .")["events"], fought["events"]);
        QCOMPARE(m_status, 0);
        Content content = sampleContent();
        content.project.rules.formulas.toHit = "skill + 1";
        ProjectFolder(m_folder->path()).save(content);
        COMPARE_JSON(json("replay a.swreplay")["divergence"], Json());
        COMPARE_JSON(json("replay a.swreplay --project .")["divergence"]["event"], Json(0));
        QCOMPARE(m_status, 1);
        QFile::resize(m_folder->filePath("a.swreplay"), 900);
        VERIFY_CONTAINS(qs(json("replay a.swreplay").value("error", "")), "may be missing");
        QCOMPARE(m_status, 2);
    }

    void aFightIsFoundOrRebuilt()
    {
        const Json found =
            json("find . duel --seed 4 --winner blue --event miss --by TARN --min-rounds 9");
        QVERIFY(found["winner"] == 1 && found["rounds"] >= 9);
        COMPARE_JSON(json("fight . duel --seed 4 --index " + qs(found["index"].dump()))["events"],
                     found["events"]);
        COMPARE_JSON(json("find . duel --seed 4 --draw --fights 50")["found"], Json(false));
        VERIFY_CONTAINS(text("fight . duel --rolls \"13 20 12\""),
                        "d20 = 13 vs 12 (Slashing 12): miss");
    }

    void oddsAreExactAndComparable()
    {
        Content content = sampleContent();
        stage(content, swordsman(5, 1), swordsman(10, 1));
        writeSample(m_folder->filePath("before"));
        ProjectFolder(m_folder->filePath("before")).save(content);
        stage(content, swordsman(10, 1), swordsman(10, 1));
        ProjectFolder(m_folder->path()).save(content);
        VERIFY_CONTAINS(text("odds before test"), "40.0% (exact)");
        VERIFY_CONTAINS(text("compare . test --before before"), "+26.67 points (exact)");
        VERIFY_CONTAINS(text("sweep . test amos slashing --from 4 --to 5"), "5  40.0% (exact)");
        VERIFY_CONTAINS(text("worth . test amos"), "+4.30 points (exact)");
        VERIFY_CONTAINS(text("matchups ."), "50.0% (exact)");
        QVERIFY(json("simulate . test --seed 1 --margin 0.01")["margin"] <= 0.01);
    }

    void checksGiveAStatusAndJUnitXml()
    {
        Content content = sampleContent();
        stage(content, swordsman(5, 1), swordsman(10, 1),
              "'expect': {'chances': [{'winner': 'Red', 'at_least': 39}, {'winner': 'Blue', "
              "'at_most': 50}]}");
        content.scenarios.update("test", [](Scenario &scenario) { scenario.name = "<A & \x01>"; });
        ProjectFolder(m_folder->path()).save(content);
        Files::write(m_folder->filePath("scenarios/torn.json"), "{");
        COMPARE_JSON(json("test . --junit out.xml")["failed"], Json(2));
        QCOMPARE(m_status, 1);
        QStringList seen;
        QXmlStreamReader xml(QByteArray::fromStdString(Files::read(m_folder->filePath("out.xml"))));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                seen << (xml.name() == u"testsuite" ? xml.attributes().value("name") : xml.name())
                            .toString();
        }
        QCOMPARE(seen.join(' '), QStringLiteral(u"testsuites <A & \ufffd> testcase system-out "
                                                u"testcase failure torn testcase error"));
        QVERIFY(!xml.hasError());

        json("new desert --example desert");
        QVERIFY(json("test desert")["passed"] > 5);
        QCOMPARE(m_status, 0);
    }

    void designersGetTheRippleGrowthAndExports()
    {
        writeSample(m_folder->filePath("before"));
        json("character create . Tarn --class ranger");
        json("character set . Tarn archery --curr 14");
        Content content = sampleContent();
        content.project.rules.ranks.back().percent = 90.0_h;
        ProjectFolder(m_folder->path()).save(content);
        VERIFY_CONTAINS(text("ripple . --before before"),
                        "Rules: Ranks > Master > Percent 85 to 90; 1 character drops a rank");
        COMPARE_JSON(json("ripple . --before before")["skills"][0]["characters"][0]["damage"],
                     Json(-3));
        COMPARE_JSON(json("grow . --class ranger")["skills"][1]["known"]["best"], Json(196.0));
        VERIFY_CONTAINS(text("review ."), "Taking Thief delays branches of Ranger");
        QCOMPARE(json("uses . class ranger")["uses"].size(), 2);
        QCOMPARE(json("uses . stat wis")["uses"].size(), 2);
        QCOMPARE(json("publish help . help")["files"].size(), 6);
        QVERIFY(QFile::exists(m_folder->filePath("help/index.txt")));
        json("publish report . report.html");
        json("publish graph . tree.svg --character tarn");
        json("grow . --character tarn --picture growth.png");
        VERIFY_CONTAINS(qs(Files::read(m_folder->filePath("report.html"))),
                        "<a href=\"#class-ranger\">Ranger</a>");
        VERIFY_CONTAINS(qs(Files::read(m_folder->filePath("tree.svg"))), ">Fletchery<");
        QVERIFY(Files::read(m_folder->filePath("growth.png")).starts_with("\x89PNG"));
    }

    void aCharacterIsMadeChangedAndCopied()
    {
        json("character create . Zoë --class ranger");
        json("character set . zoË throw --hold");
        json("character set . Zoë archery --curr 13.9");
        QCOMPARE(
            json("character use . Zoë archery --outcome success --at 2030-01-01T12:00:00+02:00")
                ["branched"],
            Json({"fletchery"}));
        QCOMPARE(
            json(
                "character use . Zoë archery --outcome success --at 2030-01-01T13:59:59")["gained"],
            Json(false));
        json("character remove . Zoë hunt");
        json("character move . Zoë kick --parent listen");
        const Json sheet = json("character add . Zoë \"Dual Wield\" --st 2 --max 9");
        COMPARE_JSON(sheet["skills"][5]["parent"], Json("listen"));
        COMPARE_JSON(sheet["skills"][6]["curr"], Json(2.0));
        json("character export . Zoë zoe.json");
        COMPARE_JSON(json("character import . zoe.json --as Twin")["skills"], sheet["skills"]);
        QCOMPARE(json("character list .")["characters"].size(), 2);
    }

    void thePlayersSheetHasNoNumberInJsonEither()
    {
        json("character create . Tarn --class ranger");
        json("character use . Tarn archery --outcome FAILURE --at 2100-01-01");
        const auto firstLine = [&](const QString &time) {
            return json("character show . Tarn --player --at " + time)["lines"][0];
        };
        COMPARE_JSON(firstLine("2100-01-01T03:00:00"),
                     Json({{"name", "Archery"}, {"rank", "Novice"}, {"timer_runs", true}}));
        COMPARE_JSON(firstLine("2100-01-01T05:00:00")["timer_runs"], Json(false));
        const Json sheet = json("character edit . Tarn --notes Tall --equipment bow");
        COMPARE_JSON(Json::array({sheet["notes"], sheet["equipment"][0]}),
                     Json::array({"Tall", "bow"}));
    }

    void whatCannotBeDoneExitsWithTwoAndSaysWhy()
    {
        const Json before = json("character create . Tarn --class ranger");
        const std::map<QString, QString> refusals{
            {"merge . --class monk", "monk"},
            {"merge .", "--class"},
            {"new .", "already"},
            {"character export . Tarn items.json", "left alone"},
            {"check nowhere", "not a project"},
            {"character set . Tarn kick --curr 5 --max lots", "lots"},
            {"character set . Tarn parry --curr 5", "not on Tarn's tree"},
            {"character use . Tarn kick --outcome success --at noon", "noon"},
            {"character use . Tarn kick --outcome luck", "success, failure or teach, not 'luck'"},
            {"fight . duel --seed 18446744073709551616", "--seed"},
            {"simulate . duel --seed 1 --fights 0", "--fights"}};
        for (const auto &[command, cause] : refusals) {
            VERIFY_CONTAINS(qs(json(command).value("error", "")), cause);
            QCOMPARE(m_status, 2);
        }
        COMPARE_JSON(json("character show . Tarn"), before);
    }

    void staffWorkIsRehearsedRecordedAndReverted()
    {
        const Json made = json("character create . Tarn --class ranger");
        COMPARE_JSON(json("character swap . Tarn archery slashing --dry-run")["skills"][0]["skill"],
                     Json("slashing"));
        COMPARE_JSON(json("character show . Tarn"), made);
        for (const QString command :
             {"character learn . Tarn hide --subclass thief --reason Asked",
              "character branch . Tarn hunt",
              "character edit . Tarn --stats str=13 --equipment bow",
              "character update . Tarn --race elf",
              "character sandbox . Tarn \"fail kick, wait 4, check kick -2\" --keep",
              "character clear-timer . Tarn kick",
              "roster edit . raise kick --field max --value 1 --where Ranger",
              "character delete . Tarn", "character restore . Tarn"}) {
            text(command);
            QVERIFY2(m_status == 0, qPrintable(command));
        }
        COMPARE_JSON(json("history . --find asked")["entries"][0]["number"], Json(2));
        COMPARE_JSON(json("character show . Tarn")["stats"], Json({{"str", 13}, {"wis", 15}}));
        for (int number = 8; number >= 2; --number)
            json("revert . " + QString::number(number));
        COMPARE_JSON(json("character show . Tarn"), made);
        QVERIFY(QFile::exists(qs(json("backup .").value("file", ""))));
    }

    void checkFailsOnlyOnErrors()
    {
        QCOMPARE(json("check .")["problems"].size(), 0);
        QCOMPARE(m_status, 0);
        QFile::remove(m_folder->filePath("items.json"));
        COMPARE_JSON(json("check .")["problems"][0]["file"], Json("scenarios/duel.json"));
        QCOMPARE(m_status, 1);
    }

    void everyScenarioOfTheExampleIsAContest()
    {
        text("new copy --example desert");
        const std::vector<std::string> scenarios =
            ProjectFolder(m_folder->filePath("copy")).content().scenarios.ids();
        QVERIFY(!scenarios.empty());
        for (const std::string &scenario : scenarios) {
            const int wins =
                json("simulate copy " + qs(scenario) + " --seed 1 --fights 1000")["wins"][0];
            QVERIFY2(wins > 250 && wins < 750, scenario.c_str());
            const Json fight = json("fight copy " + qs(scenario) + " --seed 18446744073709551615");
            COMPARE_JSON(fight["seed"], Json("18446744073709551615"));
            COMPARE_JSON(fight["events"].back()["round"], fight["rounds"]);
        }
    }

    void racingChangesAllCount()
    {
        json("character create . Tarn --class ranger");
        QCOMPARE(race("roster edit . raise archery --field max --value 1"), racers);
        COMPARE_JSON(json("character show . Tarn")["skills"][0]["max"], Json(15.0 + racers));
    }

    void noOutputOverwritesTheProject()
    {
        json("character create . Tarn --class ranger");
        for (const QString command :
             {"export skills . %1", "export items . %1", "export templates . %1",
              "export rules . %1", "publish report . %1", "fight . duel --record %1",
              "test . --junit %1", "game command %1", "character export . Tarn %1",
              "backup . --to %1"}) {
            for (const QString file : {"skills.json", "project.json", "characters.db",
                                       "classes/../classes/ranger.json"}) {
                const std::string before = Files::read(m_folder->filePath(file));
                text(command.arg(file));
                QVERIFY2(m_status == 2, qPrintable(command.arg(file)));
                QVERIFY(Files::read(m_folder->filePath(file)) == before);
            }
        }
        VERIFY_CONTAINS(text("export skills . /dev/stdout"), "Fletchery");
    }
};

SKILLWRIGHT_TEST(TestCommandLine)
#include "tst_command_line.moc"
