#include "models/storage/character_store.h"
#include "models/storage/database_location.h"
#include "models/storage/files.h"
#include "models/storage/project_folder.h"
#include "tests/support/sample.h"

#include <QSettings>
#include <QTemporaryDir>
#include <QUrl>

using namespace skillwright;
using namespace skillwright::testing;

/// Which database opens, and going back to a backup of it.
class TestDatabase : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path(const QString &file = "game") const { return m_folder->filePath(file); }
    QString names(const QString &project = "game") const
    {
        QStringList found;
        for (const CharacterSummary &each : CharacterStore(path(project)).list())
            found << qs(each.name);
        return found.join(' ');
    }
    void add(const char *name) const { CharacterStore(path()).add({.name = name}); }
    void moveTo(const QString &file) const
    {
        CharacterStore(path()).database().relocate(path(file),
                                                   CharacterDatabase::IfMissing::Create);
    }
    QString backUp() const { return CharacterStore(path()).database().backUp(); }
    QString restore(const QString &file) const
    {
        return CharacterStore(path()).database().restore(file);
    }

private Q_SLOTS:
    void init() { writeSample(m_folder.emplace().filePath("game")); }

    void theLocationGoesWithTheFolder_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("outside") << "team.db";
        QTest::newRow("inside") << "game/live.db";
    }

    void theLocationGoesWithTheFolder()
    {
        QFETCH(const QString, file);
        moveTo(file);
        add("Tarn");
        QVERIFY(QDir().rename(path(), path("renamed")));
        QCOMPARE(names("renamed"), "Tarn");
        QVERIFY(!QFile::exists(path("renamed/characters.db")));
        QCOMPARE(qs(Files::read(path("renamed/.gitignore"))).contains("\nlive.db*\n"),
                 file.contains('/'));
        writeSample(path());
        QCOMPARE(names(), "");
    }

    void aLocationThatTheFirstReleaseSetIsKeptToo()
    {
        add("Tarn");
        QFile::rename(path("game/characters.db"), path("team.db"));
        QSettings().setValue("databases/" + QUrl::toPercentEncoding(QDir(path()).canonicalPath()),
                             path("team.db"));
        QCOMPARE(names(), "Tarn");
        QDir().rename(path(), path("renamed"));
        QCOMPARE(names("renamed"), "Tarn");
    }

    void aDatabaseThatIsNotThereIsNotMadeAfresh()
    {
        VERIFY_REFUSED("There is no database at",
                       CharacterStore(path()).database().relocate(path("taem.db")));
        sql::Database(path("other.db")).execute("CREATE TABLE theirs (value)");
        VERIFY_REFUSED("not a Skillwright database", moveTo("other.db"));
        QCOMPARE(DatabaseLocation::of(path()), path("game/characters.db"));

        QFile::link(path("unmounted.db"), path("game/characters.db"));
        VERIFY_REFUSED("unmounted.db, is not there", names());
        VERIFY_REFUSED("is not there", add("Tarn"));
        QVERIFY(!QFile::exists(path("taem.db")) && !QFile::exists(path("unmounted.db")));
    }

    void aFolderThatHasGoneIsNotMadeAgain()
    {
        ProjectFolder folder(path());
        CharacterStore store(path());
        Content content = folder.content();
        content.races.put({.id = "orc", .name = "Orc"});
        QDir().rename(path(), path("renamed"));
        VERIFY_REFUSED("no longer at", folder.save(content));
        VERIFY_REFUSED("is not there", store.add({.name = "Tarn"}));
        QVERIFY(!QFile::exists(path()));
    }

    void gitPassesOverTheDatabaseOfAProjectMadeByHand()
    {
        Files::write(path("game/.gitignore"), "*.tmp");
        add("Tarn");
        add("Ira");
        const QStringList rules = qs(Files::read(path("game/.gitignore"))).split('\n');
        QVERIFY(rules.contains("*.tmp"));
        QCOMPARE(rules.count("characters.db*"), 1);
    }

    void aRestoreCanBeTakenBackAndOtherEditorsFollow()
    {
        add("Tarn");
        const QString backup = backUp();
        add("Ira");
        CharacterStore other(path());
        other.database().changedOutside();
        const QString kept = restore(backup);
        QVERIFY(other.database().changedOutside());
        QCOMPARE(other.list().size(), 1U);
        restore(kept);
        QCOMPARE(names(), "Ira Tarn");
    }

    void aCrashsJournalIsNotPlayedOnToTheBackup_data()
    {
        QTest::addColumn<QString>("fate");
        for (const char *fate : {"whole", "damaged", "deleted"})
            QTest::newRow(fate) << fate;
    }

    void aCrashsJournalIsNotPlayedOnToTheBackup()
    {
        QFETCH(const QString, fate);
        const QString file = path("game/characters.db");
        add("Tarn");
        const QString backup = backUp();
        add("Ira");
        // The files as a kill would leave them, in the middle of a write that has reached the disk.
        std::string torn;
        std::string journal;
        {
            sql::Database database(file);
            database.execute("PRAGMA cache_size = 1; BEGIN; UPDATE characters SET name = 'Torn';"
                             "UPDATE character_details SET details = zeroblob(500000)");
            torn = Files::read(file);
            journal = Files::read(file + "-journal");
        }
        Files::write(file, fate == "damaged" ? std::string(torn.size(), 'x') : torn);
        Files::write(file + "-journal", journal);
        if (fate == "deleted")
            QFile::remove(file);
        QCOMPARE(restore(backup).isEmpty(), fate == "deleted");
        QCOMPARE(names(), "Tarn");
        sql::Database(file).requireSound();
    }

    void whatIsNoSoundBackupChangesNothing()
    {
        add("Tarn");
        const QString backup = backUp();
        QFile::resize(backup, QFileInfo(backup).size() / 2);
        VERIFY_REFUSED("damaged", restore(backup));
        VERIFY_REFUSED("is not a backup", restore(path("game/skills.json")));
        VERIFY_REFUSED("the database itself", restore(path("game/characters.db")));
        QCOMPARE(names(), "Tarn");
    }

    void gitStillSeesTheContentBesideAShortName()
    {
        moveTo("game/s");
        add("Tarn");
        const QStringList rules = qs(Files::read(path("game/.gitignore"))).split('\n');
        QCOMPARE(rules.count("/s"), 1);
        QVERIFY(!rules.contains("s*"));
    }

    void aNewcomerStaysWithTheDatabaseThatTheFolderIsUsedWith()
    {
        add("Tarn");
        QFile::rename(path("game/characters.db"), path("team.db"));
        QSettings(path("game/characters.db.location"), QSettings::IniFormat)
            .setValue("another", path("team.db"));
        QCOMPARE(names(), "Tarn");
        Files::write(path("game/characters.db"), "");
        QCOMPARE(names(), "Tarn");
    }

    void anUpgradeThatFailsLeavesNoCopy()
    {
        add("Tarn");
        // It has the later format's table already, so the upgrade cannot be made.
        sql::Database(path("game/characters.db")).execute("PRAGMA user_version = 3");
        VERIFY_REFUSED("sent_patches", names());
        QCOMPARE(QDir(path()).entryList({"*.backup"}), QStringList());
    }
};

SKILLWRIGHT_TEST(TestDatabase)
#include "tst_database.moc"
