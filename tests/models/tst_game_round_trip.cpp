#include "engine/characters/new_character.h"
#include "engine/characters/requests.h"
#include "engine/skills/merge.h"
#include "engine/skills/tree_edits.h"
#include "engine/skills/unsent.h"
#include "models/game/arrivals.h"
#include "models/game/game_export.h"
#include "models/game/game_import.h"
#include "models/game/game_patch.h"
#include "models/game/game_source.h"
#include "models/game/mapping_proposal.h"
#include "models/storage/files.h"
#include "models/storage/roster_search.h"
#include "tests/support/python.h"
#include "tests/support/sample.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <future>

using namespace skillwright;
using namespace skillwright::testing;

class TestGameRoundTrip : public QObject
{
    Q_OBJECT

    using Winner = GameImport::Winner;

    std::optional<QTemporaryDir> m_folder;
    std::optional<CharacterStore> m_store;
    Content m_content;

    QString m_answer; ///< the latest, with its receipts

    QString game(const QString &code)
    {
        m_answer = runPython(m_folder->path(), code);
        return QString(m_answer).remove(QRegularExpression(R"( Receipt \w+\.)"));
    }
    void takeAnswer() { GameAnswer(m_answer).record(*m_store, {}); }
    bool isUnsent() { return m_store->list().at(0).hasUnsentChanges; }
    /// As a paste, which does not list the patches that the game has applied.
    GameImport::Entry readTree()
    {
        GameImport import(
            m_content, *m_store,
            GameSource::readText("Attribute Ira/skills [category=None]:\n" + game("show(3)")));
        import.store(*m_store, {});
        return import.entries().at(0);
    }
    Character ira() { return m_store->load("Ira"); }
    SkillRow row(const std::string &skill) { return *ira().skills.find(skill); }

    std::vector<GameImport::Entry> read(Winner winner = Winner::Neither)
    {
        const GameObjects objects =
            GameSource::readFile(m_folder->filePath("game.db3"), m_content.project.game);
        m_content.project.game = MappingProposal::propose(objects, m_content.project);
        GameImport import(m_content, *m_store, objects, winner);
        import.store(*m_store, {});
        m_content = import.content();
        return import.entries();
    }
    void edit(const std::function<void(Character &)> &change) { m_store->update("Ira", change); }
    void set(const std::string &skill, Field field, FieldValue value)
    {
        edit([&](Character &character) {
            setField(character.skills, character.skills.positionOf(skill), field, value);
        });
    }
    GamePatch patch()
    {
        GamePatch made(m_content, *m_store, GamePatch::unsentIn(*m_store));
        made.recordAsSent(*m_store);
        Files::write(m_folder->filePath("patch.py"), made.script());
        Files::write(m_folder->filePath("lines.txt"), made.lines().join('\n').toStdString());
        Files::write(m_folder->filePath("skillwright.py"), GamePatch::commandSource());
        return made;
    }
    QString send()
    {
        patch();
        return game("batchcode('patch.py')");
    }
    /// The game has what staff have, and nothing is left to send.
    void verifyInStep()
    {
        const SkillTree before = ira().skills;
        QVERIFY(read().at(0).conflicts.empty());
        QVERIFY(!hasUnsentChanges(ira()));
        QCOMPARE(ira().skills.size(), before.size());
        for (int position = 0; position < before.size(); ++position) {
            QCOMPARE(row(before[position].skill), before[position]);
            QCOMPARE(ira().skills.parentSkillOf(ira().skills.positionOf(before[position].skill)),
                     before.parentSkillOf(position));
        }
    }

private Q_SLOTS:
    void init()
    {
        m_store.reset();
        writeSample(m_folder.emplace().path());
        m_store.emplace(m_folder->path());
        m_content = sampleContent();
        game(R"(
def skill(curr, children={}, **more):
    return {'curr': curr, 'st': 4.0, 'max': 15.0, 'goon': 14.0, 'children': children, **more}
create(3, 'Ira', char_class='ranger', race='ELF', stats={'str': 13, 'luck': 2}, skills=collections.OrderedDict({
    'Archery': skill(14.0, {'Throw': skill(0.0)}, teacher=(1, 2)),
    'Hunt': skill(4.299999999999999, last_gain=datetime.datetime(2030, 1, 1)),
    'It\'s "a" \\ |r\n#CODE 😀': skill(5.0)})))");
        read();
    }

