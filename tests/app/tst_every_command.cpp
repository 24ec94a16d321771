#include "engine/characters/new_character.h"
#include "engine/skills/merge.h"
#include "models/storage/character_store.h"
#include "models/storage/files.h"
#include "models/storage/project_folder.h"
#include "tests/app/command_cases.h"
#include "tests/app/command_line_test.h"
#include "tests/support/fights.h"
#include "tests/support/running_game.h"

#include <QRegularExpression>

using namespace skillwright;
using namespace skillwright::testing;

/// Each command is run to its end, as text and as JSON. The rule systems add cases of their own.
class TestEveryCommand : public CommandLineTest
{
    Q_OBJECT

    std::optional<RunningGame> m_game;

    static QList<CommandCase> cases() { return coreCases() + commandCases(); }

    static QList<CommandCase> coreCases()
    {
        return {
            {"new g --die 100;check g", "Errors: 0. Warnings: 0."},
            {"database . --set elsewhere.db --create;database .", "elsewhere.db"},
            {"merge . --class ranger --race elf", "Archery 6.0 6.0 19.0 14.0"},
            {"ranks .", "Kick 18.0"},
            {"character create . Ira --class warrior", "Kick 4.0 4.0 18.0"},
            {"character set . Tarn kick --curr 7;character show . Tarn", "Kick 7.0 2.0 9.0"},
            {"character add . Tarn parry --st 1 --max 5", "Parry 1.0 1.0 5.0"},
            {"character remove . Tarn archery;history .", "Archery"},
            {"character move . Tarn kick --parent archery", ". Kick"},
            {"character use . Tarn kick --outcome teach", "Kick"},
            {"character export . Tarn t.json;character import . t.json --as Twin;character list .",
             "Twin Ranger"},
            {"character swap . Tarn kick parry", "Parry 2.0 2.0 9.0"},
            {"character learn . Tarn hide --subclass thief", "Hide 3.0 3.0 13.0"},
            {"character branch . Tarn throw", "Throw 4.0 4.0 15.0"},
            {"character sandbox . Tarn \"fail kick\" --keep;character clear-timer . Tarn kick",
             "Kick"},
            {"character edit . Tarn --stats str=13;character compare . Tarn Amos", "13 12"},
            {"character delete . Tarn;character restore . Tarn --as Ghost;character list .",
             "Ghost Ranger"},
            {"character update . Tarn --race elf --all;character show . Tarn", "Mend 1.0 1.0 10.0"},
            {"roster edit . raise kick --field max --value 1;character show . Tarn",
             "Kick 2.0 2.0 10.0"},
            {"import templates . kick.csv;roster update .;character show . Tarn",
             "Kick 2.0 2.0 11.0"},
            {"character set . Tarn kick --curr 7;revert . 3;character show . Tarn",
             "Kick 2.0 2.0 9.0"},
            {"backup . --to b.backup;character delete . Tarn;restore . b.backup;character list .",
             "Tarn Ranger"},
            {"fight . duel --rolls \"13 20 12\" --record a.swreplay;replay a.swreplay", "miss"},
            {"find . duel --seed 4 --winner blue", "Blue wins"},
            {"find . duel --seed 4 --event averted --skill parry", "Nobody attacks with Parry"},
            {"find . duel --seed 4 --event hit --against tarn --after miss --after-by amos",
             "Round 1"},
            {"explain . duel log.txt --seen-by amos --known-as archer=tarn --record out.txt",
             "\"inferred\":true",
             0,
             sampleContent,
             {{"log.txt", "Your slash misses Archer.\n"}}},
            {"changes . --before .", "Nothing has been edited."},
            {"simulate . test --seed 1 --fights 50", "50 fights"},
            {"odds . test", "40.0% (exact)"},
            {"compare . test --before .", "0.00 points (exact)"},
            {"sweep . test amos slashing --from 4 --to 5", "5 40.0% (exact)"},
            {"worth . test amos", "Slashing"},
            {"matchups .", "Warrior"},
            {"test . --junit out.txt", "<testsuites"},
            {"ripple . --before .", "No rank moves."},
            {"grow . --class ranger", "Archery now"},
            {"review .", "Taking Thief delays branches of Ranger"},
            {"uses . item bow", "in Tarn's equipment"},
            {"publish help . help", "6"},
            {"convert-die . --die 100 --dry-run", "Ranger: Archery Max 15.0 to 75.0"},
            {"publish report . out.txt", "<h3 id=\"class-ranger\">Ranger</h3>"},
            {"tune . --classes ranger,Warrior --band 30-70 --keep Even;proposal show . even --html "
             "out.txt",
             "a proposal for Sample"},
            {"tune . --classes ranger,warrior --band 30-70 --apply;tune . --classes ranger,warrior "
             "--band 30-70",
             "The goals are met already"},
            {"proposal apply . p.json",
             "Ranger: Kick Max 9.0 to 11.0",
             0,
             sampleContent,
             {{"p.json",
               R"({"proposal": "P", "edits": [{"kind": "class", "id": "ranger", "at": ["skills", "kick", "max"], "from": 9, "to": 11}]})"}}},
            {"publish graph . out.svg --class ranger", ">Fletchery<"},
            {"import skills . skills.csv;export skills . out.txt", "Juggling"},
            {"import items . items.csv;export items . out.txt", "Pike"},
            {"export templates . out.txt --kind race", "Elf"},
            {"export workbook . out.xlsx;import workbook . out.xlsx --dry-run", "Fletchery"},
            {"export rules . out.txt", "\"ranger\""},
            {"import evennia . ira.txt --name Ira;character set . Ira kick --max 17;"
             "game patch . --script out.txt",
             "17"},
            {"game sent . --answer ira.txt", "", 2}, // that is no answer of the game's
            {"game command out.txt", "class CmdSkillwright"},
            {"request open . Tarn More;character set . Tarn kick --max 12 --request 1;request "
             "approve . 1;character show . Tarn",
             "Kick 2.0 2.0 12.0"},
            {"request open . Tarn More;roster edit . raise kick --field max --value 1 --where Tarn "
             "--request 1;request note . 1 Fair;request reply . 1 Soon;request show . 1",
             "Soon Proposal 1: Kick: Max 9.0"},
            {"request open . Tarn More;character set . Tarn kick --max 12 --request 1;request "
             "refuse . 1;character show . Tarn",
             "Kick 2.0 2.0 9.0"},
            {"request open . Tarn More;character set . Amos kick --max 12 --request 1", "", 2},
            {"request open . Tarn More;request assign . 1 --to Bo;request withdraw . 1;request "
             "list .",
             "1 Tarn withdrawn Bo More"},
            {"roster export . out.txt --columns name,class,Kick",
             "Name,Class,Kick Amos,Warrior,4.0"},
            {"character set . Tarn kick --curr 10;roster growth .",
             "Curr is 10.0, above its Max of 9.0"},
            {"link connect . GAME;link read .;request open . Ira More;character set . Ira kick "
             "--max 12 --request 1;request approve . 1;history .",
             "Dev Ira Request 1, asked by Dev"},
            {"link connect . GAME;link status .", "Its content, version 1, is this project's."},
            {"link connect . GAME;link read .;character set . Ira kick --max 17;link send .",
             "The game has applied the changes to Ira. Kick: Max 9.0"},
            {"link connect . GAME;import skills . skills.csv;link publish .;link publish . "
             "--back-to 1 --note Undone;link versions .",
             "Dev in force Undone"},
            {"link connect . GAME;link ledger . --character ira", "Made from the templates"},
            {"link connect . GAME;link fights . --character ira;link fetch . 1 a.swreplay;replay "
             "a.swreplay",
             "Round 1"},
            {"link connect . GAME;link disconnect .;link status .", "", 2}};
    }

