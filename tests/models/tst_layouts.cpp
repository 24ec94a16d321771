#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/core/text.h"
#include "engine/skills/bases.h"
#include "models/importing/table_import.h"
#include "models/strings.h"
#include "tests/support/importing.h"
#include "tests/support/sample.h"

using namespace skillwright;
using namespace skillwright::testing;

/// Tables as designers lay them out, and what is asked about them.
class TestLayouts : public QObject
{
    Q_OBJECT

    static Content imported(const QString &text, const ImportOptions &options = {},
                            const Content &content = {})
    {
        return testing::importText(content, text, options).content;
    }

    static ImportQuestions questionsOn(const QString &text, const Content &content = {})
    {
        return TableImport(content, {{text}}, {}).questions();
    }

    /// "Brute: archery 2-9 bash 2-16; ".
    static QString treesOf(const Content &content, RecordKind kind = RecordKind::Class)
    {
        QStringList lines;
        for (const Template &source : content.templates(kind)) {
            QString line = qs(source.name) + ':';
            for (const SkillRow &row : source.skills)
                line += qs(format(" {}{} {}-{}", std::string(row.depth, '.'), row.skill,
                                  row.values.st.toDouble(), row.values.max.toDouble()));
            lines << line;
        }
        lines.sort();
        return lines.join("; ");
    }

