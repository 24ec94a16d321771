#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/core/parts.h"
#include "engine/skills/merge.h"
#include "models/storage/files.h"
#include "systems/experience/engine/experience_rules.h"
#include "systems/experience/models/crossfire_import.h"
#include "tests/support/sample.h"

#include <QTemporaryDir>

using namespace skillwright;
using namespace skillwright::testing;

/// The files here are made up, in the game's format.
class TestCrossfire : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    /// A bar stands for a line's end.
    void write(const QString &name, QString text)
    {
        Files::write(m_folder->filePath(name), text.replace('|', "\r\n").toStdString());
    }
    ImportedTable import(const Content &content = {})
    {
        return CrossfireImport(content, m_folder->path()).result();
    }

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        write("archetypes",
              "Object wisp_player|name wisp|msg|type 37|end|endmsg|anim|wisp.111|mina|type 1|Str "
              "-3|Pow 4|can_use_weapon 0|"
              "can_use_armour 1|can_use_shield 1|randomitems wisp_items|arch ring|Str 9|end|end|"
              "Object hermit_class|name hermit|type 37|can_use_weapon 1|randomitems "
              "hermit_items|end|More|"
              "Object vow|name no weapon force|type 114|end|Object ring|type 70|end|"
              "Object skill_fists|name punching|skill punching|type 43|end|"
              "Object skill_locks|name lockpicking|skill lockpicking|exp 75|type 43|end|"
              "Object skill_song|name singing|skill singing|type 43|end|"
              "Object bent_wire|name bent wire|skill lockpicking|type 74|end|");
        write("treasures", "# lists|treasure wisp_items|  arch skill_locks|  more|  list lucky|end|"
                           "treasureone lucky|arch skill_song|end|"
                           "treasure hermit_items|list outer|more|arch skill_song|chance "
                           "10|yes|arch ring|end|more|arch vow|more|arch bent_wire|end|"
                           "treasure outer|list inner|more|list hermit_items|end|treasure "
                           "inner|arch skill_fists|more|arch lost|end");
        write("exp_table", "max_level 3|# levels|0,1000,|  70000000000");
    }

    void racesClassesAndSkillsArrive()
    {
        const ImportedTable result = import();
        const Content &content = result.content;
        QCOMPARE(content.races.find("wisp_player")->stats, (Stats{{"str", -3}, {"pow", 4}}));
        QCOMPARE(content.races.find("wisp_player")->flags, std::vector<std::string>{"no_weapons"});
        QCOMPARE(outline(content.races.find("wisp_player")->skills), "lockpicking");
        QCOMPARE(content.rules().parts.get<ExperienceRules>().levels,
                 (LevelTable{0, 1000, 70'000'000'000}));
        QCOMPARE(content.skills.find("lockpicking")->parts.get<ExperienceSkill>().category,
                 "agility");
        QCOMPARE(content.skills.find("lockpicking")->parts.get<ExperienceSkill>().experience, 75);

        const Character hermit = makeCharacter(content, {"hermit_class"}, "Ira");
        QCOMPARE(outline(hermit.skills), "punching lockpicking");
        QCOMPARE(hermit.flags, std::vector<std::string>{"no_weapons"});
        QCOMPARE(hermit.parts.get<ExperienceCharacter>().toolSkills,
                 std::vector<std::string>{"lockpicking"});
        QVERIFY(makeCharacter(content, {"hermit_class", "", "wisp_player"}, "Ira")
                    .parts.get<ExperienceCharacter>()
                    .toolSkills.empty());

        VERIFY_CONTAINS(result.report.join('\n'), "only by chance: ring, skill_song.");
        VERIFY_CONTAINS(result.report.join('\n'), "not in the files: lost.");
        QVERIFY(checkProject(content).empty());
        QCOMPARE(import(content).content, content);
    }

    void whatTheProjectHasIsKept()
    {
        Content content = import().content;
        content.project.rules.parts.get<ExperienceRules>().levels = {0, 5};
        content.skills.update("lockpicking", [](SkillDefinition &skill) {
            skill.parts.get<ExperienceSkill>().experience = 7;
        });
        content.items.update("bent_wire",
                             [](Item &wire) { wire.parts.get<ExperienceItem>().tool->st = 3.0_h; });
        content.classes.update("hermit_class", [](Template &hermit) {
            hermit.skills.append({.skill = "singing", .values = {1.0_h, 2.0_h}});
        });
        QCOMPARE(import(content).content, content);

        content.items.update("bent_wire", [](Item &wire) {
            wire.parts.get<ExperienceItem>().tool->skill = "singing";
        });
        const Content after = import(content).content;
        QCOMPARE(after.items.find("bent_wire")->parts.get<ExperienceItem>().tool->skill, "singing");
        QCOMPARE(after.classes.find("hermit_class")->parts.get<ExperienceTemplate>().tools,
                 std::vector<std::string>{"crossfire_bent_wire"});
    }

    void aFaultNamesItsFileAndLine()
    {
        write("exp_table", "0,|1000x");
        VERIFY_REFUSED("exp_table: Line 2", import());
        QFile::remove(m_folder->filePath("exp_table"));
        QCOMPARE(import().content.rules().parts.get<ExperienceRules>().levels,
                 ExperienceRules().levels);
        write("treasures", "|treasure cut|arch ring");
        VERIFY_REFUSED("treasures: Line 2: the list 'cut' has no end", import());
        QFile::remove(m_folder->filePath("treasures"));
        VERIFY_REFUSED("no file called crossfire.trs or treasures", import());
    }

    void todaysFilesHaveOtherNamesAndLeaveOutWhatIsZero()
    {
        QFile::remove(m_folder->filePath("archetypes"));
        QFile::rename(m_folder->filePath("treasures"), m_folder->filePath("crossfire.trs"));
        write("crossfire.arc", "Object snake|type 1|can_use_weapon 1|end|Object monk|type 37|end");
        const Content content = import().content;
        QCOMPARE(content.races.find("snake")->flags,
                 (std::vector<std::string>{"no_armour", "no_shields"}));
        QVERIFY(content.classes.find("monk")->flags.empty());
    }
};

SKILLWRIGHT_TEST(TestCrossfire)

#include "tst_crossfire.moc"
