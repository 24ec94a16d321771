#include "engine/characters/drift.h"
#include "engine/characters/new_character.h"
#include "engine/characters/requests.h"
#include "engine/design/renaming.h"
#include "engine/design/uses.h"
#include "engine/skills/tree_edits.h"
#include "models/editing/recovery.h"
#include "models/editing/roster.h"
#include "models/history/bulk_edit.h"
#include "models/items/roster_model.h"
#include "models/storage/files.h"
#include "models/storage/looking_back.h"
#include "tests/support/sample.h"

#include <QAbstractItemModelTester>
#include <QDirIterator>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;
using namespace std::chrono_literals;

class TestHistory : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<CharacterStore> m_store;
    std::string m_tarn;

    void set(const char *name, int row, Field field, Hundredths value,
             const Signature &signature = {})
    {
        m_store->update(
            name, [&](Character &character) { setField(character.skills, row, field, value); },
            signature);
    }
    void revert(std::int64_t number) { m_store->commit(m_store->reversalOf(number).revisions, {}); }

private Q_SLOTS:
    void init()
    {
        m_store.reset();
        writeSample(m_folder.emplace().path());
        m_tarn = m_store.emplace(m_folder->path())
                     .add(makeCharacter(sampleContent(), {"ranger"}, "Tarn"), {.at = Instant(1h)})
                     .id;
        m_store->add(makeCharacter(sampleContent(), {"warrior", "thief"}, "Amos"));
    }

    void changesLeadFromAnyCharacterToAnyOtherAndBack()
    {
        QVERIFY(rc::check([] {
            const Character one{
                .name = "One", .stats = {{"str", 1}, {"dex", 2}}, .skills = randomTree()};
            const Character other{.name = "Other",
                                  .stats = {{"wis", 1}, {"str", randomBelow(3)}},
                                  .notes = "\"",
                                  .skills = randomTree()};
            const Changes changes = decodeChanges(encodeChanges(changesBetween(one, other)));
            RC_ASSERT(conflictsOf(one, changes).empty());
            RC_ASSERT(withChanges(one, changes) == other);
            RC_ASSERT(withChanges(other, inverted(changes)) == one);
        }));
    }

    void anEntrySaysWhoWhenWhyAndWhat()
    {
        set("Tarn", 3, Field::Curr, 10.0_h, {"Long service", "Mara", Instant(5h)});
        const HistoryEntry entry = m_store->history({.text = "SERVICE"}).at(0);
        QCOMPARE(entry.signature.author, "Mara");
        QCOMPARE(entry.signature.at, Instant(5h));
        QCOMPARE(ChangeWords(sampleContent()).summary(entry.changes),
                 "Hunt: Curr 4.0 → 10.0; Listen: Curr 0.0 → 3.0; Sneak: Curr 0.0 → 2.0");
        QCOMPARE(m_store->asOf("Tarn", Instant(5h)).skills.currOf("sneak"), 2.0_h);
        QCOMPARE(m_store->asOf("Tarn", Instant(4h)).skills.currOf("sneak"), 0.0_h);
        VERIFY_REFUSED("did not exist", m_store->asOf("Tarn", Instant(0h)));
    }

    void aRevertKeepsLaterChangesAndIsItselfAnEntry()
    {
        set("Tarn", 0, Field::Max, 17.0_h);
        set("Tarn", 0, Field::Curr, 5.0_h);
        QVERIFY(m_store->reversalOf(3).overwritten.empty());
        revert(3);
        QCOMPARE(m_store->load("Tarn").skills[0].values.max, 15.0_h);
        QCOMPARE(m_store->load("Tarn").skills[0].curr, 5.0_h);
        QCOMPARE(m_store->history({}).size(), 5);
        set("Tarn", 0, Field::Curr, 6.0_h);
        QCOMPARE(m_store->reversalOf(4).overwritten.size(), 1);
    }

    void partOfAnEntryIsRevertedUnlessItWasPaidFor()
    {
        m_store->update("Tarn", [](Character &tarn) {
            setField(tarn.skills, 0, Field::Max, 17.0_h);
            tarn.notes = "Keeps";
        });
        const HistoryEntry both = m_store->history({.most = 1}).at(0);
        Changes part = both.changes;
        std::erase_if(part, [](const Change &change) { return change.path[0] == "notes"; });
        m_store->commit(m_store->reversalOf(both, part).revisions, {});
        QCOMPARE(m_store->load("Tarn").skills[0].values.max, 15.0_h);
        QCOMPARE(m_store->load("Tarn").notes, "Keeps");
    }

    void aRevertBranchesWhatItMakesDue()
    {
        set("Tarn", 0, Field::GoOn, 15.0_h, {.author = "Émile"});
        set("Tarn", 0, Field::Curr, 14.0_h);
        revert(3);
        QCOMPARE(m_store->load("Tarn").skills.currOf("throw"), 4.0_h);
        QCOMPARE(characterAfter(*m_store, m_store->history({.text = "émile"}).at(0)).skills[0].curr,
                 4.0_h);
    }

    void movesThatCannotBothStandAreConflicts()
    {
        const Character base = m_store->load("Tarn");
        Character mine = base;
        Character theirs = base;
        moveSkill(theirs.skills, 0, 6);
        moveSkill(mine.skills, 6, 0);
        QCOMPARE(conflictsOf(theirs, changesBetween(base, mine)).size(), 1);
        mine = base;
        removeSkill(mine.skills, 6);
        QCOMPARE(conflictsOf(theirs, changesBetween(base, mine)).size(), 1);
    }

    void aBulkEditIsRevertedAsOne()
    {
        const Character amos = m_store->load("Amos");
        Revisions revisions;
        for (const char *name : {"Tarn", "Amos"})
            BulkEdit{BulkEdit::Action::Raise, "kick", Field::Max, 2.0_h}.collect(
                revisions, m_store->load(name), sampleContent());
        m_store->commit(revisions, {});
        QCOMPARE(m_store->load("Amos").skills[0].values.max, 20.0_h);
        QCOMPARE(m_store->history({.number = 3}).size(), 2);
        revert(3);
        QCOMPARE(m_store->load("Amos"), amos);
        QCOMPARE(m_store->load("Tarn").skills.find("kick")->values.max, 9.0_h);
    }

    void aDeletedCharacterFreesItsNameAndComesBackWhole()
    {
        const Character tarn = m_store->load("Tarn");
        m_store->update("Tarn", [](Character &character) { character.deleted = true; });
        VERIFY_REFUSED("has been deleted", m_store->load("Tarn"));
        m_store->add({.name = "Tarn"});
        VERIFY_REFUSED("already", revert(3));
        revert(4);
        revert(3);
        QCOMPARE(m_store->load("Tarn"), tarn);
    }

    void differentValuesMergeAndTheSameValueIsChosen()
    {
        Project project(m_folder->path());
        CharacterDraft &draft = project.roster().open(m_tarn);
        draft.edit({}, [](Character &tarn) { setField(tarn.skills, 0, Field::GoOn, 8.0_h); });
        set("Tarn", 0, Field::Curr, 9.0_h);
        project.roster().followOutsideChanges();
        QCOMPARE(draft.current().skills.currOf("throw"), 4.0_h);

        draft.edit({}, [](Character &tarn) { removeSkill(tarn.skills, 6); });
        set("Tarn", 0, Field::GoOn, 12.0_h);
        set("Tarn", 6, Field::Curr, 3.0_h);
        VERIFY_REFUSED("Someone else", project.roster().save(draft, {}));
        project.roster().refresh(draft);
        QCOMPARE(draft.conflicts().size(), 2);
        draft.resolve({true, false});
        project.roster().save(draft, {});
        QCOMPARE(m_store->load("Tarn").skills[0].values.goOn, 8.0_h);
        QCOMPARE(m_store->load("Tarn").skills.currOf("kick"), 3.0_h);
    }

    void noTemplateEditChangesAStoredCharacter()
    {
        const Character tarn = m_store->load("Tarn");
        Project project(m_folder->path());
        const CharacterDraft &draft = project.roster().open(m_tarn);
        QVERIFY(rc::check([&] {
            project.edit({}, [](Content &content) {
                content.classes.put({.id = "ranger",
                                     .name = "Ranger",
                                     .stats = {{"str", randomBelow(5)}},
                                     .skills = randomTree()});
                if (randomBelow(9) == 0)
                    content.classes.remove("ranger");
            });
            project.saveContent();
            project.reload();
            project.roster().reload();
            RC_ASSERT(m_store->load("Tarn") == tarn && draft.current() == tarn
                      && m_store->history({}).size() == 2U);
        }));
    }

    void theRosterIsSearchedAndSorted()
    {
        set("Tarn", 0, Field::Curr, 13.5_h);
        set("Amos", 0, Field::Max, 19.0_h);
        Project project(m_folder->path());
        RosterModel model(project);
        const QAbstractItemModelTester tester(&model);
        const std::map<QString, QString> searches{{"", "Amos Tarn"},
                                                  {"ARN", "Tarn"},
                                                  {"thief", "Amos"},
                                                  {"Hunt", "Tarn"},
                                                  {"Throw", ""},
                                                  {"Archery at Advanced", "Tarn"},
                                                  {"archery at master", ""},
                                                  {"Archery < Advanced", "Amos"},
                                                  {"Archery >= 2", "Amos Tarn"},
                                                  {"customised", "Amos"},
                                                  {"about to branch", "Tarn"},
                                                  {"Kick, Ranger", "Tarn"},
                                                  {"deleted", ""}};
        for (const auto &[search, expected] : searches) {
            model.search(search);
            QStringList names;
            for (int row = 0; row < model.rowCount(); ++row)
                names << qs(model.at(row).name);
            QCOMPARE(search + ": " + names.join(' '), search + ": " + expected);
        }
        model.search("Archery at Wizard");
        VERIFY_CONTAINS(model.refusal(), "'Wizard' is neither");
        model.search({});
        model.sort(1, Qt::AscendingOrder);
        QCOMPARE(model.at(0).name, "Tarn");
    }

    void unsavedWorkIsOfferedBackOnlyOnceItsEditorIsDead()
    {
        Project dying(m_folder->path());
        std::optional<Recovery> recovery(dying);
        dying.create(RecordKind::Skill, "Juggling");
        dying.remove({RecordKind::Race, "elf"});
        dying.roster().open(m_tarn).edit({}, [](Character &tarn) { tarn.notes = "unsaved"; });
        recovery->writeNow();

        Project next(m_folder->path());
        Recovery heir(next);
        QVERIFY(heir.orphans().isEmpty());
        // A kill leaves the copy, and a lock that nobody holds.
        QDirIterator copies(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
                            {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
        const QString copy = copies.next();
        QVERIFY(QFile::copy(copy, copy + ".json"));
        recovery.reset();
        set("Tarn", 0, Field::Curr, 5.0_h);

        QVERIFY(heir.clashes(heir.orphans().at(0)).isEmpty());
        Files::write(m_folder->filePath("races/elf.json"), "{\"name\": \"Elf\"}");
        QCOMPARE(heir.clashes(heir.orphans().at(0)), QStringList{"Elf"});
        QCOMPARE(heir.restore(heir.orphans().at(0), true).size(), 3);
        QCOMPARE(next.content(), dying.content());
        QCOMPARE(next.roster().current("Tarn").notes, "unsaved");
        QCOMPARE(next.roster().current("Tarn").skills[0].curr, 5.0_h);
        QVERIFY(heir.orphans().isEmpty());
    }

    void aReplacedSkillThatStaffRemovedIsNotOfferedBack()
    {
        m_store->update("Tarn", [](Character &tarn) {
            swapSkill(tarn.skills, tarn.skills.positionOf("throw"),
                      {.skill = "parry", .values = {1.0_h, 9.0_h}}, {});
            tarn.deleted = true;
        });
        Content content = sampleContent();
        content.skills.put({.id = "hurl", .name = "Hurl"});
        replaceSkill(content, "throw", "hurl");
        QCOMPARE(m_store->idsRemembering(RecordKind::Skill, "throw"), std::vector{m_tarn});
        Character tarn = m_store->load(qs(m_tarn));
        replaceSkill(tarn, "throw", "hurl");
        const std::vector<Update> updates = TemplateUpdate(content, tarn, tarn.lineage).updates();
        QCOMPARE(updates.size(), 1U);
        QCOMPARE(updates[0].subject + ": " + updates[0].caution, "hurl: staff removed this");
    }

    void aPreviewedRaiseIsNotMergedIntoAnEqualOne()
    {
        Revisions raise;
        BulkEdit{BulkEdit::Action::Raise, "kick", Field::Max, 1.0_h}.collect(
            raise, m_store->load("Tarn"), sampleContent());
        m_store->commit(raise, {});
        VERIFY_REFUSED("Someone else has just changed", m_store->commit(raise, {}));
    }

    void whatAStoredCharacterNamesIsSavedWithIt()
    {
        Project project(m_folder->path());
        const RecordKey experiment = project.create(RecordKind::Race, "Orc");
        project.edit({}, [](Content &content) {
            content.skills.put({.id = "juggle", .name = "Juggle"});
            content.skills.put({.id = "mime", .name = "Mime"});
            content.skills.remove("kick"); // so that Tarn has as many problems as before
            put(content, RecordKind::Class, "jester",
                "{'name': 'Jester', 'skills': [{'skill': 'mime', 'st': 1, 'max': 9}]}");
        });
        CharacterDraft &tarn = project.roster().open(m_tarn);
        tarn.edit({}, [](Character &each) {
            each.skills.append({.skill = "juggle", .values = {1.0_h, 9.0_h}});
        });
        project.roster().save(tarn, {});
        QVERIFY(ProjectFolder(m_folder->path()).content().skills.contains("juggle"));
        project.roster().add({.name = "Pell", .lineage = {"jester"}});
        QCOMPARE(project.modifiedRecords(),
                 (std::set<RecordKey>{experiment, {RecordKind::Skill, "kick"}}));
    }

    void aLockedDatabaseIsNotWaitedForAndIsReadWhenItIsFree()
    {
        Project project(m_folder->path());
        Roster &roster = project.roster();
        const Character tarn = roster.current("Tarn");
        sql::Database other(m_folder->filePath("characters.db"));
        other.execute("BEGIN EXCLUSIVE");
        QVERIFY(roster.current("Tarn") == tarn);
        VERIFY_REFUSED("Another program is holding it", roster.current("Amos"));
        // Only the Waiter can end the lock, so a save that waited anywhere else would fail.
        roster.setWaiter([&](const std::function<void()> &work) {
            other.execute("COMMIT");
            waitWithoutWindow(work);
        });
        roster.setDeleted(m_tarn, true, {});
        const QSignalSpy refreshed(&roster, &Roster::storedChanged);
        roster.followOutsideChanges();
        QCOMPARE(refreshed.count(), 1);
        QCOMPARE(roster.current("Amos").name, "Amos");
    }
};

SKILLWRIGHT_TEST(TestHistory)

#include "tst_history.moc"
