#include "engine/core/lists.h"
#include "engine/narration/narration.h"
#include "engine/replays/replay.h"
#include "models/exchange/fight_reports.h"
#include "models/exchange/roll_list.h"
#include "models/replays/replay_file.h"
#include "tests/systems/speed/support/speed.h"

#include <QTemporaryDir>
#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

class TestSpeedReplays : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aFightComesBackWithItsChoicesAndFromACopiedLog()
    {
        const QTemporaryDir folder;
        QVERIFY(rc::check([&] {
            const Encounter encounter = randomSpeedEncounter();
            const LoggedFight fight = logFight(encounter, randomScript(encounter));
            ReplayFile::write(folder.filePath("fight"), fight, "Sample");
            const LoggedFight read = ReplayFile::read(folder.filePath("fight")).fight;
            RC_ASSERT(read.log == fight.log && read.script == fight.script);
            RC_ASSERT(!firstDivergence(read, logFight(read.encounter, read.script)));
            RC_PRE(!fight.log.rolls.empty());
            const TypedFight copied = RollList::rebuild(
                encounter, {.seed = 99, .interventions = fight.script.interventions},
                qs(transcript(fight, {})));
            RC_ASSERT(copied.spare == 0 && !copied.next);
            RC_ASSERT(!turningPoint(fight, logFight(encounter, copied.script)));
        }));
    }
};

SKILLWRIGHT_TEST(TestSpeedReplays)
#include "tst_speed_replays.moc"
