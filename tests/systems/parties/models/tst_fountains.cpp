#include "engine/characters/new_character.h"
#include "engine/design/renaming.h"
#include "models/storage/character_store.h"
#include "systems/parties/engine/party.h"
#include "tests/support/sample.h"

#include <QTemporaryDir>

using namespace skillwright;
using namespace skillwright::testing;

class TestFountains : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void whoeverDrankFromARenamedFountainStillHas()
    {
        const QTemporaryDir folder;
        writeSample(folder.path());
        Rules before;
        before.parts.get<PartyRules>().fountains = {{"Well", 1, 2}};
        Rules after = before;
        after.parts.get<PartyRules>().fountains[0].name = "Spring";
        Character tarn = makeCharacter(sampleContent(), {"ranger"}, "Tarn");
        tarn.parts.get<PartyCharacter>().fountains = before.parts.get<PartyRules>().fountains;
        CharacterStore store(folder.path());
        store.add(tarn);
        const Renaming renaming = renamingBetween(before, after).value();
        QCOMPARE(store.idsRemembering(std::nullopt, renaming.from),
                 std::vector{store.load("Tarn").id});
        follow(tarn, renaming);
        QVERIFY(tarn.parts.get<PartyCharacter>().fountains
                == after.parts.get<PartyRules>().fountains);
    }
};

SKILLWRIGHT_TEST(TestFountains)
#include "tst_fountains.moc"