    void aCharacterArrivesAsItIsAndShowsItsDrift()
    {
        QCOMPARE(outline(ira().skills), "archery .throw hunt its_a_r_code");
        QCOMPARE(row("throw").curr, 0.0_h); // due, but reading opens nothing
        QCOMPARE(row("hunt").curr, 4.3_h);
        QCOMPARE(row("hunt").timerEnds, fromIso("2030-01-01T04:00:00Z"));
        QCOMPARE(ira().lineage, (Lineage{"ranger", "", "elf"}));
        QCOMPARE(ira().stats, (Stats{{"str", 13}, {"wis", 15}}));
        QVERIFY(row("archery").isCustomised(Field::Max)); // an elf's is 19
        QVERIFY(!row("its_a_r_code").baseline);
        QCOMPARE(read().at(0).outcome, GameImport::Entry::Outcome::Unchanged);
        QCOMPARE(m_store->history({}).size(), 1U);
        VERIFY_REFUSED("Nobody", patch());
    }

    void aPatchKeepsWhatThePlayerGainedAndIsSafeToRunTwice()
    {
        set("hunt", Field::Max, 17.0_h);
        set("its_a_r_code", Field::Curr, 6.5_h);
        QCOMPARE(RosterSearch::run("unsent", m_store->list(), m_content, *m_store).size(), 1U);
        game("play(3, ['Hunt', 'curr'], 4.5)");
        patch();
        QCOMPARE(game("batchcode('patch.py', debug=True)"), "Skillwright: Ira: would be applied.");
        QCOMPARE(game("batchcode('patch.py')"), "Skillwright: Ira: applied.");
        const QString after = game("show(3)");
        VERIFY_CONTAINS(after, "'curr': 4.5, 'st': 4.0, 'max': 17.0");
        VERIFY_CONTAINS(after, "'teacher': (1, 2)");
        // Before Python 3.12, an OrderedDict prints as a list of pairs.
        QVERIFY2(after.contains(QRegularExpression("😀'[,:] {'curr': 6\\.5")), qPrintable(after));
        QCOMPARE(game("batchcode('patch.py')"), "Skillwright: Ira: applied before.");
        QCOMPARE(send(), "Skillwright: Ira: applied before.");
        QCOMPARE(game("show(3)"), after);
        read();
        QCOMPARE(row("hunt").curr, 4.5_h);
        QVERIFY(!m_store->list().at(0).hasUnsentChanges);
    }

    void aConflictChangesNothingOfThatCharacter()
    {
        set("hunt", Field::Max, 17.0_h);
        set("its_a_r_code", Field::Curr, 9.0_h);
        const QString before =
            game("play(3, [list(world[3].attributes.get('skills'))[2], 'curr'], 5.2)\nshow(3)");
        VERIFY_CONTAINS(send(), "NOT changed: It's \"a\" \\ |r\n#CODE 😀 curr is 5.2, not 5.0.");
        QCOMPARE(game("show(3)"), before);

        // Reading again decides nothing by itself.
        QCOMPARE(read().at(0).conflicts.size(), 1U);
        QCOMPARE(row("its_a_r_code").curr, 9.0_h);
        VERIFY_CONTAINS(send(), "NOT changed");
        read(Winner::Staff);
        QCOMPARE(send(), "Skillwright: Ira: applied.");
        verifyInStep();
    }

