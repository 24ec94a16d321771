#include "engine/replays/replay.h"
#include "models/editing/form_model.h"
#include "models/replays/replay_file.h"
#include "systems/battlefield/models/battle_edits.h"
#include "tests/systems/waves/support/defence.h"

#include <QTemporaryDir>
#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

class TestDefenceModels : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init() { writeSample(m_folder.emplace().path()); }

    void aUnitOnAPathIsAWaveAndASmallerMapCutsThePath()
    {
        Content content = defenceSample();
        Scenario scenario = siegeOf(content, {guardAt("B2")}, {waveOf(1, 9)}, {}).scenario;
        QCOMPARE(
            addUnit(scenario, 0, recruitOf(content, scenario, "guard"), squareNamed("C1"), content),
            2);
        QCOMPARE(scenario.sides[1].fighters.at(1).parts.get<WaveFighter>().wave->path, 1);
        resizeMap(scenario, 6, 6);
        QCOMPARE(scenario.parts.get<Siege>().paths[0],
                 (Trail{squareNamed("A1"), squareNamed("F1")}));
    }

    void anyDefenceBattleComesBackWholeFromItsReplay()
    {
        QVERIFY(rc::check([&] {
            const LoggedFight fight = logFight(randomSiege(), {3});
            ReplayFile::write(m_folder->filePath("battle.swreplay"), fight, "Sample");
            const Replay replay = ReplayFile::read(m_folder->filePath("battle.swreplay"));
            RC_ASSERT(replay.fight.log == fight.log && !replay.wasEdited);
            RC_ASSERT(!firstDivergence(fight, logFight(replay.fight.encounter, fight.script)));
        }));
    }

    void aFieldThatCanHaveNoEffectShowsOnlyIfItHasAValue()
    {
        Project project(m_folder->path());
        project.edit("Waves", [](Content &content) {
            content.project.rules.systems = {"upgrades", "waves"};
        });
        FormModel duel(project, {RecordKind::Scenario, "duel"});
        const auto shown = [&] {
            return QList{duel.isShown("/learning"), duel.isShown("/defence"),
                         duel.isShown("/sides/0/fighters/0/wave"),
                         duel.isShown("/sides/1/fighters/0/wave")};
        };
        QCOMPARE(shown(), QList({true, false, false, false}));
        duel.set("/mode", "waves");
        QCOMPARE(shown(), QList({false, true, false, true}));
        duel.set("/learning", true);
        QVERIFY(duel.isShown("/learning"));
    }
};

SKILLWRIGHT_TEST(TestDefenceModels)
#include "tst_defence_models.moc"
