#include "engine/characters/new_character.h"
#include "engine/design/switching.h"
#include "engine/sandbox/sandbox.h"
#include "engine/skills/merge.h"
#include "systems/parties/engine/bonuses.h"
#include "systems/parties/engine/milestones.h"
#include "systems/parties/engine/party.h"
#include "tests/support/fights.h"

using namespace skillwright;
using namespace skillwright::testing;

/// Milestones, fountains and locks. A charm gives 5 health and 3 for locks, and a curse takes 4
/// mana.
class TestMilestones : public QObject
{
    Q_OBJECT

    Content m_content;

    Rules &rules() { return m_content.project.rules; }
    std::pair<int, int> maximaOf(const Character &character)
    {
        const Loadout loadout = Loadout::equip(character.equipment, m_content, {});
        return {
            maximumFrom(termsOf(Maximum::Health, character, loadout, rules(), m_content.skills), 1),
            maximumFrom(termsOf(Maximum::Mana, character, loadout, rules(), m_content.skills), 0)};
    }

private Q_SLOTS:
    void init()
    {
        m_content = sampleWith({milestonesSystem, locksSystem});
        m_content.items.put({.id = "charm",
                             .name = "Charm",
                             .bonus = {.parts = Parts::of(PartyBonus{.health = 5, .locks = 3})}});
        m_content.items.put({.id = "curse",
                             .name = "Curse",
                             .bonus = {.parts = Parts::of(PartyBonus{.mana = -4})}});
        rules().parts.get<PartyRules>().milestones = {
            {"Gate", 1}, {"Ferry", 1}, {"Bell", 2}, {"Abbot", 3}};
        rules().parts.get<PartyRules>().fountains = {{"Font", -3, 8}};
    }

    void aMilestoneLiftsEveryoneAndASecondOfItsRankDoesNothing()
    {
        std::vector<Character> members(2);
        QVERIFY(reachMilestone(members, "Ferry", rules()));
        QCOMPARE(maximaOf(members[1]), std::pair(50 + 8, 30 + 4));
        const std::vector<Character> before = members;
        QVERIFY(!reachMilestone(members, "Gate", rules()) && members == before);
        QVERIFY(reachMilestone(members, "Abbot", rules())
                && !reachMilestone(members, "Bell", rules()));
        QCOMPARE(maximaOf(members[0]), std::pair(50 + 24, 30 + 12));
        VERIFY_REFUSED("Did you mean 'Bell'", reachMilestone(members, "Bel", rules()));
    }

    void fountainsAndItemsRaiseAndLowerTheMaxima()
    {
        Character hero{.name = "Ira", .equipment = {"charm", "charm", "curse"}};
        drinkFrom(hero, "Font", rules());
        QCOMPARE(maximaOf(hero), std::pair(50 - 3 + 5, 30 + 8 - 4));
        VERIFY_REFUSED("has drunk from Font already", drinkFrom(hero, "Font", rules()));

        hero.parts.get<Party>().powerLevel = 2;
        stage(m_content, "'health': 1", "'health': 1");
        m_content.scenarios.update(
            "test", [&](Scenario &test) { test.sides[0].fighters[0] = {.frozen = hero}; });
        const FightLog log = runFight(makeEncounter(m_content, "test", {}), {});
        QCOMPARE(std::pair(log.maxHealth[0], log.pools[0][0]), std::pair(52 + 16, 34 + 8));
        switchOff(rules(), milestonesSystem);
        QCOMPARE(maximaOf(hero), std::pair(50, 30));
    }

    void aLockTakesAFixedValueThatNeverGrowsAndNoLuck()
    {
        m_content.classes.update(
            "ranger", [](Template &ranger) { ranger.stats = {{"locks", 10}, {"disarm", 4}}; });
        const Character ranger = makeCharacter(m_content, {"ranger"}, "Wick");
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Sandbox sandbox(m_content, ranger, {}, seed);
            const auto manages = [&](Obstacle obstacle, int difficulty) {
                return !qs(tackle(sandbox, obstacle, difficulty).front()).contains("too hard");
            };
            QVERIFY(manages(Obstacle::Lock, 10) && !manages(Obstacle::Lock, 11)
                    && !manages(Obstacle::Lock, 11));
            QVERIFY(sandbox.character() == ranger);
            sandbox.take("charm");
            QVERIFY(manages(Obstacle::Lock, 13) && !manages(Obstacle::Lock, 14));
            QVERIFY(manages(Obstacle::Trap, 4) && !manages(Obstacle::Trap, 5));
        }
    }
};

SKILLWRIGHT_TEST(TestMilestones)
#include "tst_milestones.moc"
