#include "models/exchange/help_files.h"
#include "models/storage/character_store.h"
#include "models/storage/output.h"
#include "tests/support/sample.h"

#include <QDir>
#include <QTemporaryDir>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace skillwright;
using namespace skillwright::testing;

class TestOutput : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path(const QString &file) const { return m_folder->filePath(file); }

private Q_SLOTS:
    void init() { writeSample(m_folder.emplace().filePath("game")); }

    void aProjectsOwnFilesAreLeftAlone()
    {
        QFile::link(path("game/skills.json"), path("link.csv"));
        QFile::link(path("game/characters.db"), path("dangling.csv"));
        QFile::link(path("game/classes"), path("folder"));
        for (const char *file :
             {"game/project.json", "game/classes/../items.json", "game/races/new.json",
              "game/characters.db", "game/.gitignore", "game/sample_characters/ira.json",
              "link.csv", "dangling.csv", "folder/ranger.json"})
            VERIFY_REFUSED("one of a project's own files", Output::write(path(file), "lost"));
        const QString sample = path("game/sample_characters/ira.json");
        Output::write(sample, R"({"id": "1-ira"})", "1-ira");
        Output::write(sample, R"({"id": "1-ira", "notes": "Tall"})", "1-ira");
        VERIFY_REFUSED("one of a project's own files", Output::write(sample, "{}", "2-tarn"));
        Output::write(path("game/export/skills.json"), "kept");
        QCOMPARE(Files::read(path("game/export/skills.json")), "kept");
    }

    void noDatabaseIsOverwritten()
    {
        sql::Database(path("any.html")).execute("CREATE TABLE kept (value)");
        VERIFY_REFUSED("belongs to a database", Output::write(path("any.html"), "lost"));
        VERIFY_REFUSED("belongs to a database", Output::write(path("any.html-journal"), "lost"));
        VERIFY_REFUSED("project's own",
                       CharacterStore(path("game")).database().backUp(path("game/races/orc.json")));
    }

    void aPipeIsWrittenToAndStaysAPipe()
    {
        QCOMPARE(mkfifo(qPrintable(path("pipe")), 0600), 0);
        const int reader = open(qPrintable(path("pipe")), O_RDONLY | O_NONBLOCK);
        Output::write(path("pipe"), "through");
        std::string received(7, ' ');
        QCOMPARE(read(reader, received.data(), received.size()), 7);
        close(reader);
        QCOMPARE(received, "through");
        QVERIFY(!QFileInfo(path("pipe")).isFile());
    }

    void playersHearOnlyOfWhatTemplatesGive_data()
    {
        QTest::addColumn<bool>("isMarkdown");
        QTest::newRow("md") << true;
        QTest::newRow("txt") << false;
    }

    void playersHearOnlyOfWhatTemplatesGive()
    {
        QFETCH(const bool, isMarkdown);
        const QString suffix = QTest::currentDataTag();
        const HelpFiles::Options options{isMarkdown ? HelpFiles::Format::Markdown
                                                    : HelpFiles::Format::Text};
        Content content = sampleContent();
        content.skills.put({.id = "smite", .name = "Smite"});
        content.classes.put({.id = "idler", .name = "Idler"});
        HelpFiles::publish(content, path("help"), options);
        const QString skills = qs(Files::read(path("help/skills." + suffix)));
        QVERIFY(skills.contains("Archery") && !skills.contains("Smite"));

        Files::write(path("help/classes/advice." + suffix),
                     isMarkdown ? "# Advice\n" : "Advice\n======\n");
        content.classes.remove("idler");
        QCOMPARE(HelpFiles::publish(content, path("help"), options).removed.size(), 1);
        // Release 1.0 took a template out of the index, and left its file.
        QFile::remove(path("help/index." + suffix));
        content.classes.remove("warrior");
        HelpFiles::publish(content, path("help"), options);
        QCOMPARE(QDir(path("help/classes")).entryList(QDir::Files),
                 (QStringList{"advice." + suffix, "ranger." + suffix}));
    }

    void helpOverwritesNoPageOfStaffsOwn()
    {
        for (const QString page : {"index.txt", "skills.txt", "classes/ranger.txt"}) {
            Files::write(path("help/" + page), "Ranger\n======\n\nOur own words.\n");
            VERIFY_REFUSED("a page of your own", HelpFiles::publish(sampleContent(), path("help"),
                                                                    {HelpFiles::Format::Text}));
            QVERIFY(QFile::remove(path("help/" + page)));
        }
    }

    void anOpenFileIsWrittenWhereItHasGotTo()
    {
        QFile held(path("log.txt"));
        QVERIFY(held.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        held.write("before ");
        Output::write(QString("/dev/fd/%1").arg(held.handle()), "export");
        QCOMPARE(::write(held.handle(), " after", 6), 6);
        QCOMPARE(Files::read(held.fileName()), "before export after");
    }
};

SKILLWRIGHT_TEST(TestOutput)
#include "tst_output.moc"