    /// A game that has the project, and a fight under way.
    void startGame()
    {
        m_game.emplace();
        qputenv("SKILLWRIGHT_GAME_TOKEN", m_game->login().token.toUtf8());
        m_game->run(
            QString("import skillwright; from skillwright.evennia import "
                    "content\ncontent.add(skillwright.Game.open(r'%1'), 'Dev', '')\n"
                    "make('Ira').skills.make('ranger'); "
                    "make('Pell').skills.make('warrior')\ntype_in('Ira', 'attack Pell'); tick()")
                .arg(m_folder->path()));
    }

    QString withGame(QString command) const
    {
        return m_game ? command.replace("GAME", m_game->login().address) : command;
    }

    void setUp(const CommandCase &each)
    {
        Content content = each.project();
        stage(content, swordsman(5, 1), swordsman(10, 1));
        writeSample(m_folder.emplace().path());
        ProjectFolder(m_folder->path()).save(content);
        CharacterStore(m_folder->path()).add(makeCharacter(content, {"ranger"}, "Tarn"));
        CharacterStore(m_folder->path()).add(makeCharacter(content, {"warrior"}, "Amos"));
        for (const auto &[name, text] : std::map<QString, std::string>{
                 {"out.txt", ""},
                 {"out.svg", ""},
                 {"kick.csv", "class,skill,max\nRanger,Kick,11\n"},
                 {"skills.csv", "name\nJuggling\n"},
                 {"items.csv", "name,skill,damage,type\nPike,Slashing,1d10,piercing\n"},
                 {"ira.txt", "{'Kick': {'curr': 4.5, 'st': 4, 'max': 15}}"}})
            Files::write(m_folder->filePath(name), text);
        for (const auto &[name, text] : each.files)
            Files::write(m_folder->filePath(name), text);
        if (each.commands.contains("GAME"))
            startGame();
    }

