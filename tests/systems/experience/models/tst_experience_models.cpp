#include "engine/characters/new_character.h"
#include "engine/replays/replay.h"
#include "engine/skills/tree_edits.h"
#include "models/editing/character_draft.h"
#include "models/editing/form_model.h"
#include "models/replays/replay_file.h"
#include "models/storage/files.h"
#include "systems/experience/engine/levels.h"
#include "tests/support/fights.h"

#include <QTemporaryDir>

using namespace skillwright;
using namespace skillwright::testing;

class TestExperienceModels : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init() { writeSample(m_folder.emplace().path()); }

    void aReplayKeepsExperienceAndForbiddenItems()
    {
        Content content = sampleContent();
        startExperience(content.project.rules);
        content.skills.put({.id = "unarmed",
                            .name = "Unarmed",
                            .parts = Parts::of(ExperienceSkill{.category = "mental"})});
        content.classes.update("warrior",
                               [](Template &warrior) { warrior.flags = {"no_weapons"}; });
        const std::string monk = "'class': 'warrior', 'skills': {'unarmed': 20}, 'levels': "
                                 "{'mental': 2}, 'equipment': ['sabre']";
        const LoggedFight fight =
            logFight(stage(content, monk, "'health': 30", "'learning': true"), {7});
        const QString file = m_folder->filePath("fight");
        ReplayFile::write(file, fight, "Sample");
        VERIFY_CONTAINS(qs(Files::read(file)), "You are now level 3 in Mental.");
        const LoggedFight read = ReplayFile::read(file).fight;
        QVERIFY(read.log == fight.log);
        QVERIFY(!firstDivergence(read, logFight(read.encounter, read.script)));
    }

    void aRemovedSkillIsNoLongerHeldInATool()
    {
        Character thief{.parts = Parts::of(ExperienceCharacter{.toolSkills = {"pick", "trap"}})};
        thief.skills =
            SkillTree::fromLinks({{.row = {.skill = "pick"}}, {.row = {.skill = "trap"}}});
        CharacterDraft draft(thief);
        draft.edit("Remove", [](Character &character) { removeSkill(character.skills, 0); });
        QCOMPARE(draft.current().parts.get<ExperienceCharacter>().toolSkills,
                 std::vector<std::string>{"trap"});
    }

    void aLevelTableIsTypedWithCommasOrSpaces()
    {
        Project project(m_folder->path());
        FormModel rules(project, {});
        const auto typed = [&](const QString &text) {
            rules.setText("/rules/experience/levels", text);
            return project.content().rules().parts.get<ExperienceRules>().levels;
        };
        QCOMPARE(typed("0,100,250,450"), (LevelTable{0, 100, 250, 450}));
        QCOMPARE(typed("0, 1,000, 2,500,000"), (LevelTable{0, 1000, 2'500'000}));
        QCOMPARE(typed("0,10, 20;30"), (LevelTable{0, 10, 20, 30}));
        VERIFY_REFUSED("which commas part the numbers", typed("0,1,000,2,500"));
    }
};

SKILLWRIGHT_TEST(TestExperienceModels)
#include "tst_experience_models.moc"
