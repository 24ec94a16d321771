#include "engine/checks/checks.h"
#include "engine/combat/fight.h"
#include "engine/records/codec.h"
#include "engine/records/project_files.h"
#include "engine/skills/unsent.h"
#include "models/link/link_cache.h"
#include "models/proposals/proposal_folder.h"
#include "models/requests/request_desk.h"
#include "models/storage/character_store.h"
#include "models/storage/files.h"
#include "models/storage/project_folder.h"
#include "models/storage/reading_tables.h"
#include "tests/support/sample.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

using namespace skillwright;
using namespace skillwright::testing;

/// Each folder in released/ is a project as some release left it, with its database, and with what
/// that release exported of each character in exported/. None of them is ever rewritten.
class TestReleased : public QObject
{
    Q_OBJECT

    /// A later release may add to a record, but each value that it had must still be there.
    static void verifyHoldsAllOf(const Json &now, Json released, const QString &place)
    {
        released.erase("format");
        const Json values = released.flatten();
        for (const auto &[path, value] : values.items()) {
            const Json::json_pointer pointer(path);
            const bool isKept = value.is_null() || (now.contains(pointer) && now[pointer] == value);
            QVERIFY2(isKept, qPrintable(place + " lost " + qs(path)));
        }
    }
    static QStringList filesIn(const QDir &folder)
    {
        QStringList files;
        for (QDirIterator each(folder.path(), QDir::Files, QDirIterator::Subdirectories);
             each.hasNext();)
            files << folder.relativeFilePath(each.next());
        return files;
    }

    static void copyInto(const QTemporaryDir &copy, const QString &source)
    {
        for (const QString &file : filesIn(source))
            Files::apply({{copy.filePath(file), Files::read(source + '/' + file)}});
    }

private Q_SLOTS:
    void whatWasLeftWaitingCanStillBeFinished()
    {
        const QTemporaryDir copy;
        copyInto(copy, ":/released/1.1-desert");
        const Content content = ProjectFolder(copy.path()).content();
        const auto maxIn = [](const SkillTree &tree, const char *skill) {
            return tree[tree.positionOf(skill)].values.max.whole();
        };

        const ProposalFolder proposals(copy.path());
        const Proposal::Applied applied =
            proposals.all().value(proposals.idOf("A weaker parry")).appliedTo(content);
        QCOMPARE(maxIn(applied.content.classes.find("warrior")->skills, "parry"), 14);

        CharacterStore store(copy.path());
        QVERIFY(hasUnsentChanges(store.load("Amos")));
        const auto desk = RequestDesk::of(content, store, {});
        QCOMPARE(desk->get(1).status, PlayersRequest::Status::Approved);
        QCOMPARE(desk->get(2).messages.at(0).text, "It fits the story");
        desk->approve(desk->get(2), {});
        QCOMPARE(maxIn(store.load("Vesk").skills, "sneak"), 19);
    }

    void whatTheLinkHadReadIsStillKnown()
    {
        const QTemporaryDir copy;
        copyInto(copy, ":/released/1.1-live");
        CharacterStore store(copy.path());
        const Character amos = store.load("Amos");
        QCOMPARE(amos.game->equipment, std::vector<std::string>{"bone_sabre"});
        QVERIFY(!hasUnsentChanges(amos));
        QVERIFY(hasUnsentChanges(store.load("Korga")));
        for (const CharacterSummary &each : store.list())
            QCOMPARE(each.isOutOfPlay(), each.name == "Tarn");

        const HistoryEntry sent =
            store.history({.characterId = amos.id, .scope = HistoryQuery::Scope::Work}).at(0);
        QCOMPARE(sent.signature.author, "Dev");
        QCOMPARE(sent.signature.reason, "A reward");

        std::vector<PlayersGain> gains;
        store.database().read([&](sql::Database &database) {
            gains = tables::readGains(database, {}, amos.id)[amos.id];
        });
        QCOMPARE(gains.size(), 1);
        QCOMPARE(gains[0].skill, "hunt");
        QCOMPARE(gains[0].after, 5.2_h);

        LinkCache cache(store.database(), {});
        QVERIFY(cache.lastLedgerEntryOf(*amos.game->object) > 0);
        QVERIFY_THROWS_EXCEPTION(Error, cache.requireOwn({.id = "another"}));
    }

    void itOpensWhole_data()
    {
        QTest::addColumn<QString>("source");
        const QFileInfoList projects = QDir(":/released").entryInfoList();
        QVERIFY(!projects.isEmpty());
        for (const QFileInfo &project : projects)
            QTest::newRow(qPrintable(project.fileName())) << project.filePath();
    }

    void itOpensWhole()
    {
        QFETCH(const QString, source);
        const QTemporaryDir copy;
        copyInto(copy, source);
        const Content content = ProjectFolder(copy.path()).content();
        for (const Problem &problem : checkProject(content))
            QVERIFY2(problem.severity != Severity::Error, problem.text().c_str());

        CharacterStore store(copy.path());
        size_t characters = 0;
        for (const QString &file : filesIn(source)) {
            const std::optional<RecordKey> key = keyOfFile(file.toStdString());
            if (!key && !file.startsWith("exported/"))
                continue;
            const Json released = parseJson(Files::read(source + '/' + file));
            if (!key) {
                const Character stored = store.load(qs(released["id"].get<std::string>()));
                verifyHoldsAllOf(characterToJson(stored, Detail::Complete), released, file);
                QVERIFY(CharacterStore::readFile(copy.filePath(file)) == stored);
                ++characters;
            } else if (sharesFile(key->kind)) {
                for (const Json &record : released.front())
                    verifyHoldsAllOf(
                        recordToJson(content, {key->kind, record["id"]}, Detail::Complete), record,
                        file);
            } else {
                verifyHoldsAllOf(recordToJson(content, *key, Detail::Complete), released, file);
            }
        }
        QCOMPARE(store.list().size(), characters);

        // Its history still leads back, change by change, to each character's creation.
        const std::vector<HistoryEntry> history = store.history({});
        QVERIFY(history.size() > characters);
        for (std::int64_t number = history.front().number; number > 0; --number) {
            // The game's own entries tell again of what a reading brought.
            if (store.history({.number = number}).at(0).signature.kind > EntryKind::Reading)
                continue;
            const Reversal reversal = store.reversalOf(number);
            QVERIFY(reversal.overwritten.empty() && !reversal.revisions.empty());
            store.commit(reversal.revisions, {});
        }
        for (const CharacterSummary &each : store.list())
            QVERIFY(each.isDeleted);
    }
};

SKILLWRIGHT_TEST(TestReleased)
#include "tst_released.moc"