    void theGameMayWinAConflictWhileOtherChangesWait()
    {
        set("hunt", Field::Curr, 9.0_h);
        set("hunt", Field::Max, 17.0_h);
        game("play(3, ['Hunt', 'curr'], 4.5)\nplay(3, ['Archery', 'curr'], 14.2)");
        read(Winner::Game);
        QCOMPARE(row("hunt").curr, 4.5_h);
        QCOMPARE(row("hunt").values.max, 17.0_h);
        QCOMPARE(row("archery").curr, 14.2_h);
        QVERIFY(hasUnsentChanges(ira()));
    }

    void aGainIsNeitherCappedNorRemovedUnseen()
    {
        set("hunt", Field::Max, 4.4_h);
        game("play(3, ['Hunt', 'curr'], 4.5)");
        VERIFY_CONTAINS(send(), "Hunt would be above its maximum");
        QCOMPARE(read().at(0).conflicts.size(), 1U);
        VERIFY_CONTAINS(send(), "Hunt would be above its maximum");
        edit([](Character &character) {
            character.skills.eraseRow(character.skills.positionOf("hunt"));
        });
        VERIFY_CONTAINS(send(), "Hunt was to be removed, but has changed since");
    }

    void everyKindOfChangeArrives_data()
    {
        QTest::addColumn<bool>("isFlat");
        QTest::newRow("nested") << false;
        QTest::newRow("flat") << true;
    }

    void everyKindOfChangeArrives()
    {
        if (QFETCH(bool, isFlat); isFlat) {
            game(R"(tree = world[3].attributes.get('skills')
tree['Throw'] = {**tree['Archery']['children']['Throw'], 'parent': 'Archery'}
for each in tree.values():
    del each['children']
world[3].attributes.add('skills', tree))");
            read();
            QCOMPARE(m_content.project.game.keys.parent, "parent");
        }
        m_content.skills.update("hunt", [](SkillDefinition &skill) { skill.name = "Tracking"; });
        edit([](Character &character) {
            SkillTree &tree = character.skills;
            tree.eraseRow(tree.positionOf("archery"));
            tree.insert({.skill = "spark",
                         .curr = 3.0_h,
                         .values = {3.0_h, 9.0_h, {}, 2.0_h, 1, 3},
                         .held = true,
                         .timerEnds = fromIso("2031-01-01T00:00:00Z")},
                        tree.positionOf("hunt"));
            moveSkill(tree, tree.positionOf("its_a_r_code"), tree.positionOf("spark"));
            tree[tree.positionOf("hunt")].timerEnds.reset();
            tree[tree.positionOf("hunt")].values.goOn.reset();
            character.stats["str"] = 16;
            character.lineage = {"warrior", "thief", "elf"};
        });
        QCOMPARE(send(), "Skillwright: Ira: applied.");
        QCOMPARE(game("show(3, 'stats')\nshow(3, 'char_class')\nshow(3, 'race')"),
                 "{'str': 16, 'luck': 2}\nwarrior\nELF");
        VERIFY_CONTAINS(game("show(3)"), "'last_gain': datetime.datetime(2030, 12, 31, 20, 0)");
        verifyInStep();
    }

    void revertingAnOldReadingForgetsNoLaterOne()
    {
        game("play(3, ['Archery', 'curr'], 14.5)");
        read();
        const std::int64_t first = m_store->history({}).at(0).number;
        game("play(3, ['Hunt', 'curr'], 9.0)");
        read();
        m_store->commit(m_store->reversalOf(first).revisions, {});
        QCOMPARE(row("archery").curr, 14.0_h);
        game("play(3, ['Hunt', 'curr'], 11.0)");
        QVERIFY(read().at(0).conflicts.empty());
        QCOMPARE(row("hunt").curr, 11.0_h);
    }

    void aSkillRenamedHereKeepsItsNameInTheGame()
    {
        m_content.skills.update("hunt", [](SkillDefinition &skill) { skill.name = "Tracking"; });
        game("create(4, 'Bo', skills={})\ncreate(5, 'Cy', skills={'Hunt': {'curr': 1, 'st': 1, "
             "'max': 2}})");
        QCOMPARE(outline(read().at(2).revision.after.skills), "hunt");
        m_store->update("Bo", [](Character &bo) { bo.skills.append({.skill = "hunt"}); });
        send();
        QVERIFY(game("show(4)").startsWith("{'Hunt'"));
    }