    /// With their groups, as --help lists them.
    QStringList commandsUnder(const QString &group)
    {
        const QString list =
            text(group + "--help")
                .section("Subcommands:", 1, -1, QString::SectionCaseInsensitiveSeps);
        QStringList commands;
        static const QRegularExpression entry("^  (\\S+) +(See: )?",
                                              QRegularExpression::MultilineOption);
        for (const QRegularExpressionMatch &match : entry.globalMatch(list)) {
            const QString command = group + match.captured(1) + ' ';
            commands << (match.hasCaptured(2) ? commandsUnder(command) : QStringList{command});
        }
        return commands;
    }

private Q_SLOTS:
    void noCommandIsLeftOut()
    {
        QString all;
        for (const CommandCase &each : cases())
            all += ';' + each.commands;
        const QStringList commands = commandsUnder({});
        QVERIFY(commands.contains("game patch "));
        for (const QString &command : commands)
            QVERIFY2(all.contains(';' + command), qPrintable(command));
    }

    void itAnswers_data()
    {
        QTest::addColumn<int>("number");
        for (int number = 0; const CommandCase &each : cases())
            QTest::newRow(qPrintable(each.commands)) << number++;
    }
    void itAnswers()
    {
        QFETCH(int, number);
        const CommandCase each = cases()[number];
        const QStringList commands = each.commands.split(';');
        const auto statusOf = [&](const QString &command) {
            return command == commands.last() ? each.status : 0;
        };
        setUp(each);
        for (const QString &command : commands) {
            QVERIFY(json(withGame(command)).is_object());
            QVERIFY2(m_status == statusOf(command), qPrintable(command));
        }
        setUp(each);
        QString printed;
        for (const QString &command : commands)
            printed = text(withGame(command));
        QCOMPARE(m_status, each.status);
        for (const QString file : {"out.txt", "out.svg"})
            printed += qs(Files::read(m_folder->filePath(file)));
        VERIFY_CONTAINS(printed.simplified(), each.expected);
    }
};

SKILLWRIGHT_TEST(TestEveryCommand)
#include "tst_every_command.moc"