    static Weapon weaponIn(const QString &text, ImportOptions options = {})
    {
        options.kind = RecordKind::Item;
        return imported(text, options).items.find("club")->weapon.value();
    }

private Q_SLOTS:
    void eachLayoutGivesTheSameClasses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("list")
            << "guild,skill,opening,cap\nScout,Throw,2,18\nBrute,Throw,2,9\nBrute,Bash,2,16";
        QTest::newRow("matrix")
            << "Skill,Scout,Brute,Total\nThrow,18,9,27\nBash,,16,16\nTotal,18,25,43";
        QTest::newRow("empty corner")
            << "Our classes\n\n\tScout\tBrute\nThrow\t18%\t9\nBash\t0\t16";
        QTest::newRow("ranges") << "| Skill | Scout | Brute |\n|-|-|-|\n| Throw | 2-18 | 2/9 |\n| "
                                   "Bash | \u2014 | 2 to 16 |";
        QTest::newRow("two header rows")
            << ",Scout,,Brute,\nSkill,St,Max,St,Max\nThrow,2,18,2,9\nBash,,,2,16";
        QTest::newRow("the other two")
            << "Skill,Scout,,Brute,\n,St,Max,St,Max\nThrow,2,18,2,9\nBash,,,2,16";
        QTest::newRow("classes down") << "Class,Throw,Bash\nScout,18,\nBrute,9,16";
        QTest::newRow("listed in a cell")
            << "Class,Skills\nScout,Throw 18\nBrute,\"Throw (9), Bash: 16\"";
        QTest::newRow("titled") << "## Scout\n\n|Skill|Max|\n|-|-|\n|Throw|18|\n\n## "
                                   "Brute\n\n|Skill|Max|\n|-|-|\n|Throw|9|\n|Bash|16|";
    }

    void eachLayoutGivesTheSameClasses()
    {
        QFETCH(const QString, text);
        QCOMPARE(treesOf(imported(text, {.takesEveryKind = true, .st = 2.0_h})),
                 "Brute: throw 2-9 bash 2-16; Scout: throw 2-18");
    }

    void noNumberIsInventedButEachIsAskedForOnce()
    {
        const QString table = "Class,Skill,Level\nScout,Archery,Master\nScout,Throw,low\nBrute,"
                              "Throw,MASTER\nBrute,Archery,never";
        const ImportQuestions asked = questionsOn(table);
        QCOMPARE(asked.words, (QStringList{"Master", "low", "never"}));
        QVERIFY(asked.lacksSt);
        VERIFY_REFUSED("Say what each stands for", imported(table, {.st = 5.0_h}));
        const Content content = imported(
            table, {.st = 5.0_h, .words = {{"master", 18.0_h}, {"low", 4.0_h}, {"never", {}}}});
        QCOMPARE(treesOf(content), "Brute: throw 5-18; Scout: archery 5-18 throw 4-4");
        QCOMPARE(imported("Class,Skill,St,Max\nMonk,Throw,1,Master", {}, content)
                     .classes.find("monk")
                     ->skills[0]
                     .values.max,
                 18.0_h);
    }

    void aChoiceBeatsTheGuessAndIsRemembered()
    {
        const QString table = "Calling,Knack,Max,Real top\nScout,Throw,99,18";
        const Content content = imported(
            table, {.columns = {{"calling", "template"}, {"knack", "skill"}, {"realtop", "max"}},
                    .st = 2.0_h});
        QCOMPARE(treesOf(content), "Scout: throw 2-18");
        QCOMPARE(treesOf(imported("calling;KNACK;real_top\nScout;Throw;17", {}, content)),
                 "Scout: throw 2-17");
    }

    void aRefusalNamesWhatIsMissingAndWhatWasFound()
    {
        VERIFY_REFUSED("No column gives the item's name. The columns found are: Weight, Price",
                       imported("Weight,Price\n1,2", {RecordKind::Item}));
        QCOMPARE(TableImport({}, {{"Arms\nName,Damage\nAxe,1d6\nNet,Special"}}, {RecordKind::Item})
                     .sheets()
                     .at(0)
                     .faultyLine,
                 4);
        VERIFY_REFUSED(
            "wiki markup",
            imported("{| class=\"wikitable\"\n! Skill !! Description\n|-\n| Swim || Wet\n|}",
                     {RecordKind::Skill}));
        VERIFY_REFUSED("Line 2: max: its formula has failed, with #REF!",
                       imported("class,skill,st,max\nA,x,1,#REF!"));
    }

    void aD100IsConvertedOrTakenOver()
    {
        const QString table = "class,skill,st,max,goon\nScout,Throw,10%,80%,75";
        QVERIFY(questionsOn(table).isAboveDie);
        VERIFY_CONTAINS(refusal([&] { imported(table, {.mayExceedDie = false}); }),
                        "above the project's d20");
        QCOMPARE(imported(table, {.fromDie = 100}).classes.find("scout")->skills[0].values,
                 (SkillValues{2.0_h, 16.0_h, 15.0_h}));
        const Content taken = imported(table, {.fromDie = 100, .takesItsDie = true});
        QCOMPARE(taken.rules().die, 100);
        QCOMPARE(treesOf(taken), "Scout: throw 10-80");
    }

    void aWordIsRememberedInTheProjectsOwnNumbers()
    {
        const QString table = "class,skill,st,max\nScout,Throw,10,Master";
        const Content content = imported(table, {.words = {{"master", 90.0_h}}, .fromDie = 100});
        QCOMPARE(treesOf(imported(table, {}, content)), "Scout: throw 10-18");
        QCOMPARE(treesOf(imported(table, {.fromDie = 100}, content)), "Scout: throw 2-18");
    }

    void aParentWithoutGoOnIsAskedAbout()
    {
        const QString table = "class,skill,parent,st,max\nA,Hunt,,1,15\nA,Sneak,Hunt,1,9";
        QVERIFY(questionsOn(table).lacksGoOn);
        const SkillTree tree = imported(table, {.goOnPercent = 80.0_h}).classes.find("a")->skills;
        QCOMPARE(tree[0].values.goOn, 12.0_h);
        QVERIFY(!tree[1].values.goOn);
    }

    void aNewTemplateThatIsLikeAnotherIsPointedOut()
    {
        const QStringList report =
            testing::importText(sampleContent(),
                                "class,skill,st,max\nWarior,Hunt,1,9\nThief,Hunt,1,9", {})
                .report;
        QCOMPARE(
            report.mid(0, 2),
            (QStringList{"Warior will be a new class, though the project has the class Warrior.",
                         "Thief will be a new class, though the project has the subclass Thief."}));
    }

    void aZeroMeansThatItLacksTheSkillWhateverElseIsSaid()
    {
        QCOMPARE(treesOf(imported("Skill,A St,A Max\nThrow,2,0\nBash,2,9", {.max = 5.0_h})),
                 "A: bash 2-9");
    }

    void whatABaseGivesJustSoStaysInherited()
    {
        Content content = sampleContent();
        content.bases.put(
            {.id = "core", .name = "Core", .skills = content.races.find("elf")->skills});
        content.classes.put({.id = "scout", .name = "Scout", .includes = {"core"}});
        const ImportedTable table = testing::importText(
            content, "Skill,Scout\nArchery,19\nListen,1\nMend,0\nSpark,6", {RecordKind::Class});
        QCOMPARE(outline(table.content.classes.find("scout")->skills), "listen");
        QCOMPARE(table.content.classes.find("scout")->skills[0].values,
                 (SkillValues{1.0_h, 1.0_h}));
        VERIFY_CONTAINS(
            table.report.join('\n'),
            "Scout keeps these from its bases, though the table does not give them: Mend.");
    }

    void aColumnIsTakenForTheSkillsOnlyIfItIsAboutThem()
    {
        QCOMPARE(imported("Class,Description,Skill,St,Max\nA,Tough,Ride,1,9")
                     .skills.find("ride")
                     ->description,
                 "");
        VERIFY_REFUSED(
            "an earlier line says otherwise of Ride",
            imported("Class,Skill,St,Max,Description\nA,Ride,1,9,Tough\nB,Ride,1,9,Wise"));
        QCOMPARE(treesOf(imported("class,skill,st,max,kind\nA,Ride,1,9,1")), "A: ride 1-9");
    }

    void aListKeepsNamesWholeAndAPerkNeedsNoNumbers()
    {
        const Content content = imported("name,perk\nTier 1,yes", {RecordKind::Skill});
        QCOMPARE(treesOf(imported("Class,Skills\nA,\"Tier 1, Lore (Arcana, Nature) 9\"",
                                  {.st = 2.0_h}, content)),
                 "A: tier_1 1-1 lore_arcana_nature 2-9");
        QCOMPARE(treesOf(imported("Class,Skill,St,Max\nA,Tier 1,,x", {}, content)),
                 "A: tier_1 1-1");
    }

    void addingKeepsWhatReplacingLoses()
    {
        const QString table =
            "class,skill,parent,st,max\nWarrior,Hide,Kick,1,9\nWarrior,Slashing,,5,17";
        const SkillTree tree =
            imported(table, {.adds = true}, sampleContent()).classes.find("warrior")->skills;
        QCOMPARE(outline(tree), "kick .hide slashing dual_wield .parry spark");
        QCOMPARE(tree.find("slashing")->values.max, 17.0_h);
        VERIFY_REFUSED("the parent 'Kick' is not a skill of Warrior",
                       imported(table, {}, sampleContent()));
    }

    void nearTwinsArePointedOutAndCanBeJoined()
    {
        const QString table =
            "class,skill,st,max\nA,Sword Making,1,9\nA,Tier 1 "
            "arts,1,9\nA,Backstab,1,9\nB,swordmaking,1,8\nB,Tier 2 arts,1,9\nB,Backstap,1,9";
        QCOMPARE(questionsOn(table).twins,
                 (QList<std::pair<QString, QString>>{{"swordmaking", "Sword Making"},
                                                     {"Backstap", "Backstab"}}));
        const Content joined = imported(table, {.joins = {{"swordmaking", "Sword Making"}}});
        QVERIFY(joined.classes.find("b")->skills.find("sword_making")
                && !joined.skills.contains("swordmaking"));
    }

    void racesGetTheirStatsAndKeepTheirSkills()
    {
        const Content content =
            imported("Race,Strength,Dex\nElf,\u22122,+3\nDwarf,2,", {}, sampleContent());
        QCOMPARE(content.races.find("elf")->stats, (Stats{{"wis", 5}, {"str", -2}, {"dex", 3}}));
        QCOMPARE(content.races.find("elf")->skills.size(), 4);
        QCOMPARE(content.rules().stats.valueOr("dex", 0), 10);
        VERIFY_REFUSED("look like whole values", imported("Race,Str\nOgre,18"));
        QCOMPARE(imported("Race,Str\nOgre,18", {.hasWholeStats = true}).races.find("ogre")->stats,
                 (Stats{{"str", 8}}));
        QCOMPARE(imported("Race,Modifiers\nOgre,\"+4 Str, -2 Int\"").races.find("ogre")->stats,
                 (Stats{{"str", 4}, {"int", -2}}));
    }

    void classesAndSubclassesMayShareATable()
    {
        const Content named = imported("name,is_subclass,karma\nScout,0,2\nCook,1,0",
                                       {.columns = {{"karma", "field"}}});
        QCOMPARE(named.classes.find("scout")->extra, R"({"karma":2})");
        const Content content =
            imported("class,skill,st,max\nScout,Throw,1,9\nCook,Stew,1,8\n,Bake,1,7",
                     {.followsProject = true}, named);
        QCOMPARE(treesOf(content), "Scout: throw 1-9");
        QCOMPARE(treesOf(content, RecordKind::Subclass), "Cook: stew 1-8 bake 1-7");
    }

    void aLaterTableMaySayWhichAreSubclasses()
    {
        const Content trees = imported("class,skill,st,max\nScout,Throw,1,9\nCook,Stew,1,8");
        const Content content =
            imported("name,is_subclass\nScout,0\nCook,1", {.followsProject = true}, trees);
        QCOMPARE(treesOf(content), "Scout: throw 1-9");
        QCOMPARE(treesOf(content, RecordKind::Subclass), "Cook: stew 1-8");
        VERIFY_CONTAINS(
            testing::importText(trees, "name,is_subclass\nScout,0\nCook,1", {}).report.join(' '),
            "there twice");
    }

    void aTemplateThatIsSpeltTwoWaysCanBeJoined()
    {
        const Content named = imported("name,is_subclass\nMaster Woodworking,1");
        const QString table = "class,skill,st,max\nMaster Woodworker,Carve,1,9";
        QCOMPARE(TableImport(named, {{table}}, {}).questions().twins.value(0).second,
                 "Master Woodworking");
        const Content content =
            imported(table, {.joins = {{"master woodworker", "Master Woodworking"}}}, named);
        QVERIFY(content.classes.empty());
        QCOMPARE(treesOf(content, RecordKind::Subclass), "Master Woodworking: carve 1-9");
    }

    void aRangeInWordsIsRanged()
    {
        const ImportOptions options{.kind = RecordKind::Item,
                                    .columns = {{"range", "weapon ranged"}}};
        const Content content = imported(
            "Weapon,Skill,Damage,Range\nAxe,Axes,1d6,Melee\nBow,Bows,1d6,Very Far", options);
        QVERIFY(!content.items.find("axe")->weapon->ranged
                && content.items.find("bow")->weapon->ranged);
    }

    void weaponsAreReadAsTablesWriteThem()
    {
        const Weapon club{"clubs", "1d4", "blunt"};
        QCOMPARE(weaponIn("Weapon,Skill,Damage,Type\nClub,Clubs,1d4,Bludgeoning"), club);
        QCOMPARE(weaponIn("Name,Cost,Damage\nSimple weapons,,\nClub,1 sp,1d4 bludgeoning",
                          {.weaponSkill = "Clubs"}),
                 club);
        QCOMPARE(
            weaponIn(
                "|Weapon|Skill|Dmg (S)|Dmg (M)|Type|\n|-|-|-|-|-|\n|Club|Clubs|1d3|1d4|B or P|"),
            club);
        QCOMPARE(weaponIn("Club,melee,4,1d4,Clubs", {.columns = {{"columne", "skill"}}}), club);
        QVERIFY(weaponIn("Name,Reach,Damage\nAxe,Melee,1d6\nClub,missile,1d4").ranged);
        QCOMPARE(weaponIn("Name,Damage\nClub,1d8+1+DB").damage, "1d8+1");
        QCOMPARE(weaponIn("Name,Damage\nClub,1d8\u22121 (1d10)").damage, "1d8-1");
        QCOMPARE(
            weaponIn("Name,Damage\nNet,Special\nClub,2", {.linesPassedOver = {{{}, {2}}}}).damage,
            "2");
        VERIFY_REFUSED("is not a roll", weaponIn("Name,Damage\nClub,2d6 x 10"));
        VERIFY_REFUSED("turned this into a date", weaponIn("Name,Damage\nClub,10-Mar"));

        const ImportedTable table = testing::importText(
            {}, "id,Name,Damage,Damage Type\n1,Club,1d4,blunt\n2,Net,-,-", {RecordKind::Item});
        VERIFY_CONTAINS(table.report.join('\n'), "To be mended: Club > Weapon: It needs a skill");
        QVERIFY(!table.content.items.find("net")->weapon);
    }

    void armourIsAgainstAllUnlessAColumnSaysOtherwise()
    {
        const Item helm =
            *imported("Armor,Location,Soak,Armor Magic\nHelm,Head,2,0", {.takesEveryKind = true})
                 .items.find("helm");
        QCOMPARE(helm.armour, (OrderedMap<int>{{"blunt", 2}, {"piercing", 2}, {"slashing", 2}}));
        QCOMPARE(helm.slot, "head");
    }
};

SKILLWRIGHT_TEST(TestLayouts)
#include "tst_layouts.moc"