    void aPasteOverwritesNobodyElse()
    {
        const auto paste = [&](const QString &about, const QString &name) {
            return GameImport(
                m_content, *m_store,
                GameSource::readText("Attribute " + about + "/skills [category=None]:\n{}", name));
        };
        VERIFY_REFUSED("The text is about Bo, and Ira is someone else", paste("Bo", "Ira"));
        QCOMPARE(paste("Ira", "Twin").entries().at(0).outcome, GameImport::Entry::Outcome::New);
        game("create(4, 'Ira', skills={})");
        read();
        VERIFY_REFUSED("Several characters", paste("Ira", {}));
        m_content.project.game.keys.fields[0] = "max";
        VERIFY_REFUSED("'max' to two values", paste("Bo", {}));
    }

    void aFailedWriteIsTakenBack()
    {
        set("hunt", Field::Max, 17.0_h);
        edit([](Character &character) { character.stats["str"] = 16; });
        const QString before = game("world[3].attributes.broken = 'stats'\nshow(3)");
        VERIFY_CONTAINS(send(), "NOT changed: OSError");
        QCOMPARE(game("show(3)"), before);
    }

    void aLargePatchIsPastedInShortLines()
    {
        edit([&](Character &character) {
            for (int number = 0; number < 400; ++number) {
                const std::string id = "art_" + std::to_string(number);
                m_content.skills.put({.id = id, .name = "Art " + std::to_string(number * 7919)});
                character.skills.append(
                    {.skill = id, .curr = Hundredths::fromRaw(number), .values = {1.0_h, 9.0_h}});
            }
        });
        const GamePatch made = patch();
        QVERIFY(made.lines().size() > 2);
        for (const QString &line : made.lines())
            QVERIFY(line.size() <= GamePatch::lineLength);
        const QString lines = "lines = open('lines.txt').read().split('\\n')\n";
        VERIFY_CONTAINS(game(lines + "paste([lines[0][:-3]] + lines[1:])"), "a line was damaged");
        QVERIFY(game(lines + "paste(lines[1:])").endsWith("nothing is changed yet."));
        QVERIFY(game(lines + "paste(lines[::-1])").endsWith("Ira: applied."));

        // Once the answer is taken, a later gain is no conflict.
        takeAnswer();
        QVERIFY(GamePatch::unsentIn(*m_store).empty());
        game("play(3, ['Art 7919', 'curr'], 0.5)");
        QVERIFY(read().at(0).conflicts.empty());
        QCOMPARE(row("art_1").curr, 0.5_h);
    }

    void charactersAreMatchedByIdAndOneBadOneStopsNoOther()
    {
        set("hunt", Field::Max, 17.0_h);
        game("world[3].key = 'Ira the Red'\ncreate(8, 'Ira', skills={})\ncreate(9, 'Bad', "
             "skills={'New': {'curr': -1, 'st': 1, 'max': 1}})");
        VERIFY_CONTAINS(send(), "#3 is called Ira the Red here");
        const std::vector<GameImport::Entry> entries = read();
        QCOMPARE(entries.at(0).revision.after.name, "Ira the Red");
        QCOMPARE(entries.at(1).name, "Ira (#8)");
        QCOMPARE(entries.at(2).outcome, GameImport::Entry::Outcome::Refused);
        QVERIFY(!m_content.skills.contains("new"));
        QCOMPARE(send(), "Skillwright: Ira the Red: applied.");
    }

