#include "engine/combat/fight.h"
#include "engine/narration/narration.h"
#include "engine/odds/odds.h"
#include "systems/experience/engine/experience_rules.h"
#include "systems/sequences/engine/design/from_rounds.h"
#include "tests/support/fights.h"

using namespace skillwright;
using namespace skillwright::testing;

class TestLevelsInSequences : public QObject
{
    Q_OBJECT

    Content m_content;

private Q_SLOTS:
    void init()
    {
        m_content = sampleContent();
        setRules(m_content,
                 "{'systems': ['experience'], 'stats': {'str': 10, 'wis': 10, 'int': 10, 'pow': "
                 "10}, 'experience': {'levels': [0, 100], 'categories': [{'id': 'body', 'stats': "
                 "['str']}]}}");
        m_content.skills.update("slashing", [](SkillDefinition &skill) {
            skill.parts.get<ExperienceSkill>().category = "body";
        });
    }

    void todaysRulesKeepWhatLevelsAdd()
    {
        m_content.project.rules.formulas.parts.get<ExperienceFormulaTexts>().weaponClass = "5";
        sequences::startFromRounds(m_content);
        const Encounter encounter = stage(m_content, swordsman(4, 10), swordsman(20, 10));
        // The foe never misses, so all hangs on one roll of 4 + 5 or less.
        QCOMPARE(findOdds(encounter).win[0].value, 9.0 / 20);
    }

    void aFoeWhoFallsGivesItsWorth()
    {
        sequences::startFromRounds(m_content);
        const LoggedFight fight =
            logFight(stage(m_content, swordsman(20, 10), swordsman(1, 10), "'learning': true"), {});
        VERIFY_CONTAINS(qs(transcript(fight, {})), "Slashing gives 50 experience");
    }
};

SKILLWRIGHT_TEST(TestLevelsInSequences)
#include "tst_levels_in_sequences.moc"
