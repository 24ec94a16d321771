#include "models/history/changes.h"
#include "models/storage/character_store.h"
#include "models/storage/project_folder.h"
#include "systems/parties/engine/party.h"
#include "systems/parties/models/stored_party.h"
#include "tests/support/sample.h"

#include <QTemporaryDir>

using namespace skillwright;
using namespace skillwright::testing;

class TestStoredParty : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aMilestoneIsOneEntryInTheHistoryAndCanBeReverted()
    {
        const QTemporaryDir folder;
        ProjectFolder::copyExample("tactics", folder.path());
        const Content content = ProjectFolder(folder.path()).content();
        CharacterStore store(folder.path());
        const auto party = [&] { return StoredParty(store, " the lantern company"); };
        QVERIFY(party().reach("Open the Gatehouse", content.rules()).empty());

        store.commit(party().reach("Lay the Abbot to Rest", content.rules()), {"The abbot"});
        const HistoryEntry entry = store.history({.most = 1}).at(0);
        QCOMPARE(entry.characterCount, 4);
        VERIFY_CONTAINS(ChangeWords(content).summary(entry.changes),
                        "level 1 \u2192 The Lantern Company, at power level 3");
        // Berrin has 3 times a con of 13, and has drunk from a fountain of 4.
        QCOMPARE(party().memberTable(content).rows.at(0).at(2), QString::number(39 + 4 + 3 * 8));

        // It is taken back from whoever is in the party by then.
        store.commit(party().join(store, {store.load("Maud")}), {});
        store.commit(StoredParty(store, "Night Watch").join(store, {store.load("Wick")}), {});
        store.commit(store.reversalOf(entry.number).revisions, {});
        QCOMPARE(store.load("Maud").parts.get<Party>().powerLevel, 1);
        QCOMPARE(store.load("Wick").parts.get<Party>(), (Party{"Night Watch"}));
        store.commit(party().join(store, {store.load("Wick")}), {});
        QCOMPARE(
            StoredParty::drink(party().members(), "The Pilgrims' Spring", content.rules()).size(),
            4U);
        store.commit(party().leave(party().members()), {});
        QVERIFY(StoredParty::names(store).isEmpty());
    }
};

SKILLWRIGHT_TEST(TestStoredParty)
#include "tst_stored_party.moc"
