#include "models/storage/json.h"
#include "models/storage/project_folder.h"
#include "tests/support/sample.h"

#include <QFloat16> // nlohmann_json inspects each type that QCOMPARE's overloads name
#include <QProcess>
#include <QTemporaryDir>

#include <nlohmann/json.hpp>

using namespace skillwright;
using namespace skillwright::testing;

#define COMPARE_JSON(actual, expected) QCOMPARE((actual).dump(), (expected).dump())

class TestCommandLine : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    int m_status = 0;

    QString text(const QString &command)
    {
        QProcess process;
        process.setWorkingDirectory(m_folder->path());
        process.start(QCoreApplication::applicationDirPath() + "/skillwright-cli",
                      QProcess::splitCommand(command));
        process.waitForFinished();
        m_status = process.exitCode();
        return process.readAllStandardOutput();
    }
    Json json(const QString &command) { return parseJson(text(command + " --json").toStdString()); }

private Q_SLOTS:
    void init() { writeSample(m_folder.emplace().path()); }

    void theStaffSheetHasADotForEachLevel()
    {
        VERIFY_CONTAINS(text("merge . --class RANGER"),
                        "Skill        Curr   St   Max  GoOn  Rank\n"
                        "Archery       4.0  4.0  15.0  14.0  Novice\n"
                        ". Throw       0.0  4.0  15.0\n");
        COMPARE_JSON(json("ranks .")["skills"][7]["thresholds"], Json({6, 8, 12, 16}));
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
};

SKILLWRIGHT_TEST(TestCommandLine)
#include "tst_command_line.moc"
