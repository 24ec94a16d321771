#include "engine/characters/new_character.h"
#include "models/editing/named_records.h"
#include "systems/experience/engine/experience_rules.h"
#include "systems/upgrades/engine/upgrades.h"
#include "tests/support/sample.h"

using namespace skillwright;
using namespace skillwright::testing;

class TestNamedRecords : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void whatACharacterNamesIsSavedWithWhatThatNames()
    {
        Content current = sampleContent();
        current.project.rules.stats["luck"] = 10;
        current.project.rules.stats["idea"] = 10;
        current.project.rules.parts.get<ExperienceRules>().categories.push_back(
            {.id = "craft", .stats = {"luck"}});
        current.skills.put({.id = "carve",
                            .name = "Carve",
                            .parts = Parts::of(ExperienceSkill{.category = "craft"})});
        current.classes.update("ranger", [](Template &ranger) {
            ranger.parts.get<UpgradeTemplate>().nodes.push_back({"carve"});
        });
        Character tarn = makeCharacter(sampleContent(), {"ranger"}, "Tarn");
        tarn.parts.get<Career>().points["carve"] = 1;
        const Content saved = withRecordsNamedBy({.newcomers = {tarn}}, sampleContent(), current);
        current.project.rules.stats.erase("idea");
        QCOMPARE(saved, current);
    }
};

SKILLWRIGHT_TEST(TestNamedRecords)
#include "tst_named_records.moc"
