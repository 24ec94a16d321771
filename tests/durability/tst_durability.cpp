#include "engine/characters/new_character.h"
#include "engine/skills/merge.h"
#include "models/storage/character_store.h"
#include "models/storage/files.h"
#include "models/storage/project_folder.h"
#include "tests/durability/faults.h"
#include "tests/support/sample.h"

#include <QTemporaryDir>

#include <sys/wait.h>
#include <unistd.h>

using namespace skillwright;
using namespace skillwright::testing;

class TestDurability : public QObject
{
    Q_OBJECT

    enum class Ending { Untouched, SurvivedTheFault, Refused, Killed };

    static constexpr uid_t nobody = 65534; // root may write anywhere

    std::optional<QTemporaryDir> m_folder;

    QString path() const { return m_folder->path(); }

    static pid_t spawn(const std::function<void()> &work)
    {
        const pid_t child = fork();
        if (child != 0)
            return child;
        try {
            work();
        } catch (const Error &) {
            _exit(static_cast<int>(Ending::Refused));
        }
        _exit(static_cast<int>(faultHappened() ? Ending::SurvivedTheFault : Ending::Untouched));
    }

    static Ending waitFor(pid_t child)
    {
        int status = 0;
        waitpid(child, &status, 0);
        return WIFEXITED(status) ? static_cast<Ending>(WEXITSTATUS(status)) : Ending::Killed;
    }

    void reset()
    {
        writeSample(m_folder.emplace().path());
        for (const char *name : {"Tarn", "Ira"})
            CharacterStore(path()).add(makeCharacter(sampleContent(), {"ranger"}, name));
    }

    /// Spoils each call of the work in turn. `state` says "old" or "new" when the data is whole.
    void spoilEachCall(const std::function<void()> &work, const std::function<QString()> &state)
    {
        for (const Fault fault : {Fault::Kill, Fault::DiskFull}) {
            int calls = 0;
            for (Ending ending = Ending::Killed; ending != Ending::Untouched; ++calls) {
                reset();
                ending = waitFor(spawn([&] {
                    planFault(fault, calls);
                    work();
                }));
                const QString found = state();
                const bool mayBeOld = ending == Ending::Killed || ending == Ending::Refused;
                QVERIFY2(found == "new" || (found == "old" && mayBeOld),
                         qPrintable(QString("call %1: %2").arg(calls).arg(found)));
                QVERIFY(fault == Fault::Kill || ending != Ending::Killed);
            }
            QVERIFY2(calls > 10, "The faults are not reaching the writes");
        }
    }

private Q_SLOTS:
    void init() { reset(); }

    void aBulkEditAndItsHistoryAreWhollyOldOrNew()
    {
        spoilEachCall(
            [&] {
                CharacterStore store(path());
                Revisions revisions;
                for (const char *name : {"Tarn", "Ira"})
                    revisions.emplace_back(Revision{store.load(name), store.load(name)})
                        .after.skills[0]
                        .curr = 9.0_h;
                store.commit(revisions, {"bulk"});
            },
            [&] {
                CharacterStore store(path());
                const QString state = QString("%1 %2 %3")
                                          .arg(store.load("Tarn").skills[0].curr.whole())
                                          .arg(store.load("Ira").skills[0].curr.whole())
                                          .arg(store.history({}).size());
                return QHash<QString, QString>{{"4 4 2", "old"}, {"9 9 4", "new"}}.value(state,
                                                                                         state);
            });
    }

    void aSaveOfSeveralFilesIsWhollyOldOrNew()
    {
        Content edited = sampleContent();
        edited.project.name = "Renamed";
        edited.classes.remove("ranger");
        edited.races.put({.id = "orc", .name = "Orc"});
        edited.skills.put({.id = "roar", .name = "Roar"});
        spoilEachCall([&] { ProjectFolder(path()).save(edited); },
                      [&] {
                          const Content found = ProjectFolder(path()).content();
                          if (changedRecords(found, edited).empty())
                              return "new";
                          return found == sampleContent() ? "old" : "mixed";
                      });
    }

    void eightWritersLoseNoUpdate()
    {
        std::array<pid_t, 8> children{};
        for (pid_t &child : children) {
            child = spawn([&] {
                CharacterStore store(path());
                for (int step = 0; step < 25; ++step)
                    store.update("Tarn", [](Character &tarn) {
                        tarn.skills[0].curr = tarn.skills[0].curr + 0.01_h;
                    });
            });
        }
        for (const pid_t child : children)
            QVERIFY(waitFor(child) == Ending::Untouched);
        QCOMPARE(CharacterStore(path()).load("Tarn").skills[0].curr, 6.0_h);
        QCOMPARE(CharacterStore(path()).history({}).size(), 202);
    }

    void aReadOnlyFolderGetsAClearMessage()
    {
        QFile::setPermissions(path() + "/characters.db",
                              QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther);
        QFile::setPermissions(path(), QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther
                                          | QFile::ExeOther | QFile::ReadGroup | QFile::ExeGroup);
        CharacterStore store(path());
        const Ending ending = waitFor(spawn([&] {
            if ((geteuid() == 0 && setuid(nobody) != 0)
                || !refusal([&] { store.add({.name = "New"}); }).contains("leave to write")
                || !refusal([&] {
                        Files::write(path() + "/skills.json", "");
                    }).contains("is read-only")
                || !refusal([&] {
                        Files::write(path() + "/new/a.csv", "");
                    }).contains("is read-only"))
                throw Error("wrong message");
        }));
        QFile::setPermissions(path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QVERIFY(ending == Ending::Untouched);
    }

    void aDatabaseIsBackedUpBeforeItIsMigrated()
    {
        const Character before = CharacterStore(path()).load("Tarn");
        sql::Database(path() + "/characters.db")
            .execute("DROP INDEX characters_by_game_object; DROP INDEX characters_by_game_name; "
                     "ALTER TABLE characters DROP game_object; ALTER TABLE characters DROP unsent; "
                     "ALTER TABLE characters DROP game_name_key; "
                     "DROP TABLE link_state; DROP TABLE link_versions; DROP TABLE gains; DROP "
                     "TABLE game_facts; DROP TABLE request_messages; DROP TABLE requests; DROP "
                     "TABLE sent_patches; DROP TABLE history_changes; DROP TABLE history; "
                     "PRAGMA user_version = 1");
        QFile::setPermissions(path(), QFile::permissions(path()) | QFile::ReadOther
                                          | QFile::ExeOther | QFile::ReadGroup | QFile::ExeGroup);
        const QFile::Permissions usual = QFile::permissions(path() + "/characters.db");
        QFile::setPermissions(path() + "/characters.db",
                              QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther);
        const Ending ofReader = waitFor(spawn([&] {
            if ((geteuid() == 0 && setuid(nobody) != 0)
                || CharacterStore(path()).load("Tarn") != before)
                throw Error("wrong character");
        }));
        QVERIFY(ofReader == Ending::Untouched);
        QFile::setPermissions(path() + "/characters.db", usual);
        QCOMPARE(CharacterStore(path()).load("Tarn"), before);
        QVERIFY(CharacterStore(path()).history({}).empty());
        const QFileInfoList backups = QDir(path()).entryInfoList({"characters.db.*.backup"});
        QCOMPARE(backups.size(), 1);
        QCOMPARE(sql::Database(backups.first().filePath()).pragma("user_version"), 1);
    }
};

SKILLWRIGHT_TEST(TestDurability)
#include "tst_durability.moc"
