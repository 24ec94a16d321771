#include "engine/game/mapped_object.h"
#include "models/game/game_source.h"
#include "models/game/mapping_proposal.h"
#include "models/python/pickle.h"
#include "models/python/python_text.h"
#include "models/storage/files.h"
#include "tests/support/python.h"
#include "tests/support/sample.h"

#include <QTemporaryDir>

using namespace skillwright;
using namespace skillwright::testing;
using namespace std::string_literals;

class TestGameReaders : public QObject
{
    Q_OBJECT

    using Kind = PythonValue::Kind;

    QTemporaryDir m_folder;
    const QString m_tree =
        "{'Dual Wield': {'curr': 13.7, 'st': 4.0, 'max': 18.0, 'goon': 14.0, 'children': "
        "{\"Thieves' Cant\": {'curr': 0.0, 'st': 2.0, 'max': 12.5, 'goon': None, 'children': {}}, "
        "'Off-hand Feint': {'curr': 0.0, 'st': 2.0, 'max': 9.0, 'goon': None, 'children': {}}}}}";
    const QString m_heading = "Attribute Ira/skills [category=None] [type:<class 'dict'>]:\n\n";

    static PythonValue treeIn(const QString &text)
    {
        const GameAttribute tree = GameSource::readText(text).at(0).attributes.at(0);
        if (!tree.fault.isEmpty())
            fail(tree.fault);
        return tree.value;
    }
    static std::vector<MappedObject::Skill> skillsIn(const QString &text,
                                                     const GameMapping &mapping = {})
    {
        return GameSource::readText(text).at(0).mapped(mapping, {}).skills();
    }
    PythonValue pickled(const QString &value, int protocol = 4)
    {
        return parsePickle(
            QByteArray::fromHex(
                runPython(m_folder.path(),
                          QString("print(pickle.dumps(%1, %2).hex())").arg(value).arg(protocol))
                    .toLatin1())
                .toStdString());
    }

private Q_SLOTS:
    void whatIsNotALiteralIsReadAsData()
    {
        const PythonValue value = parsePythonText(
            R"(OrderedDict([('a\\\'\xe9\U0001f600', {'by': O'Neil, the Bold(#3), 'n': -1e2, 'set': {1, 2}, )"
            R"('at': datetime.datetime(2030, 1, 1, 2, 0, tzinfo=datetime.timezone(datetime.timedelta(seconds=7200))), )"
            R"('o': <Foo object at 0x7f>, 'run': __import__('os').system('x'), 'd': Decimal('4.25')})]))");
        QCOMPARE(value.keys.at(0), "a\\'é😀");
        const PythonValue &row = value.items[0];
        QCOMPARE(row.keys, (std::vector<std::string>{"by", "n", "set", "at", "o", "run", "d"}));
        QCOMPARE(row.find("by")->text, "O'Neil, the Bold(#3)");
        QCOMPARE(row.find("n")->number, -100);
        QCOMPARE(row.find("at")->number, 1893456000); // 2030 began then, in UTC
        QCOMPARE(row.find("run")->kind, Kind::Other);
        QCOMPARE(row.find("d")->number, 4.25);
    }