    void theExportLoadsInPythonAsItsJsonDoes()
    {
        m_content.classes.update("ranger",
                                 [](Template &ranger) { ranger.skills[1].skill = "its_a_r_code"; });
        Files::write(m_folder->filePath("rules.py"), exportForGame(m_content, GameFormat::Python));
        Files::write(m_folder->filePath("rules.json"), exportForGame(m_content, GameFormat::Json));
        QCOMPARE(game(R"(import rules
print(all(getattr(rules, key.upper()) == value for key, value in json.load(open('rules.json')).items()))
print(rules.SKILLS['archery']['rank_starts'], rules.RULES['die'])
print(rules.CLASSES['ranger']['skills']['Archery']['children']['It\'s "a" \\ |r\n#CODE 😀']))"),
                 "True\n[0, 5, 7, 11, 14] 20\n{'curr': 0.0, 'st': 4.0, 'max': 15.0, 'goon': None, "
                 "'children': {}}");
    }

    void theDeepestTreeIsExportedAsPython()
    {
        Template deep{.id = "deep", .name = "Deep"};
        for (int depth = 0; depth < limits::treeDepth; ++depth) {
            const std::string id = "s" + std::to_string(depth);
            m_content.skills.put({.id = id, .name = id});
            deep.skills.append({.skill = id, .depth = depth, .values = {1.0_h, 9.0_h, 5.0_h}});
        }
        m_content.classes.put(deep);
        Files::write(m_folder->filePath("rules.py"), exportForGame(m_content, GameFormat::Python));
        QCOMPARE(game("import rules\nprint(str(rules.CLASSES['deep']).count('children'))"), "40");
    }

    void aRefusedPatchIsNotTakenAsSent()
    {
        set("hunt", Field::Curr, 9.0_h);
        set("archery", Field::Max, 17.0_h);
        game("play(3, ['Hunt', 'curr'], 4.5)");
        VERIFY_CONTAINS(send(), "NOT changed");
        VERIFY_REFUSED("has no receipt", takeAnswer());
        read(Winner::Game);
        QCOMPARE(row("archery").values.max, 17.0_h);
        QCOMPARE(send(), "Skillwright: Ira: applied.");
        verifyInStep();
        QVERIFY(!isUnsent());
    }

    void aRevertIsSentWhateverBecameOfThePatch_data()
    {
        QTest::addColumn<bool>("wasApplied");
        QTest::addColumn<QString>("reading");
        for (const char *reading : {"none", "database", "paste", "too early"}) {
            QTest::addRow("applied, %s", reading) << true << reading;
            QTest::addRow("not applied, %s", reading) << false << reading;
        }
    }

    void aRevertIsSentWhateverBecameOfThePatch()
    {
        QFETCH(const bool, wasApplied);
        QFETCH(const QString, reading);
        const QString before = game("show(3)");
        set("hunt", Field::Max, 17.0_h);
        const std::int64_t raise = m_store->history({}).at(0).number;
        patch();
        QFile::copy(m_folder->filePath("patch.py"), m_folder->filePath("raise.py"));
        if (reading == "too early")
            read();
        if (wasApplied)
            game("batchcode('raise.py')");
        m_store->commit(m_store->reversalOf(raise).revisions, {});
        if (reading == "database")
            read();
        else if (reading == "paste")
            readTree();
        QCOMPARE(row("hunt").values.max, 15.0_h);
        const bool isKnownInStep = !wasApplied && (reading == "database" || reading == "paste");
        QCOMPARE(isUnsent(), !isKnownInStep);
        if (isKnownInStep)
            return;
        send();
        takeAnswer();
        QVERIFY(!isUnsent());
        VERIFY_CONTAINS(game("batchcode('raise.py')"),
                        wasApplied ? "applied before" : "a later patch has replaced");
        QCOMPARE(game("show(3)"), before);
    }

    void anOlderCopyTakesNothingBackUnasked()
    {
        const QString oldWorld = "import shutil; shutil.copy('%1', '%2'); "
                                 "world.update(pickle.loads(WORLD.read_bytes()))";
        game(oldWorld.arg("world.pickle", "old.pickle"));
        set("hunt", Field::Max, 17.0_h);
        send();
        takeAnswer();
        game(oldWorld.arg("old.pickle", "world.pickle"));
        const Character known = ira();
        QCOMPARE(read().at(0).conflicts.size(), 1U);
        VERIFY_CONTAINS(readTree().notes.join(' '), "may be an older copy");
        QVERIFY(ira() == known);
        // The game has really gone back, so the change is sent again.
        read(Winner::Staff);
        QCOMPARE(send(), "Skillwright: Ira: applied.");
        verifyInStep();
        QCOMPARE(row("hunt").values.max, 17.0_h);
    }

