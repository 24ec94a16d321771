#include "engine/characters/new_character.h"
#include "engine/content/template.h"
#include "engine/core/limits.h"
#include "engine/core/text.h"
#include "engine/records/codec.h"
#include "engine/skills/merge.h"
#include "models/names.h"
#include "models/storage/character_store.h"
#include "models/storage/character_tables.h"
#include "models/storage/files.h"
#include "models/storage/project_folder.h"
#include "tests/support/sample.h"

#include <QTemporaryDir>

#include <nlohmann/json.hpp>
#include <rapidcheck.h>

#include <csignal>
#include <sys/resource.h>

using namespace skillwright;
using namespace skillwright::testing;

class TestStorage : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path(const QString &file = {}) const { return m_folder->filePath(file); }
    static Content withMax(Content content, const char *id, Hundredths max)
    {
        content.classes.update(id, [&](Template &edited) { edited.skills[0].values.max = max; });
        return content;
    }
    static std::string randomText()
    {
        const std::array texts{"", "Zoë", "\"; DROP TABLE characters; --", "<b>{}</b>\n\\", "龍"};
        return texts.at(randomBelow(texts.size()));
    }

private Q_SLOTS:
    void init() { writeSample(m_folder.emplace().path()); }

    void aNewProjectGrowsAsFastOnAnyDie()
    {
        const QTemporaryDir folder;
        ProjectFolder::create(folder.path(), "Percent", 100);
        const Rules rules = ProjectFolder(folder.path()).content().rules();
        QCOMPARE(rules.die, 100);
        QCOMPARE(rules.gain.success.amount, 0.5_h);
        QCOMPARE(rules.gain.failure.amount, 1.0_h);
        QCOMPARE(rules.gain.teach.amount, 2.0_h);
    }

    void saveThenLoadIsTheIdentity()
    {
        QVERIFY(rc::check([&] {
            ProjectFolder folder(path());
            Content content = folder.content();
            content.races.put({"elf",
                               "Elf" + randomText(),
                               randomText(),
                               {{"wis", randomBelow(9)}, {"str", -1}},
                               {randomText()},
                               randomText(),
                               randomTree(),
                               {"wilds"},
                               {"kick"},
                               {{"hide", "sneak"}},
                               {{"hunt", 8.5_h}},
                               {.classes = {"ranger"}},
                               R"({"z":[1],"a":null})"});
            content.project.rules.gain.teach = {Hundredths::fromRaw(randomBelow(99)),
                                                randomBelow(99) / 7.0};
            content.project.rules.combat.unarmed.skill = randomText();
            content.items.update("bow", [](Item &bow) { bow.weapon->toHit = randomBelow(3); });
            content.scenarios.update("duel", [](Scenario &duel) {
                duel.startTime = Instant(std::chrono::seconds(randomBelow(2'000'000'000)));
                duel.sides[0].fighters[0].plan = {{"kick", randomBelow(3), randomBelow(3)}};
            });
            folder.save(content);
            RC_ASSERT(changedRecords(ProjectFolder(path()).content(), content).empty());
        }));
    }

    void charactersComeBackAsTheyWent()
    {
        CharacterStore store(path());
        const Character stored = store.add({.name = "Tarn"});
        QVERIFY(rc::check([&, sample = sampleContent()] {
            Content content = sample;
            content.classes.put({.id = "any", .name = "Any", .skills = randomTree()});
            Character character = makeCharacter(content, {"any", "thief"}, "Tarn" + randomText());
            character.id = stored.id;
            character.notes = randomText();
            character.skills[0].timerEnds =
                Instant(std::chrono::seconds(randomBelow(2'000'000'000)));
            character.skills[randomBelow(character.skills.size())].baseline.reset();
            store.update(qs(stored.id), [&](Character &old) { old = character; });
            RC_ASSERT(CharacterStore(path()).load(qs(character.name)) == character);
            RC_ASSERT(characterFromJson(parseJson(toFileText(characterToJson(character))))
                      == character);
        }));
    }

    void oneValueChangesOneLineOfOneFile()
    {
        const std::string handWritten = "\xef\xbb\xbf{\"name\":\"Elf\"}\r\n";
        Files::write(path("races/elf.json"), handWritten);
        const std::string before =
            "{\n  \"$schema\": \"x\"," + Files::read(path("classes/warrior.json")).substr(1);
        Files::write(path("classes/warrior.json"), before);
        ProjectFolder folder(path());
        QVERIFY(folder.content().unreadable.empty());
        folder.save(withMax(folder.content(), "warrior", 17.5_h));
        QCOMPARE(Files::read(path("classes/warrior.json")),
                 std::string(before).replace(before.find("18.0"), 4, "17.5"));
        QCOMPARE(Files::read(path("races/elf.json")), handWritten);
    }

    void aBrokenFileIsAProblemAndIsLeftAlone_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("Line 2: a trailing comma") << "{\n\"name\": \"A\",\n}";
        QTest::newRow("Line 2: the key 'name' is given twice")
            << "{\"name\": \"A\",\n\"name\": \"B\"}";
        QTest::newRow("unknown key 'skils'. Did you mean 'skills'?")
            << "{\"name\": \"A\", \"skils\": []}";
        QTest::newRow("the key 'name' is missing") << "{}";
        QTest::newRow("expected an object, but found a list") << "[]";
        QTest::newRow("At /stats/str: expected a whole number")
            << "{\"name\": \"A\", \"stats\": {\"str\": 1.5}}";
        QTest::newRow("(kick)/st: 4.125 is finer")
            << "{\"name\": \"A\", \"skills\": [{\"skill\": \"kick\", \"st\": 4.125, \"max\": 9}]}";
        QTest::newRow("nested more than") << QString(100'000, '[');
    }

    void aBrokenFileIsAProblemAndIsLeftAlone()
    {
        QFETCH(QString, text);
        Files::write(path("classes/ranger.json"), text.toStdString());
        ProjectFolder folder(path());
        VERIFY_CONTAINS(qs(folder.content().unreadable.at(0).text()), QTest::currentDataTag());
        QVERIFY(folder.content().classes.contains("warrior"));
        QCOMPARE(Names::newId(folder.content(), RecordKind::Class, "Ranger"), "ranger_2");
        Content content = folder.content();
        content.classes.put({.id = "ranger", .name = "Ranger"});
        VERIFY_REFUSED("left alone", folder.save(content));
        QCOMPARE(qs(Files::read(path("classes/ranger.json"))), text);
    }

    void oneBadSkillSparesTheOthers()
    {
        Files::write(
            path("skills.json"),
            "{\"skills\": [{\"id\": \"a\", \"nam\": \"A\"}, {\"id\": \"b\", \"name\": \"B\"}]}");
        const Content content = ProjectFolder(path()).content();
        QCOMPARE(content.skills.ids(), std::vector<std::string>{"b"});
        VERIFY_REFUSED("left alone",
                       ProjectFolder::requireWritable(content, {RecordKind::Skill, "b"}));
    }

    void anItemsWeaponHasNoSilentDefaults()
    {
        Content content;
        VERIFY_REFUSED("the key 'type' is missing",
                       put(content, RecordKind::Item, "a",
                           "{'id': 'a', 'name': 'A', 'weapon': {'damage': '1'}}"));
    }

    void aShortWriteReplacesNoFile()
    {
        ProjectFolder folder(path());
        Content content = withMax(folder.content(), "ranger", 16.0_h);
        content.classes.update("warrior",
                               [](Template &warrior) { warrior.description.assign(9000, 'x'); });
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{4096, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const QString message = refusal([&] { folder.save(content); });
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_CONTAINS(message, "cannot be written: the disk may be full");
        QCOMPARE(ProjectFolder(path()).content(), sampleContent());
    }

    void moreFilesAreSavedAtOnceThanADesktopLetsAProgramOpen()
    {
        ProjectFolder folder(path());
        Content content = folder.content();
        for (int number = 0; number < 100; ++number)
            content.races.put({.id = format("race_{}", number), .name = format("Race {}", number)});
        rlimit few{};
        getrlimit(RLIMIT_NOFILE, &few);
        few.rlim_cur = 64;
        setrlimit(RLIMIT_NOFILE, &few);
        folder.save(content);
        QVERIFY(changedRecords(ProjectFolder(path()).content(), content).empty());
    }

    void someoneElsesChangeIsNotOverwritten()
    {
        ProjectFolder mine(path());
        ProjectFolder(path()).save(withMax(mine.content(), "ranger", 16.0_h));
        VERIFY_REFUSED("changed outside", mine.save(withMax(mine.content(), "ranger", 17.0_h)));
    }

    void newerAndForeignFilesAreRefused()
    {
        CharacterStore(path()).add({.name = "Tarn"});
        sql::Database(path("characters.db")).execute("PRAGMA user_version = 99");
        VERIFY_REFUSED("format 99", CharacterStore(path()).add({.name = "Amos"}));
        sql::Database(path("characters.db"))
            .execute("PRAGMA user_version = 0; PRAGMA application_id = 0");
        VERIFY_REFUSED("not a Skillwright database", CharacterStore(path()).list());
        Files::write(path("project.json"), "{\"format\": 2, \"novelty\": 1}");
        VERIFY_REFUSED("format 2", const ProjectFolder folder(path()));
    }

    void namesAreOneInAnyCaseOrForm()
    {
        CharacterStore store(path());
        store.add({.name = "Zo\u00eb"});
        VERIFY_REFUSED("already", store.add({.name = "ZOE\u0308"}));
        Content content = sampleContent();
        content.classes.put({.id = "twin", .name = "RANGER"});
        QCOMPARE(Names::allProblems(content).at(0).text(),
                 "RANGER: The class 'ranger' has the same name");
        VERIFY_REFUSED("More than one class", Names::require(content, RecordKind::Class, "Ranger"));
        QCOMPARE(Names::newId(content, RecordKind::Class, "Épée-master"), "epee_master");
        QCOMPARE(Names::newId(content, RecordKind::Class, "龍"), "class");
    }

    void theExampleIsCleanAndItsCharactersNeedNoDatabase()
    {
        ProjectFolder::copyExample("desert", path("copy"));
        QCOMPARE(Names::allProblems(ProjectFolder(path("copy")).content()), Problems());
        CharacterStore store(path("copy"));
        QCOMPARE(store.list().size(), 12);
        QVERIFY(!QFile::exists(path("copy/characters.db")));
        VERIFY_REFUSED("no character", store.update("Nobody", [](Character &) {}));
        QVERIFY(!QFile::exists(path("copy/characters.db")));
        store.add({.name = "New"});
        QCOMPARE(CharacterStore(path("copy")).list().size(), 13);
    }

    void nothingIsStoredThatCannotBeReadAgain()
    {
        CharacterStore store(path());
        Character tarn = store.add(makeCharacter(sampleContent(), {"ranger"}, "Tarn"));
        const std::vector<std::string> flags(limits::entries + 1, "brave");
        VERIFY_REFUSED("Tarn cannot be stored: the list 'flags' has more than 10,000",
                       store.update("Tarn", [&](Character &each) { each.flags = flags; }));
        VERIFY_REFUSED("the limit is 1000000", store.update("Tarn", [](Character &each) {
            each.skills[0].values.max = Hundredths::fromWhole(limits::number + 1);
        }));
        Content content = sampleContent();
        content.races.update("elf", [&](Template &elf) { elf.flags = flags; });
        VERIFY_REFUSED("races/elf.json could not be opened again",
                       ProjectFolder(path()).save(content));

        // As release 1.0 left it.
        tarn.flags = flags;
        store.database().write(
            [&](sql::Database &database) { tables::writeCharacter(database, tarn); });
        QVERIFY(store.load("Tarn") == tarn);
        store.update("Tarn", [](Character &each) { each.deleted = true; });
        store.commit(store.reversalOf(2).revisions, {});
        QVERIFY(store.load("Tarn") == tarn);
    }

    void aWordThatIsOneSkillsIdAndAnothersNameIsRefused()
    {
        Content content = sampleContent();
        content.skills.update("hunt", [](SkillDefinition &skill) { skill.name = "Tracking"; });
        QCOMPARE(Names::require(content, RecordKind::Skill, "HUNT"), "hunt");
        QCOMPARE(Names::findOrAddSkill(content, "Hunt"), "hunt_2");
        for (const char *word : {"hunt", "HUNT"})
            VERIFY_REFUSED("Give 'Tracking' or 'hunt_2'",
                           Names::require(content, RecordKind::Skill, word));
        QCOMPARE(Names::require(content, RecordKind::Skill, "Hunt"), "hunt_2");
        QCOMPARE(Names::require(content, RecordKind::Skill, "tracking"), "hunt");
    }
};

SKILLWRIGHT_TEST(TestStorage)
#include "tst_storage.moc"
