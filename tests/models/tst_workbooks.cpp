#include "engine/skills/bases.h"
#include "models/exchange/table_export.h"
#include "models/importing/table_import.h"
#include "models/strings.h"
#include "models/workbooks/workbook_reader.h"
#include "models/workbooks/xlsx_writer.h"
#include "tests/support/sample.h"

#include "engine/core/text.h"
#include "models/storage/project_folder.h"
#include <QStringEncoder>
#include <QTemporaryDir>
#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

class TestWorkbooks : public QObject
{
    Q_OBJECT

    /// With the styles: plain, a percentage, a date, one decimal, and set in.
    static std::string xlsx(const QByteArray &sheet, const QByteArray &strings = {})
    {
        const auto relation = [](const QByteArray &id, const QByteArray &target) {
            return "<Relationship Id='" + id + "' Type='x/" + id + "' Target='" + target + "'/>";
        };
        return ZipArchive::pack(
            {{"_rels/.rels", "<R>" + relation("officeDocument", "xl/workbook.xml") + "</R>"},
             {"xl/_rels/workbook.xml.rels", "<R>" + relation("worksheet", "/xl/one.xml")
                                                + relation("styles", "s.xml")
                                                + relation("sharedStrings", "t.xml") + "</R>"},
             {"xl/workbook.xml", "<workbook><sheet name='Scout' id='worksheet'/></workbook>"},
             {"xl/s.xml", "<s><numFmt numFmtId='164' formatCode='0.0&quot; "
                          "days&quot;'/><cellXfs><xf/><xf numFmtId='9'/><xf numFmtId='16'/><xf "
                          "numFmtId='164'/><xf><alignment indent='1'/></xf></cellXfs></s>"},
             {"xl/t.xml", "<sst>" + strings + "</sst>"},
             {"xl/one.xml", "<worksheet>" + sheet + "</worksheet>"}});
    }

    static std::string ods(const QByteArray &rows)
    {
        return ZipArchive::pack({{"content.xml", "<d><spreadsheet><table name='Scout'>" + rows
                                                     + "</table></spreadsheet></d>"}});
    }

    static QString cellsOf(const std::string &bytes)
    {
        QStringList lines;
        const std::vector<Worksheet> sheets = WorkbookReader::read(bytes);
        for (const Table::Row &row : sheets.at(0).rows)
            lines << QString::number(row.line) + ": " + row.cells.join('|');
        return lines.join('\n');
    }

    static Content imported(const std::string &bytes, const Content &into,
                            ImportOptions options = {})
    {
        options.takesEveryKind = true;
        return TableImport(into, WorkbookReader::read(bytes), options).result().content;
    }

    static std::string awkwardText(int number)
    {
        static const std::array texts{"=1+1",        "007",           "4.0",  "a; b",
                                      "a, \"b\": c", "é <&> _x0041_", "3-10", "TRUE",
                                      "-",           "Total",         "1e5",  "'x"};
        return texts.at(number % texts.size());
    }

private Q_SLOTS:
    void aCellIsReadAsItIsShown()
    {
        QCOMPARE(
            cellsOf(
                xlsx("<row r='2'><c r='B2' t='s'><v>0</v></c><c s='1'><v>0.8</v></c><c "
                     "s='2'><v>45361</v></c><c s='3'><v>13.333333333</v></c>"
                     "<c s='3'><v>4.25</v></c><c><f>1+1</f><v>0.30000000000000004</v></c><c "
                     "t='b'><v>1</v></c><c><f>A1</f><v/></c></row>"
                     "<row><c t='inlineStr'><is><t>x</t></is></c></row><mergeCell ref='B2:B3'/>",
                     "<si><r><t>Dual </t></r><r><t>Wield</t></r><rPh><t>no</t></rPh></si>")),
            "2: |Dual Wield|80%|2024-03-10|13.3|4.25|0.3|TRUE|#UNCALCULATED!\n3: x|Dual Wield");
        QCOMPARE(
            cellsOf(
                ods("<table-row number-rows-repeated='2'><table-cell "
                    "number-columns-repeated='9'/></table-row>"
                    "<table-row><table-cell "
                    "value-type='string'><annotation><p>no</p></annotation><p>a<s "
                    "c='2'/><span>b</span></p></table-cell>"
                    "<table-cell value-type='percentage' value='0.8' "
                    "number-columns-repeated='2'><p>80 %</p></table-cell>"
                    "<table-cell value-type='float' value='4.5'><p>4,5</p></table-cell><table-cell "
                    "number-columns-repeated='16000'/></table-row>"
                    "<table-row number-rows-repeated='1000000'><table-cell/></table-row>")),
            "3: a  b|80%|80%|4.5");
    }

    void aSheetsNameIsItsClassAndIndentsAreBranches()
    {
        const auto row = [](const QByteArray &name, const QByteArray &style,
                            const QByteArray &value) {
            return "<row><c t='str' s='" + style + "'><v>" + name + "</v></c><c t='str'><v>" + value
                   + "</v></c></row>";
        };
        const Content content = imported(
            xlsx(row("Skill", "0", "Cap") + row("Hunt", "0", "9") + row("Sneak", "4", "8")), {},
            {.st = 1.0_h});
        QCOMPARE(outline(content.classes.find("scout")->skills), "hunt .sneak");
    }

