#include "engine/checks/checks.h"
#include "engine/combat/fight.h"
#include "engine/narration/narration.h"
#include "engine/records/codec.h"
#include "engine/records/json.h"
#include "engine/records/project_files.h"
#include "systems/experience/engine/experience_rules.h"
#include "tests/support/sample.h"

#include <nlohmann/json.hpp>
#include <skillwright/engine.h>

using namespace skillwright;
using namespace skillwright::testing;

/// What a game server may rely on. Add to these tests, but never change one.
class TestExperienceApi : public QObject
{
    Q_OBJECT

    std::map<std::string, std::string> m_files;

private Q_SLOTS:
    void aToolLendsItsSkillWhileItIsCarried()
    {
        Content content = sampleContent();
        setRules(
            content,
            "{'systems': ['experience'], 'stats': {'str': 10, 'wis': 10, 'int': 10, 'pow': 10}}");
        content.items.put(
            {.id = "cloak",
             .name = "Cloak",
             .parts = Parts::of(ExperienceItem{.tool = Lesson{"hide", 3.0_h, 9.0_h}})});
        for (const RecordKey &key : changedRecords({}, content))
            m_files[fileOf(key)] = writeProjectFile(content, key, {}).value();
        const api::Game game(m_files);
        const auto carrying = [](const api::Character &character, std::vector<std::string> items) {
            Character record = characterFromJson(parseJson(character.toJson()));
            record.equipment = std::move(items);
            return api::Character::fromJson(characterToJson(record).dump());
        };

        api::Character bram = carrying(game.makeCharacter("Bram", "warrior"), {"cloak"});
        QCOMPARE(game.skillsOf(bram).back().curr, 3.0);
        game.exercise(bram, "hide", api::Attempt::Failure, fromIso("2030-01-01"));
        QCOMPARE(game.skillsOf(bram).back().curr, 3.2);
        QVERIFY(game.skillsOf(carrying(bram, {})).back().id != "hide");
    }
};

SKILLWRIGHT_TEST(TestExperienceApi)
#include "tst_experience_api.moc"