    void faultyTextIsRefusedWithItsPlace()
    {
        VERIFY_REFUSED("stops short", parsePythonText("{'a': {'curr': 4.0"));
        VERIFY_REFUSED("stops short", parsePythonText("{'a"));
        VERIFY_REFUSED("character 11, near", parsePythonText("{'a': [1] 'c': 2}"));
        VERIFY_REFUSED("nested more than 128", parsePythonText(std::string(100'000, '[')));
        VERIFY_REFUSED("more than 250,000 values",
                       parsePythonText('[' + QString("0,").repeated(300'000).toStdString() + ']'));
    }

    void picklesOfEveryProtocolAreRead()
    {
        for (const int protocol : {3, 4, 5}) {
            const PythonValue value =
                pickled("collections.OrderedDict(a=(row := {'é': 4.3, 'n': -70000, 'big': 2**40, "
                        "'on': True}), b=row, "
                        "at=datetime.datetime(2030, 1, 1, 1, "
                        "tzinfo=datetime.timezone(datetime.timedelta(hours=1))), "
                        "d=decimal.Decimal('1.5'), who=Character('Ira'), s={1})",
                        protocol);
            QCOMPARE(value.find("a")->find("é")->number, 4.3);
            QCOMPARE(value.find("a")->find("n")->number, -70000);
            QCOMPARE(value.find("a")->find("big")->number, 1099511627776.0);
            QCOMPARE(*value.find("b"), *value.find("a"));
            QCOMPARE(value.find("at")->number, 1893456000);
            QCOMPARE(value.find("d")->number, 1.5);
            QCOMPARE(value.find("who")->kind, Kind::Other);
        }
    }

    void aPickleRunsNothingAndCannotSwell()
    {
        const std::string path = m_folder.filePath("made").toStdString();
        const std::string call = "\x80\x02"s
                                 "cos\nmkdir\nU"
                                 + static_cast<char>(path.size()) + path + "\x85R.";
        QCOMPARE(parsePickle(call).kind, Kind::Other);
        QVERIFY(!QFile::exists(qs(path)));
        VERIFY_REFUSED("hold themselves", pickled("((a := []), a.append(a))"));
        VERIFY_REFUSED("unfolds to more",
                       pickled("((a := [0]), [a := [a] * 9 for _ in range(30)])"));
        VERIFY_REFUSED("stops short", parsePickle("\x80\x04X\xff\xff\xff\x7f"));
        VERIFY_REFUSED("nothing to work on", parsePickle("\x80\x04(."));
    }

    void aClientsColoursPromptsAndWrappingDoNoHarm()
    {
        const PythonValue expected = parsePythonText(m_tree.toStdString());
        QCOMPARE(treeIn(m_tree), expected);
        QCOMPARE(treeIn(">>> self.search('Ira').db.skills\n" + m_tree), expected);
        QCOMPARE(treeIn(QString("HP 20> " + m_heading + m_tree + "\x1b[0m\nHP 20> ")
                            .replace("/skills", "/\x1b[1m\x1b[37mskills\x1b[0m")
                            .replace("\n", "\r\n")),
                 expected);
        const QString wrapped =
            runPython(m_folder.path(), "import textwrap\ntree = '''" + m_tree + R"('''
for width in range(20, 130):
    cut = [tree[at:at + width] for at in range(0, len(tree), width)]
    for lines in (cut, [line.rstrip() for line in cut], textwrap.wrap(tree, width),
                  textwrap.wrap(tree, width, subsequent_indent='   ')):
        print('\n'.join(lines), end='\nHP 20>\f'))");
        for (const QString &text : wrapped.split('\f', Qt::SkipEmptyParts))
            QVERIFY2(treeIn(m_heading + text) == expected, qPrintable(text));
    }

    void aCroppedTreeIsRefusedUnlessTheWholeOneIsThereToo()
    {
        const QString summary =
            "Name/key: Ira (#12)\nPersistent Attributes: \n  race=elf\n  skills={'Dual "
            "Wield': {'cu[...] [type: <class 'dict'>]\n-----\n";
        VERIFY_REFUSED("Type \"examine #12/skills\" instead", skillsIn(summary));
        for (const QString &text :
             {summary + m_heading + m_tree, m_heading + m_tree + '\n' + summary}) {
            const GameObject ira = GameSource::readText(text).at(0);
            QCOMPARE(ira.id, 12U);
            const GameMapping mapping;
            QCOMPARE(ira.mapped(mapping, {}).word(RecordKind::Race), "elf");
            QCOMPARE(skillsIn(text).size(), 3U);
        }
        VERIFY_REFUSED("examine #ID/skills", GameSource::readText("You see nothing special."));
    }

    void aLogsOtherLinesAreNotTakenForTheTree()
    {
        const QString py = ">>> self.search('Ira').db.skills";
        QCOMPARE(skillsIn(py + '\n' + m_tree + '\n' + py + "['Dual Wield']['children']\n{}").size(),
                 3U);
        QCOMPARE(
            skillsIn("[12:01:33] " + QString(m_heading + m_tree).replace("\n", "\n[12:01:33] "))
                .size(),
            3U);
        QCOMPARE(GameSource::readText("Name/key: Ira (#1)\n" + m_heading
                                      + "{}\nName/key: Ira (#2)\n" + m_heading + m_tree)
                     .size(),
                 2U);
        VERIFY_REFUSED("not True or False",
                       skillsIn("{'A': {'curr': 1, 'st': 1, 'max': 2, 'held': 'yes'}}"));
    }

    void examineDropsTheBackslashBeforeAQuote()
    {
        QCOMPARE(treeIn(m_heading + "{'It's \"x\" \\ |r': {}}\nHP 20>").keys.at(0),
                 "It's \"x\" \\ |r");
    }

    void driftIsNotRoundingButAFinerValueIs()
    {
        const GameObject object =
            GameSource::readText("{'A': {'curr': 4.299999999999999, 'st': 1.239, 'max': 9}}").at(0);
        const GameMapping mapping;
        const MappedObject mapped = object.mapped(mapping, {});
        QCOMPARE(mapped.skills()[0].row.curr, 4.3_h);
        QCOMPARE(mapped.skills()[0].row.values.st, 1.23_h);
        QCOMPARE(mapped.notes(), std::vector<std::string>{
                                     "A St is 1.239 in the game, and is rounded down to 1.23."});
        VERIFY_REFUSED("'A': A Max is the text 'lots'",
                       skillsIn("{'A': {'curr': 1, 'st': 1, 'max': 'lots'}}"));
        VERIFY_REFUSED("not a number", skillsIn("{'A': {'curr': nan, 'st': 1, 'max': 2}}"));
        VERIFY_REFUSED("no key 'curr' for Curr. Its keys are level",
                       skillsIn("{'A': {'level': 1}}"));
    }

    void aMappingIsProposedFromASample()
    {
        const ProjectInfo project = sampleContent().project;
        QCOMPARE(MappingProposal::propose(GameSource::readText(m_heading + m_tree), project),
                 GameMapping());
        const QString sample = "Attribute Ira/arts [category=sheet]:\n\n{'B': {'Current': 0, "
                               "'start': 1, 'cap': 9, 'requires': 'A'}, "
                               "'A': {'Current': 2, 'start': 1, 'cap': 9, 'branch_at': 5, "
                               "'requires': None, 'next_gain': 9}}\n"
                               "Attribute Ira/guild [category=sheet]:\n\nranger\nAttribute "
                               "Ira/strength [category=sheet]:\n\n14";
        const GameMapping mapping = MappingProposal::propose(GameSource::readText(sample), project);
        QCOMPARE(MappingProposal::differences({}, mapping).join(", "),
                 "Skill tree: 'arts', Category: 'sheet', Class: 'guild', Stats: each an attribute, "
                 "str: 'strength', "
                 "Curr: 'Current', St: 'start', Max: 'cap', GoOn: 'branch_at', Timer's end: "
                 "'next_gain', Parent: 'requires'");
        QCOMPARE(skillsIn(sample, mapping).at(0).parent, "A");
    }

    void theDatabaseIsOnlyRead()
    {
        const QTemporaryDir folder;
        runPython(folder.path(),
                  "create(3, 'Ira', skills=" + m_tree + ")\ncreate(4, 'Zoë', skills={})");
        const QString path = folder.filePath("a copy?#%.db3");
        QVERIFY(QFile::rename(folder.filePath("game.db3"), path));
        const std::string before = Files::read(path);
        const QStringList files = QDir(folder.path()).entryList();
        const GameObjects objects = GameSource::readFile(path, {});
        QCOMPARE(objects.size(), 2U);
        QCOMPARE(objects[0].attributes.at(0).value.items.at(0).find("curr")->number, 13.7);
        QCOMPARE(GameSource::readFile(path, {}, "ZOË").at(0).id, 4U);
        QVERIFY(Files::read(path) == before);
        QCOMPARE(QDir(folder.path()).entryList(), files);
    }

    void aTimeInANamedZoneIsReadInThatZone()
    {
        const auto at = [](const char *iso) {
            return static_cast<double>(fromIso(iso).time_since_epoch().count());
        };
        // Berlin's clocks go back from 3 to 2 on that night.
        const QString repeated = "datetime.datetime(2030, 10, 27, 2, 30, fold=%1, "
                                 "tzinfo=%2.ZoneInfo(key='Europe/Berlin'))";
        for (const auto &[fold, utc] :
             {std::pair("0", "2030-10-27T00:30Z"), {"1", "2030-10-27T01:30Z"}}) {
            QCOMPARE(parsePythonText(repeated.arg(fold, "zoneinfo").toStdString()).number, at(utc));
            QCOMPARE(pickled(repeated.arg(fold, "__import__('zoneinfo')")).number, at(utc));
        }
        const auto noonIn = [](const std::string &zone) {
            return parsePythonText("datetime.datetime(2030, 1, 1, 12, 0, tzinfo=" + zone + ")");
        };
        QCOMPARE(noonIn("<DstTzInfo 'America/New_York' EST-1 day, 19:00:00 STD>").number,
                 at("2030-01-01T17:00Z"));
        QCOMPARE(noonIn("<UTC>").number, at("2030-01-01T12:00Z"));
        QCOMPARE(noonIn("datetime.timezone.utc").number, at("2030-01-01T12:00Z"));
        QCOMPARE(noonIn("zoneinfo.ZoneInfo(key='Mars/Olympus')").kind, Kind::Other);
    }
};

SKILLWRIGHT_TEST(TestGameReaders)
#include "tst_game_readers.moc"