    void sheetsAreTakenForWhatTheyHoldAndTheRestAreNamed()
    {
        const std::string bytes =
            asXlsx({{"Start", {{"Skill", "Scout", "Brute"}, {{"Hunt", "4", "2"}}}},
                    {"Max", {{"Skill", "Scout", "Brute"}, {{"Hunt", "18", "9"}}}},
                    {"Notes", {{"Ask staff first."}}},
                    {"Arms", {{"Name", "Skill", "Damage"}, {{"Bow", "Hunt", "1d6"}}}}});
        const ImportedTable all =
            TableImport({}, WorkbookReader::read(bytes), {.takesEveryKind = true}).result();
        QCOMPARE(all.content.classes.find("brute")->skills[0].values, (SkillValues{2.0_h, 9.0_h}));
        QVERIFY(all.content.items.contains("bow")
                && all.report.contains("Sheets passed over: Notes."));
        QVERIFY(TableImport({}, WorkbookReader::read(bytes), {})
                    .result()
                    .report.contains("Sheets passed over: Notes, Arms."));
    }

    void aWorkbookThatCannotBeReadIsRefusedByItsCause()
    {
        const std::string sound = xlsx("<row><c><v>1</v></c></row>");
        VERIFY_REFUSED("damaged or cut short",
                       WorkbookReader::read(sound.substr(0, sound.size() / 2)));
        VERIFY_REFUSED("damaged, in its part xl/one.xml", WorkbookReader::read(xlsx("<row>")));
        const std::string compound = "\xd0\xcf\x11\xe0";
        VERIFY_REFUSED("old format", WorkbookReader::read(compound));
        VERIFY_REFUSED("password",
                       WorkbookReader::read(compound
                                            + QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(
                                                             u"EncryptedPackage"))
                                                  .toStdString()));
        VERIFY_REFUSED("password", WorkbookReader::read(ZipArchive::pack(
                                       {{"META-INF/manifest.xml", "<encryption-data/>"}})));
        VERIFY_REFUSED("no .xlsx or .ods",
                       WorkbookReader::read(ZipArchive::pack({{"notes.xml", "<a/>"}})));
        VERIFY_REFUSED(
            "over the limit of 128 MB",
            WorkbookReader::read(ZipArchive::pack({{"content.xml", QByteArray(129 << 20, ' ')}})));
        VERIFY_REFUSED("beyond row 200,000",
                       WorkbookReader::read(xlsx("<row r='900000'><c><v>1</v></c></row>")));
        VERIFY_REFUSED(
            "more than 5,000,000 cells",
            WorkbookReader::read(ods(
                "<table-row number-rows-repeated='9999'><table-cell "
                "number-columns-repeated='9999'/><table-cell><p>x</p></table-cell></table-row>")));
    }

    void eachExampleReadsBackTheSame()
    {
        for (const QString &example : ProjectFolder::examples()) {
            const QTemporaryDir folder;
            ProjectFolder::copyExample(example, folder.path());
            const Content content = ProjectFolder(folder.path()).content();
            const std::vector<RecordKey> changed = changedRecords(
                content, imported(exportWorkbook(content, TableImport::kinds), content));
            QVERIFY2(changed.empty(),
                     qPrintable(example + ": " + qs(changed.empty() ? "" : changed[0].id)));
        }
    }

    void aSheetsNameIsItsKindOnlyAsAWholeWord()
    {
        const FigureTable tree{{"Name", "St", "Max"}, {{"Hunt", "1", "9"}}};
        QCOMPARE(imported(asXlsx({{"Racer", tree}, {"Weaponsmith", tree}}), {}).classes.size(), 2U);
    }

    void exportThenImportIsTheIdentity()
    {
        QVERIFY(rc::check([sample = sampleContent()] {
            Content content = sample;
            content.scenarios = {};
            Rules &rules = content.project.rules;
            rules.groups = {{awkwardText(3)}};
            rules.fields = {
                {"Karma", OwnFieldType::Number, {OwnFieldOwner::Skills, OwnFieldOwner::Templates}},
                {"Skill", OwnFieldType::Text, {OwnFieldOwner::Templates}},
                {"Name", OwnFieldType::Text, {OwnFieldOwner::Items}}};
            const int first = randomBelow(12);
            for (int number = first; const char *id : {"kick", "hunt", "sneak"})
                content.skills.update(id, [&](SkillDefinition &skill) {
                    skill.name = awkwardText(number++);
                    skill.description = awkwardText(number) + "\nmore";
                    skill.group = rules.groups[0].name;
                    skill.isPerk = randomBelow(2) == 0;
                    skill.extra = format(R"({{"Karma":{}}})", randomBelow(9) - 2);
                });
            content.items.update("jerkin", [&](Item &jerkin) {
                jerkin.armour = {{"piercing", 5}, {"slashing", 2}};
                jerkin.slot = "body";
                jerkin.extra = R"({"Name":"007"})";
            });
            content.bases.put({.id = "early", .name = "Early", .includes = {"core"}});
            content.bases.put(
                {.id = "core", .name = awkwardText(randomBelow(12)), .skills = randomTree()});
            content.subclasses.put({.id = "odd",
                                    .name = awkwardText(randomBelow(12)),
                                    .stats = {{"str", randomBelow(5) - 2}},
                                    .flags = {awkwardText(3), "hardy"},
                                    .includes = {"core"},
                                    .caps = {{"kick", 8.5_h}, {"hide", 3.0_h}},
                                    .notWith = {.classes = {"warrior"}},
                                    .extra = R"({"Karma":1.5})"});
            for (const RecordKey &key :
                 {RecordKey{RecordKind::Subclass, "odd"}, {RecordKind::Base, "early"}})
                editWholeTree(content, key,
                              [wanted = randomTree()](SkillTree &tree) { tree = wanted; });

            const std::string bytes = exportWorkbook(content, TableImport::kinds);
            Content empty;
            empty.project = content.project;
            RC_ASSERT(
                changedRecords(content, imported(bytes, randomBelow(3) == 0 ? content : empty))
                    .empty());
        }));
    }
};

SKILLWRIGHT_TEST(TestWorkbooks)
#include "tst_workbooks.moc"