    void aFirstReadingDropsNothingUnasked()
    {
        game("create(4, 'Tarn', skills={'Kick': {'curr': 5, 'st': 2, 'max': 9}, 'Swim': {'curr': "
             "1, 'st': 1, 'max': 9}})");
        const Character tarn = m_store->add(makeCharacter(m_content, {"ranger"}, "Tarn"));
        QCOMPARE(read().at(1).conflicts.size(), 7U); // six skills, and Kick's Curr
        QVERIFY(m_store->load("Tarn") == tarn);
        read(Winner::Staff);
        const Character kept = m_store->load("Tarn");
        QCOMPARE(kept.skills.size(), tarn.skills.size() + 1);
        QVERIFY(hasUnsentChanges(kept));
        m_store->commit({{kept, tarn}}, {});
        read(Winner::Game);
        QCOMPARE(outline(m_store->load("Tarn").skills), "kick swim");
    }

    void valuesKeepTheGamesTypesAndZones()
    {
        game(R"(import zoneinfo
world[3].attributes.add('skills', {'Hunt': {'curr': decimal.Decimal('4.5'), 'st': 4, 'max': 15, 'goon': 14.0,
    'last_gain': datetime.datetime(2030, 7, 1, 12, tzinfo=zoneinfo.ZoneInfo('Europe/Berlin'))}}))");
        read();
        QCOMPARE(row("hunt").timerEnds, fromIso("2030-07-01T14:00:00Z"));
        edit([](Character &character) {
            character.skills[0] = {.skill = "hunt",
                                   .curr = 5.1_h,
                                   .values = {4.0_h, 17.0_h, 12.0_h},
                                   .timerEnds = fromIso("2031-01-01T04:00:00Z")};
            character.skills.append({.skill = "kick", .curr = 2.0_h, .values = {2.0_h, 9.0_h}});
        });
        send();
        QCOMPARE(
            game("show(3)"),
            "{'Hunt': {'curr': Decimal('5.1'), 'st': 4, 'max': 17, 'goon': 12.0, 'last_gain': "
            "datetime.datetime(2031, 1, 1, 1, 0, tzinfo=zoneinfo.ZoneInfo(key='Europe/Berlin'))}, "
            "'Kick': {'curr': Decimal('2'), 'st': 2, 'max': 9, 'goon': None, 'children': {}}}");
        QVERIFY(readTree().conflicts.empty());
        QCOMPARE(row("hunt").timerEnds, fromIso("2031-01-01T04:00:00Z"));
    }

    void aTraitIsNotPatchedAsADictionary()
    {
        set("hunt", Field::Max, 17.0_h);
        game("play(3, ['Hunt', 'trait_type'], 'counter')");
        VERIFY_CONTAINS(send(),
                        "NOT changed: Hunt is a trait, but the project's mapping says otherwise");
    }

