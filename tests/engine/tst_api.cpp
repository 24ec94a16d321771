#include "engine/checks/checks.h"
#include "engine/combat/fight.h"
#include "engine/narration/narration.h"
#include "engine/records/codec.h"
#include "engine/records/json.h"
#include "engine/records/project_files.h"
#include "tests/support/sample.h"

#include <nlohmann/json.hpp>
#include <skillwright/engine.h>

using namespace skillwright;
using namespace skillwright::testing;

/// What a game server may rely on. Add to these tests, but never change one.
class TestApi : public QObject
{
    Q_OBJECT

    std::map<std::string, std::string> m_files;

private Q_SLOTS:
    void init()
    {
        const Content content = sampleContent();
        m_files = {{"drafts/ideas.json", "not JSON"}, {"classes/._ranger.json", "nor this"}};
        for (const RecordKey &key : changedRecords({}, content))
            m_files[fileOf(key)] = writeProjectFile(content, key, {}).value();
    }

    void aCharacterIsMadeGainsAndTravelsAsText()
    {
        const api::Game game(m_files);
        const api::Character born = game.makeCharacter("Ira", "ranger", "", "elf");
        const api::KnownSkill archery = game.skillsOf(born).at(0);
        QCOMPARE(std::tuple(archery.id, archery.name, archery.curr),
                 std::tuple(std::string("archery"), std::string("Archery"), 6.0));
        QCOMPARE(archery.rank, "Apprentice");

        api::Character ira = born;
        const api::Time now = fromIso("2030-01-01");
        QCOMPARE(game.exercise(ira, "archery", api::Attempt::Failure, now).size(), 1U);
        ira = api::Character::fromJson(ira.toJson());
        QVERIFY(game.exercise(ira, "archery", api::Attempt::Failure, now).empty());
        QCOMPARE(game.skillsOf(ira).at(0).curr, 6.2);
        QCOMPARE(game.skillsOf(born).at(0).curr, 6.0);

        api::Character pupil = game.makeCharacter("Pupil", "ranger");
        VERIFY_REFUSED("Pupil", game.teach(ira, pupil, "archery", now));
        QCOMPARE(game.teach(pupil, ira, "archery", now).size(), 1U);
        VERIFY_REFUSED("archery'?", game.exercise(ira, "archry", api::Attempt::Success, now));
    }

    void aFightIsTheEditorsForThatSeed()
    {
        const LoggedFight editors = logFight(makeEncounter(sampleContent(), "duel", {}), {42, 3});
        const api::FightResult fight = api::Game(m_files).fight("duel", 42, {}, 3);
        QCOMPARE(fight.winner, editors.log.outcome.winner == 0 ? "Red" : "Blue");
        QCOMPARE(fight.rounds, editors.log.outcome.rounds);
        VERIFY_CONTAINS(qs(transcript(editors, {})), qs(fight.narration.at(0)));
    }

    void aStoredCharacterComesFromTheCast()
    {
        m_files["scenarios/spar.json"] = R"({"name": "Spar", "sides": [
            {"fighters": [{"character": "IRA", "equipment": ["sabre"]}]}, {"fighters": [{"name": "Post"}]}]})";
        const api::Game game(m_files);
        VERIFY_REFUSED("needs the character 'IRA'", game.fight("spar", 1));
        QCOMPARE(game.fight("spar", 1, {game.makeCharacter("Ira", "warrior")}).winner, "Ira");
    }

    void aFaultyProjectIsRefusedByFileAndCause()
    {
        m_files["races/elf.json"] = "{\"name\": \"Elf\",\n}";
        VERIFY_REFUSED("races/elf.json: Line 1: a trailing comma", api::Game{m_files});
        m_files["project.json"] = R"({"format": 2})";
        VERIFY_REFUSED("Use a newer Skillwright", api::Game{m_files});
        VERIFY_REFUSED("no project.json", api::Game(std::map<std::string, std::string>()));
    }
};

SKILLWRIGHT_TEST(TestApi)
#include "tst_api.moc"
