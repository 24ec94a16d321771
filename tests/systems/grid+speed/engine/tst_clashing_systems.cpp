#include "engine/checks/checks.h"
#include "engine/design/switching.h"
#include "systems/grid/engine/grid_rules.h"
#include "systems/speed/engine/speed_rules.h"
#include "tests/support/sample.h"

using namespace skillwright;
using namespace skillwright::testing;

class TestClashingSystems : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theGridAndSpeedCombatSwitchEachOtherOff()
    {
        Content content = sampleWith({luckSystem});
        Rules &rules = content.project.rules;
        switchOn(rules, fatigueSystem);
        QVERIFY(!rules.has(gridSystem) && !rules.has(luckSystem));
        QCOMPARE(rules.combat.mode, roundsMode);
        rules.systems.emplace_back("grid");
        QCOMPARE(checkProject(content).at(0).severity, Severity::Error);
    }
};

SKILLWRIGHT_TEST(TestClashingSystems)
#include "tst_clashing_systems.moc"
