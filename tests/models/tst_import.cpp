#include "engine/records/json.h"
#include "models/exchange/table_export.h"
#include "models/importing/table_import.h"
#include "models/storage/files.h"
#include "tests/support/importing.h"
#include "tests/support/sample.h"

#include <QFloat16> // nlohmann_json inspects each type that QCOMPARE's overloads name
#include <QStringEncoder>
#include <QTemporaryDir>

#include <nlohmann/json.hpp>

using namespace skillwright;
using namespace skillwright::testing;

class TestImport : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_clean =
        "guild,skill,parent,st,max,goon,note\nScout,Épée,,4.5,15,10,x\nScout,kick,épée,3,12,,\n";

    ImportedTable import(const QByteArray &bytes, std::optional<RecordKind> kind = {})
    {
        Files::write(m_folder.filePath("table.csv"), bytes.toStdString());
        return testing::importFile(sampleContent(), m_folder.filePath("table.csv"), {kind});
    }

private Q_SLOTS:
    void dittoMarksInMarkdownSwallowNoRow()
    {
        const ImportedTable imported =
            import("| class | skill | note | st | max |\n|-|-|-|-|-|\n| Scout | Hunt | \" | 1 | 5 "
                   "|\n| Scout | Kick | \" | 2 | 6 |\n");
        QCOMPARE(outline(imported.content.classes.find("scout")->skills), "hunt kick");
    }

    void aTableBecomesTemplatesAndSkills()
    {
        const ImportedTable imported = import(m_clean.toUtf8(), RecordKind::Race);
        const SkillTree &tree = imported.content.races.find("scout")->skills;
        QCOMPARE(outline(tree), "epee .kick");
        QCOMPARE(tree[0].values, (SkillValues{4.5_h, 15.0_h, 10.0_h}));
        QCOMPARE(imported.content.skills.nameOf("epee"), "Épée");
        QCOMPARE(imported.report,
                 (QStringList{"Columns passed over: note.", "Race Scout: new. Skills: 2.",
                              "Skills added to the catalogue: Épée."}));
    }

    void anExistingTemplateKeepsAllButItsSkills()
    {
        const Template elf = *import("Race,Skill,St,Max\nELF,hide,1,9").content.races.find("elf");
        QCOMPARE(outline(elf.skills), "hide");
        QCOMPARE(elf.name, "Elf");
        QCOMPARE(elf.stats, (Stats{{"wis", 5}}));
    }

    void tablesAsPeopleSaveThemReadTheSame()
    {
        const Content expected = import(m_clean.toUtf8()).content;
        const QList<QByteArray> variants{
            "\xef\xbb\xbf" + QString(m_clean).replace("\n", "\r\n").toUtf8(),
            QString(m_clean).replace("\n", "\r").toLatin1(),
            QStringEncoder(QStringEncoder::Utf16LE,
                           QStringEncoder::Flag::WriteBom)(QString(m_clean).replace(',', '\t')),
            "sep=;\nOur guilds\n\n Class ;Go "
            "On;Skill;Start;MAX;Parent\nScout;10;\"Épée\";4,5;15;\n;;;;;\n;; kick ;3;12;Épée"};
        for (const QByteArray &variant : variants)
            QCOMPARE(import(variant).content, expected);
    }

    void dotsAndPrintedSheetsReadAsAParentColumnDoes()
    {
        const Content expected =
            import("class,skill,parent,st,max,goon\ntable,Dual Wield,,4,15,14\n"
                   "table,Tier 2,Dual Wield,3,12,\ntable,Hide,Tier 2,2,100,9\ntable,Kick,,1,5,")
                .content;
        const QList<QByteArray> variants{
            "Class\tSkill\tSt\tMax\tGoOn\ntable\n\tDual Wield\t4\t15\t14\n\t.Tier "
            "2\t3\t12\t-\n\t..Hide\t2\t100\t9\n\tKick\t1\t5",
            "    Skill        Curr   St   Max  GoOn\n    Dual Wield    4.0  4.0  15.0  14.0\n    . "
            "Tier 2      0.0  3.0  12.0\n"
            "    . . Hide      0.0  2.0 100.0   9.0\n    Kick          1.0  1.0   5.0\n",
            "Ira: Ranger\nstr 10, wis 10\n\nSkill       Curr   St    Max  GoOn  Rank\nDual Wield   "
            "4.0  4.0   15.0  14.0  Novice\n"
            ". Tier 2     1.0  3.0   12.0        Novice  customised\n. . Hide     0.0  2.0  100.0  "
            " 9.0\nKick         1.0  1.0    5.0        Novice",
            "A \"title\n| Skill | Curr | St | Max | go_on |\n|---|--:|--:|--:|--:|\n| Dual Wield | "
            "4 | 4 | 15 | 14 |\n"
            "| . Tier 2 | 0 | 3 | 12 | |\n| . . Hide | 0 | 2 | 100 | 9 |\n| Kick | 1 | 1 | 5 | |"};
        for (const QByteArray &variant : variants)
            QVERIFY2(import(variant).content == expected, variant);
        const Content shrunk =
            import("Skill Curr St Max GoOn\nDual Wield 4.0 4.0 15.0 14.0\n. Hide 0.0 2.0 12.0")
                .content;
        QCOMPARE(outline(shrunk.classes.find("table")->skills), "dual_wield .hide");
        VERIFY_REFUSED("Line 2: 'y' has leading dots", import("class,skill,st,max\nA,..y,1,2"));
        QCOMPARE(
            outline(import("class,skill,st,max,parent\nA,x,1,2\nA,..y,1,2\nA,....z,1,2\nA,..w,1,2")
                        .content.classes.find("a")
                        ->skills),
            "x .y ..z .w");
        QCOMPARE(outline(import("Skill Curr St Max GoOn\nTier 2 0.0 4.0 15.0")
                             .content.classes.find("table")
                             ->skills),
                 "tier_2");
        VERIFY_REFUSED("Line 4: by its dots",
                       import("class,skill,st,max,parent\nA,w,1,2\nA,x,1,2\nA,. y,1,2,w"));
        VERIFY_REFUSED("No column gives the template's name", import("skill,st,max\nx,1,2"));
    }

    void noRowIsSwallowed()
    {
        const Content content =
            import("name\tdescription\nAxe\t\"Fang\" of old\nPike\tcalled \"Long\"\nBow",
                   RecordKind::Item)
                .content;
        QCOMPARE(content.items.find("axe")->description, "\"Fang\" of old");
        QCOMPARE(content.items.find("pike")->description, "called \"Long\"");
        VERIFY_REFUSED("Line 2: a quotation mark",
                       import("class,skill,st,max\nX,\"Parry,4,15\nX,\"Bash\",4,15"));
        VERIFY_REFUSED(
            "Line 3:",
            import("class,skill,max,st\nX,Kick,15,4\nClass,Skill,St,Max,Go On\nY,Parry,4,15,14"));
    }

    void aTableSaysWhatItRemovesAndKeepsWhatItHasNoColumnFor()
    {
        Content content = sampleContent();
        content.classes.update("ranger",
                               [](Template &ranger) { ranger.skills[1].values.opensAt = 8.0_h; });
        const ImportedTable table = testing::importText(
            content, "class,skill,parent,st,max\nRanger,Archery,,4,15\nRanger,Throw,Archery,4,15",
            {});
        QCOMPARE(table.content.classes.find("ranger")->skills[1].values.opensAt, 8.0_h);
        VERIFY_CONTAINS(table.report.join('\n'),
                        "Ranger loses: Fletchery, Hunt, Listen, Sneak, Kick.");
    }

    void skillsAndItemsKeepWhatTheTableLacks()
    {
        const Content content = import("Item;Damage;Damage type;Skill;Armor Blunt;Shield;Price\n"
                                       "BOW;1d8;Piercing;archery;;;9\nTarge;;;;2;yes;4",
                                       RecordKind::Item)
                                    .content;
        QCOMPARE(content.items.find("bow")->weapon,
                 (Weapon{"archery", "1d8", "piercing", true, -1}));
        QCOMPARE(
            *content.items.find("targe"),
            (Item{.id = "targe", .name = "Targe", .armour = {{"blunt", 2}}, .shield = Shield()}));
        const SkillDefinition kick =
            *import("skill;gain failure hours\nKick;0,125", RecordKind::Skill)
                 .content.skills.find("kick");
        QCOMPARE(kick.gain.failure.hours, 0.125);
        QCOMPARE(kick.attack->everyRounds, 3);
        VERIFY_REFUSED("Line 2: to hit: '1.5' is not a whole number",
                       import("name,to hit\nBow,1.5", RecordKind::Item));
        VERIFY_REFUSED("Line 3: 'A' is on line 2 already", import("name\na\nA", RecordKind::Skill));
        QCOMPARE(TableImport({}, {{"name,weapon damage\n1,2"}}, {.takesEveryKind = true})
                     .sheets()
                     .at(0)
                     .kind,
                 RecordKind::Item);
    }

    void exportedCsvReadsBackTheSameAndStaysText()
    {
        Content content = sampleContent();
        const std::array names{"=1+1", "'@a", "a, \"b\"; c|d", ".NET", "-", ". x"};
        for (int index = 0;
             const char *id : {"archery", "throw", "hunt", "kick", "listen", "sneak"})
            content.skills.update(id, [&](SkillDefinition &skill) {
                skill.name = names.at(index++);
                skill.description = "Two\nlines é";
            });
        content.classes.update("ranger", [](Template &ranger) {
            ranger.skills[1].held = true;
            ranger.skills[2].values.opensAt = 7.25_h;
        });
        content.classes.put({.id = "idler", .name = "+Idler"});
        VERIFY_CONTAINS(qs(exportCsv(content, RecordKind::Class)), "Ranger,'=1+1,");

        Content rebuilt;
        rebuilt.project = content.project;
        for (const RecordKind kind : {RecordKind::Skill, RecordKind::Item, RecordKind::Class}) {
            Files::write(m_folder.filePath("out.csv"), exportCsv(content, kind));
            QCOMPARE(testing::importFile(content, m_folder.filePath("out.csv"), {kind}).content,
                     content);
            rebuilt = testing::importFile(rebuilt, m_folder.filePath("out.csv"), {kind}).content;
        }
        QCOMPARE(rebuilt.skills, content.skills);
        content.items.update("jerkin", [](Item &jerkin) {
            jerkin.armour = {{"piercing", 5}, {"slashing", 2}}; // in the order of the columns
        });
        QCOMPARE(rebuilt.items, content.items);
        QCOMPARE(rebuilt.classes.find("ranger")->skills, content.classes.find("ranger")->skills);
    }

    void jsonEditedByHandNamesTheLineAndTheSlip()
    {
        VERIFY_REFUSED("Line 2: a trailing comma", parseJson("{\r\n\"a\": 1,\r\n}"));
        VERIFY_REFUSED("Line 1: a trailing comma", parseJson("[1,\n]"));
        VERIFY_REFUSED("Line 2: JSON has no comments", parseJson("{\n// why\n\"a\": 1}"));
        VERIFY_REFUSED("Line 1: JSON has no comments", parseJson("{\"a\": 1 /* why */}"));
        VERIFY_REFUSED("Line 3: the key 'a' is given twice", parseJson("{\n\"a\": 1,\n\"a\": 2}"));
        VERIFY_REFUSED("Line 2: git left a conflict marker",
                       parseJson("{\n<<<<<<< HEAD\n\"a\": 1\n=======\n\"a\": 2\n>>>>>>> b\n}"));
        VERIFY_REFUSED("Line 1: text needs plain double quotes", parseJson("{'a': 1}"));
        QCOMPARE(parseJson("\xef\xbb\xbf{\r\n\"a\": \"// <<<<<<<\"\r\n}").size(), 1U);
    }

    void aFaultNamesItsLine()
    {
        const QByteArray header = "class,skill,st,max,parent\n";
        VERIFY_REFUSED("Line 3: Max: '1o' is not a number", import(header + "\nA,x,1,1o"));
        VERIFY_REFUSED("Line 2: St needs a value", import(header + "A,x,,2"));
        VERIFY_REFUSED("Line 3: A has 'X' already, on line 2", import(header + "A,x,1,2\nA,X,1,2"));
        VERIFY_REFUSED("Line 2: the parent 'y' is not a skill of A", import(header + "A,x,1,2,y"));
        VERIFY_REFUSED("form a loop", import(header + "A,x,1,2,y\nA,y,1,2,x"));
        VERIFY_REFUSED("Line 2: a quotation mark is not closed",
                       import(header + "A,\"x,1,2\nA,y,1,2"));
        VERIFY_REFUSED("Line 2: the row has more cells", import(header + "A,x,1,5,2,5"));
        VERIFY_REFUSED("no rows", import(header));
        VERIFY_REFUSED("No column gives the skills. The columns found are: a, b",
                       import("a,b\n1,2"));
    }

    void aColumnThatIsAbsentChangesNothing()
    {
        const ImportedTable table = import(
            "class,skill,max\nRanger,Hunt,13\nRanger,Sneak,11\nRanger,Archery,16\nRanger,Throw,9");
        const SkillTree &tree = table.content.classes.find("ranger")->skills;
        QCOMPARE(outline(tree), "hunt .sneak archery .throw");
        QCOMPARE(tree[0].values, (SkillValues{4.0_h, 13.0_h, 10.0_h}));
        QCOMPARE(outline(import("class,skill,parent\nRanger,Archery,\nRanger,Throw,")
                             .content.classes.find("ranger")
                             ->skills),
                 "archery throw");
        VERIFY_REFUSED("Line 2: 'Parry' is new to this tree, and no column gives its St",
                       import("class,skill,max\nRanger,Parry,9"));
    }

    void depthIsReadHoweverItIsDrawn_data()
    {
        QTest::addColumn<QString>("text");
        const auto printed = [](const QStringList &names) {
            QString text = "Skill             Curr  St  Max\n";
            for (const QString &name : names)
                text += name.leftJustified(18) + "0     1   9\n";
            return text;
        };
        QTest::newRow("spaces") << printed({"Hunt", "  Listen", "    Sneak", "  Hide", "Kick"});
        QTest::newRow("lines") << printed(
            {"Hunt", "├── Listen", "│   └── Sneak", "└── Hide", "Kick"});
        QTest::newRow("ascii") << printed(
            {"Hunt", "|-- Listen", "|   `-- Sneak", "`-- Hide", "Kick"});
        QTest::newRow("bullets") << printed(
            {"- Hunt", "  - Listen", "    - Sneak", "  - Hide", "- Kick"});
        QTest::newRow("cells") << "class,skill,st,max\ntable,Hunt,1,9\n,  Listen,1,9\n,\"    "
                                  "Sneak\",1,9\n,  Hide,1,9\n, Kick,1,9";
        QTest::newRow("markdown")
            << "| Skill | Curr | St | Max |\n|---|---|---|---|\n| **Hunt** | 0 | 1 | 9 |\n| "
               "&nbsp;&nbsp;[Listen](a.md) | 0 | 1 | 9 |\n| &emsp;_Sneak_ | 0 | 1 | 9 |\n| "
               "&nbsp;&nbsp;`Hide` | 0 | 1 | 9 |\n| Kick | 0 | 1 | 9 |";
    }

    void depthIsReadHoweverItIsDrawn()
    {
        QFETCH(const QString, text);
        QCOMPARE(outline(import(text.toUtf8()).content.classes.find("table")->skills),
                 "hunt .listen ..sneak .hide kick");
    }

    void whatIsNoRowIsPassedOverAndNamed()
    {
        const auto added = [&](const QByteArray &text, RecordKind kind = RecordKind::Skill) {
            const ImportedTable table = import(text, kind);
            QStringList said;
            for (const SkillDefinition &skill : table.content.skills) {
                if (!sampleContent().skills.contains(skill.id))
                    said << qs(skill.name
                               + (skill.description.empty() ? "" : '=' + skill.description));
            }
            return (said + table.report.filter("passed over, as")).join("; ");
        };
        QCOMPARE(added("Skill Name,Description\nSwim,Stays afloat"), "Swim=Stays afloat");
        QCOMPARE(
            added("Our skill list by name\nname,Ability\nSwim,Use this skill with any other skill"),
            "Swim");
        QCOMPARE(added("| Skill | Description |\n|---|---|\n| Swim | a \\| b |\n\nRanks\n| Rank | "
                       "From |\n|---|---|\n| Novice | 0 |"),
                 "Swim=a | b; Line 5 is passed over, as a remark: Ranks; Line 6 is passed over, as "
                 "another table: Rank From");
        QCOMPARE(added("class,skill,st,max\nA,\"Swim\nFast\",1,9\n,Total,1,9\nA total,,1,9",
                       RecordKind::Class),
                 "Swim Fast; Line 4 is passed over, as a total: Total 1 9; Line 5 is passed over, "
                 "as a total: A total 1 9");
        QCOMPARE(added("name\tdescription\r\n9\" Nails\t\"One\nTwo\"\r\nSwim\tWet\r\n"),
                 "9\" Nails=One\nTwo; Swim=Wet");
        QCOMPARE(added("name,description\nSwim,Wet\n\nAsk staff for more."),
                 "Swim=Wet; Line 4 is passed over, as a remark: Ask staff for more.");
        VERIFY_REFUSED("Line 4: another table",
                       added("name,description\nSwim,Wet\n\nRank,From\nNovice,0"));
    }

    void aNumberIsReadAsItWasMeantOrRefused()
    {
        const auto damage = [&](const QByteArray &text) {
            return import("name,skill,damage,type\nPike,Kick," + text + ",blunt", RecordKind::Item)
                .content.items.find("pike")
                ->weapon->damage;
        };
        QCOMPARE(damage("3-10"), "1d8+2");
        QCOMPARE(damage("1 to 6"), "1d6");
        QCOMPARE(damage("0\u20134"), "1d5-1");
        QCOMPARE(damage("2d6-1"), "2d6-1");
        VERIFY_REFUSED("Line 2: damage: 'lots' is not a roll", damage("lots"));
        VERIFY_REFUSED("Line 2: Max: in '2.000', the point may mark thousands",
                       import("class;skill;st;max\nA;x;1;2.000"));
        VERIFY_REFUSED("may mark thousands", import("name;to hit\nBow;2.000", RecordKind::Item));
    }

    void aFileThatIsNotUnicodeSaysHowItWasRead()
    {
        const ImportedTable western = import("name\n\x93"
                                             "Caf\xe9\x94",
                                             RecordKind::Skill);
        QCOMPARE(western.content.skills.nameOf("cafe"), "\u201cCafé\u201d");
        const QString path = m_folder.filePath("table.csv");
        QVERIFY(TableImport::read(path).isInUsualCodePage);
        Files::write(path, "name\n\xcb\xf3\xea");
        const auto read = [&](const char *encoding) {
            return testing::importFile({}, path, {.kind = RecordKind::Skill, .encoding = encoding})
                .content.skills.nameOf("skill");
        };
        QCOMPARE(read("windows-1251"), "Лук");
        VERIFY_REFUSED("There is no encoding 'elvish'", read("elvish"));
        Files::write(path, QByteArray(QStringEncoder(QStringEncoder::Utf16BE)(QString("name\nЛук")))
                               .toStdString());
        QCOMPARE(read(""), "Лук");
    }

    void anExportReadsBackThoughANameIsAnothersId()
    {
        Content content = sampleContent();
        content.skills.update("hunt", [](SkillDefinition &skill) { skill.name = "Tracking"; });
        content.skills.update("kick", [](SkillDefinition &skill) { skill.name = "hunt"; });
        content.skills.update("listen",
                              [](SkillDefinition &skill) { skill.name = "Keen\u00a0Ear"; });
        for (const RecordKind kind : {RecordKind::Skill, RecordKind::Item, RecordKind::Class})
            QCOMPARE(testing::importText(content, qs(exportCsv(content, kind)), {kind}).content,
                     content);
        const Content fresh =
            testing::importText({}, qs(exportCsv(content, RecordKind::Class)), {}).content;
        QCOMPARE(fresh.skills.nameOf("keen_ear"), "Keen\u00a0Ear");
        QCOMPARE(fresh.classes.find("ranger")->skills.size(), 7);
    }

    void oneTemplatesIndentsSayNothingOfAnothers()
    {
        const Content content =
            import("class,skill,st,max\nRanger,archery,4,15\nRanger,throw,4,15\n"
                   "Scout,hide,1,9\nScout,  sneak,1,9")
                .content;
        QCOMPARE(outline(content.classes.find("ranger")->skills), "archery .throw");
        QCOMPARE(outline(content.classes.find("scout")->skills), "hide .sneak");
    }

    void aCentredColumnHasNoIndents()
    {
        const Content content = import("| Class | Skill name | St | Max |\n|---|:-:|---|---|\n"
                                       "| Scout |  Archery   | 1 | 9 |\n"
                                       "| Scout |    Hide    | 1 | 9 |")
                                    .content;
        QCOMPARE(outline(content.classes.find("scout")->skills), "archery hide");
    }

    void aMisshapenRangeIsNoSubtraction()
    {
        for (const QByteArray damage : {"1-3+1", "10-3"})
            VERIFY_REFUSED(
                "neither dice nor a range",
                import("name,skill,damage,type\nPike,Kick," + damage + ",blunt", RecordKind::Item));
    }

    void whatIsLostHeadsTheReport()
    {
        QCOMPARE(import("race,skill,max\nElf,archery,19\nElf,listen,10\nElf,mend,10\nElf,spark,6")
                     .report,
                 QStringList{"Race Elf: as it was. Skills: 4."});
        QCOMPARE(
            import("class,skill,max,note\nWarrior,kick,18,\nWarrior,parry,16,").report.mid(0, 2),
            (QStringList{"Warrior loses: Slashing, Dual Wield, Spark.",
                         "In Warrior, these no longer branch from anything: Parry."}));
    }

    void aNumberIsNoSkill()
    {
        VERIFY_REFUSED("Line 2: '41%' is a number", import("class,skill,st,max\nA,41%,1,9"));
    }

    void twoTitledTablesAreNotOneTemplate()
    {
        const QString table = "\n\n|Skill|St|Max|\n|-|-|-|\n|%1|1|9|\n\n";
        const Content content =
            testing::importText({}, "## Brute" + table.arg("Kick") + "## Scout" + table.arg("Hunt"),
                                {.templateName = "Brute"})
                .content;
        QCOMPARE(outline(content.classes.find("brute")->skills), "kick");
        QCOMPARE(outline(content.classes.find("scout")->skills), "hunt");
    }

    void aTypeWithNoDamageBesideItIsNoDamageType()
    {
        const ImportedTable imported = import("Name,Type\nSabre,Weapon", RecordKind::Item);
        QCOMPARE(imported.content, sampleContent());
        QCOMPARE(imported.report.front(), "Columns passed over: Type.");
    }
};

SKILLWRIGHT_TEST(TestImport)
#include "tst_import.moc"