    void anyGamesStorageIsReadAndPatched_data()
    {
        QTest::addColumn<QString>("attributes");
        QTest::addColumn<QString>("after");
        QTest::newRow("numbers, beside a larger dictionary")
            << "add('skills', {'kick': 4, 'slashing': 5}); add('quests', {n: {'a': 1} for n in "
               "'abcdef'}); add('str', 13); add('guild', 'warrior')"
            << "{'kick': 6, 'hide': 5}";
        QTest::newRow("rows with no Max, and nested stats")
            << "add('skill_list', {'Kick': {'level': 4, 'xp': 7}, 'Slashing': {'level': 5}}); "
               "add('sheet', {'class': 'Warrior', 'stats': {'strength': 13}})"
            << "{'Kick': {'level': 6, 'xp': 7}, 'Hide': {'level': 5}}";
        QTest::newRow("static traits, each attribute in its category")
            << "add('skills', {n: {'trait_type': 'static', 'base': v} for n, v in [('kick', 4), "
               "('slashing', 5)]}, 'traits'); add('stats', {'str': {'trait_type': 'static', "
               "'base': 13}}, 'body'); add('class', 'warrior', 'who')"
            << "{'kick': {'trait_type': 'static', 'base': 6}, 'hide': {'trait_type': 'static', "
               "'base': 5, 'name': 'Hide'}}";
        QTest::newRow("counters, among the stats")
            << "add('traits', {n: {'trait_type': 'counter', 'base': v, 'max': 18} for n, v in "
               "[('kick', 4), ('slashing', 5), ('str', 13)]}, 'traits'); add('char_class', "
               "'warrior')"
            << "{'kick': {'trait_type': 'counter', 'base': 6, 'max': 18}, 'hide': {'trait_type': "
               "'counter', 'base': 5, 'max': 18, 'name': 'Hide'}, 'str': {'trait_type': 'counter', "
               "'base': 14, 'max': 18}}";
    }

    void anyGamesStorageIsReadAndPatched()
    {
        QFETCH(QString, attributes);
        QFETCH(QString, after);
        m_store.reset();
        writeSample(m_folder.emplace().path());
        m_store.emplace(m_folder->path());
        m_content = sampleContent();
        game("create(3, 'Ira')\nadd = world[3].attributes.add\n" + attributes);
        read();
        QCOMPARE(ira().lineage.classId, "warrior");
        QCOMPARE(ira().stats.valueOr("str", 0), 13);
        QCOMPARE(row("kick").values.max, 18.0_h);

        set("kick", Field::Curr, 6.0_h);
        edit([](Character &character) {
            character.stats["str"] = 14;
            swapSkill(character.skills, character.skills.positionOf("slashing"), {.skill = "hide"},
                      {});
        });
        QCOMPARE(send(), "Skillwright: Ira: applied.");
        const GameMapping &mapping = m_content.project.game;
        QCOMPARE(game(QString("print(world[3].attributes.get('%1', '%2' or None))")
                          .arg(qs(mapping.tree), qs(mapping.categoryOf(mapping.tree)))),
                 after);
        verifyInStep();
        QCOMPARE(ira().stats.valueOr("str", 0), 14);
    }

    void aDatabaseInUseIsReadAsItWasLastCommitted()
    {
        sql::Database live(m_folder->filePath("game.db3"));
        live.execute("PRAGMA cache_size = 1; BEGIN; UPDATE objects_objectdb SET db_key = 'Torn';"
                     "UPDATE typeclasses_attribute SET db_value = zeroblob(500000)");
        auto reading = std::async(std::launch::async, [&] {
            return GameSource::readFile(m_folder->filePath("game.db3"), {});
        });
        reading.wait_for(std::chrono::milliseconds(200));
        live.execute("ROLLBACK");
        QCOMPARE(reading.get().at(0).name, "Ira");
    }

    void oneValueThatIsTheSameByChanceIsNoArrival()
    {
        set("hunt", Field::Curr, 9.0_h);
        set("archery", Field::Max, 17.0_h);
        patch();
        game("play(3, ['Hunt', 'curr'], 4.5)\nplay(3, ['Archery', 'max'], 17.0)");
        QCOMPARE(readTree().conflicts.size(), 1);
        QCOMPARE(row("hunt").curr, 9.0_h);
        QVERIFY(isUnsent());
    }

    void thePatchItselfIsNoAnswer()
    {
        set("hunt", Field::Curr, 9.0_h);
        m_answer = qs(patch().script());
        VERIFY_REFUSED("has no receipt", takeAnswer());
    }
};

SKILLWRIGHT_TEST(TestGameRoundTrip)

#include "tst_game_round_trip.moc"
