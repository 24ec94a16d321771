#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/combat/fight.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/sandbox/sandbox.h"
#include "engine/skills/character_rules.h"
#include "engine/skills/merge.h"
#include "systems/experience/engine/awarder.h"
#include "systems/experience/engine/belongings.h"
#include "systems/experience/engine/experience_play.h"
#include "systems/experience/engine/levels.h"
#include "tests/support/fights.h"

#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

class TestExperience : public QObject
{
    Q_OBJECT

    Content m_content;

    Rules &rules() { return m_content.project.rules; }
    Sandbox sandbox(const Lineage &lineage, std::uint64_t seed = 1) const
    {
        return {m_content, makeCharacter(m_content, lineage, "Ira"), {}, seed};
    }
    QString problemsOf(const Character &character) const
    {
        QStringList messages;
        for (const Problem &problem : checkCharacter(m_content, character))
            messages << qs(problem.message);
        return messages.join('\n');
    }
    static AttackEvent firstAttack(const FightLog &log)
    {
        return std::get<AttackEvent>(log.events.at(0).what);
    }

private Q_SLOTS:
    void init()
    {
        m_content = sampleContent();
        setRules(
            m_content,
            "{'systems': ['experience'], 'stats': {'str': 10, 'wis': 10, 'int': 10, 'pow': 10}, "
            "'experience': {'levels': [0, 100, 300, 1000], 'categories': [{'id': 'body', 'stats': "
            "['str']}, "
            "{'id': 'mind', 'stats': ['int', 'wis'], 'levels': [0, 10, 5000000000]}, {'id': "
            "'soul', 'stats': ['wis']}]}}");
        for (const auto &[skill, category] :
             {std::pair("slashing", "body"), {"kick", "body"}, {"hunt", "mind"}})
            m_content.skills.update(skill, [category = category](SkillDefinition &each) {
                each.parts.get<ExperienceSkill>().category = category;
            });
        m_content.skills.update("mend", [](SkillDefinition &each) { each.spell->pool = "grace"; });
        m_content.items.put({.id = "snare",
                             .name = "Snare",
                             .parts = Parts::of(ExperienceItem{.tool = Lesson{"hunt"}})});
        for (const std::string skill : {"hunt", "spark", "mend"})
            m_content.items.put({.id = skill + "_scroll",
                                 .name = "Of " + skill,
                                 .parts = Parts::of(ExperienceItem{.scroll = Lesson{skill}})});
        m_content.classes.update("ranger", [](Template &ranger) {
            ranger.parts.get<ExperienceTemplate>().tools = {"snare"};
        });
    }

    void onlyAnAssociatedSkillEarns()
    {
        Sandbox ranger = sandbox({"ranger"});
        ranger.exercise("archery", Outcome::Success);
        earn(ranger, "archery", 50);
        ranger.exercise("kick", Outcome::Failure);
        earn(ranger, "slashing", 50); // which a ranger does not know
        QVERIFY(ranger.character().parts.get<ExperienceCharacter>().experience.empty());
        ranger.exercise("kick", Outcome::Success); // its timer runs, and that does not matter
        QCOMPARE(earn(ranger, "kick", 90).back(), "You are now level 2 in body.");
        QCOMPARE(ranger.character().parts.get<ExperienceCharacter>().experience,
                 (OrderedMap<Points>{{"body", 100}}));
    }

    void allOfItPassesThroughOneFormulaAndMayBeScaled()
    {
        rules().formulas.parts.get<ExperienceFormulaTexts>().experience = "amount * 2 + level";
        Sandbox plain = sandbox({"ranger", "", "elf"});
        plain.exercise("hunt", Outcome::Success);
        earn(plain, "hunt", 3'000'000'000);
        QCOMPARE(plain.character().parts.get<ExperienceCharacter>().experience.valueOr("mind", 0),
                 21 + 6'000'000'002);

        rules().parts.get<ExperienceRules>().scaledByStats = true;
        Sandbox scaled = sandbox({"ranger", "", "elf"});
        scaled.exercise("hunt", Outcome::Success);
        QCOMPARE(scaled.character().parts.get<ExperienceCharacter>().experience.valueOr("mind", 0),
                 26); // 21 * (10 + 15) / 20
    }

    void theSheetHasEachCategoryByItsOwnTable()
    {
        const Character character{
            .parts = Parts::of(ExperienceCharacter{
                .experience = {{"body", 200}, {"mind", 5'000'000'000}, {"gone", 7}}})};
        const std::vector<LevelLine> lines = levelLines(character, rules());
        QCOMPARE(lines.size(), 4U);
        QCOMPARE(lines[0].level, 2);
        QCOMPARE(lines[0].share(), 0.5);
        QCOMPARE(lines[1].level, 3);
        QVERIFY(!lines[1].next);
        QCOMPARE(lines[2].level, 1);
        QCOMPARE(lines[3].amount, 5'000'000'200);
    }

    void aLossIsSharedThenSharedAgain()
    {
        Character character{.parts = Parts::of(ExperienceCharacter{
                                .experience = {{"soul", 100}, {"mind", 2}, {"body", 100}}})};
        // 20 is 8, 6 and 6. Mind pays 2, and the other 4 are 2 each.
        loseExperience(character, 20, rules().parts.get<ExperienceRules>());
        QCOMPARE(character.parts.get<ExperienceCharacter>().experience,
                 (OrderedMap<Points>{{"soul", 92}, {"mind", 0}, {"body", 90}}));
        QVERIFY(rc::check([&] {
            for (const std::string &id : rules().parts.get<ExperienceRules>().ids())
                character.parts.get<ExperienceCharacter>().experience[id] =
                    randomBelow(2) == 0 ? randomBelow(5)
                                        : Points{randomBelow(1000)} << randomBelow(30);
            const Points before = totalExperience(character, rules().parts.get<ExperienceRules>());
            const Points loss = Points{randomBelow(1000)} << randomBelow(30);
            Points paid = 0;
            for (const auto &[id, amount] :
                 loseExperience(character, loss, rules().parts.get<ExperienceRules>()))
                paid += amount;
            RC_ASSERT(paid == std::min(loss, before));
            RC_ASSERT(totalExperience(character, rules().parts.get<ExperienceRules>())
                      == before - paid);
            for (const auto &[id, amount] : character.parts.get<ExperienceCharacter>().experience)
                RC_ASSERT(amount >= 0);
        }));
    }

    void aFlagFromRaceOrClassForbidsAndSaysWhy()
    {
        m_content.races.update("elf",
                               [](Template &elf) { elf.flags = {"no_weapons", "no_armour"}; });
        m_content.classes.update("ranger", [](Template &ranger) { ranger.flags = {"no_weapons"}; });
        VERIFY_REFUSED("Sabre cannot be used: Elf gives the flag no_weapons",
                       sandbox({"warrior", "", "elf"}).take("sabre"));
        VERIFY_REFUSED("Ranger gives the flag no_weapons", sandbox({"ranger"}).take("bow"));
        Character elf = makeCharacter(m_content, {"warrior", "", "elf"}, "Ira");
        elf.equipment = {"jerkin"};
        VERIFY_CONTAINS(problemsOf(elf), "Elf gives the flag no_armour");

        const std::string fighter =
            "'class': 'warrior', 'race': 'elf', 'equipment': ['sabre', 'jerkin', 'buckler']";
        const Loadout loadout = stage(m_content, fighter, swordsman(10, 10)).fighters[0].loadout;
        QVERIFY(!loadout.mainHand);
        QCOMPARE(loadout.inUse.size(), 1U);
        rules().systems.clear();
        QVERIFY(stage(m_content, fighter, swordsman(10, 10)).fighters[0].loadout.mainHand);
    }

    void theClassSuppliesThePortraitUnlessAnotherIsChosen()
    {
        m_content.classes.update("ranger", [](Template &ranger) { ranger.portrait = "hood"; });
        Character character = makeCharacter(m_content, {"ranger"}, "Ira");
        QCOMPARE(portraitOf(character, m_content), "hood");
        character.portrait = "scar";
        QCOMPARE(portraitOf(character, m_content), "scar");
    }

    void levelsGiveWeaponClassDamageAndHealth()
    {
        const std::string veteran =
            "'skills': {'slashing': 18}, 'equipment': ['sabre'], 'levels': {'body': 3, 'soul': 2}";
        const FightLog log = runFight(stage(m_content, veteran, swordsman(0, 100)), {1});
        QCOMPARE(firstAttack(log).hit.target, 18 + 2);
        QCOMPARE(firstAttack(log).damage->amount, 10 + 1);
        QCOMPARE(log.maxHealth[0], 50 + 5 * 2); // 300 and 100 make level 3
        QCOMPARE(
            firstAttack(
                runFight(
                    stage(m_content,
                          "'skills': {'archery': 9}, 'equipment': ['bow'], 'levels': {'body': 4}",
                          swordsman(0, 100)),
                    {1}))
                .hit.target,
            9 - 1);
    }

    void aFightAwardsThroughTheSkillUsedAndALevelCountsAtOnce()
    {
        m_content.skills.update("slashing", [](SkillDefinition &skill) {
            skill.parts.get<ExperienceSkill>().experience = 60;
        });
        const Encounter encounter =
            stage(m_content, swordsman(20, 100), "'health': 30", "'learning': true");
        std::vector<Points> awards;
        std::vector<int> targets;
        for (const Event &event : runFight(encounter, {1}).events) {
            if (const auto *award = event.parts.find<Award>())
                awards.push_back(award->amount);
            if (const auto *attack = std::get_if<AttackEvent>(&event.what);
                attack && event.actor == 0)
                targets.push_back(attack->hit.target);
        }
        QCOMPARE(awards, (std::vector<Points>{60, 60, 60 + 50}));
        QCOMPARE(targets, (std::vector{20, 20, 21}));
    }

    void aSkillInAToolGoesAndComesWithIt()
    {
        Sandbox ranger = sandbox({"ranger"});
        ranger.exercise("hunt", Outcome::Failure);
        QCOMPARE(ranger.drop("snare").back(), "[Hunt can no longer be used]");
        VERIFY_REFUSED("Ira cannot use Hunt without its tool", ranger.check("hunt", 0));
        VERIFY_CONTAINS(problemsOf(ranger.character()), "Hunt is held in a tool");
        ranger.take("snare");
        QCOMPARE(asItActs(ranger.character(), m_content).skills.currOf("hunt"), 4.2_h);

        // A fighter made from templates is an NPC, under the same rules.
        const auto huntOf = [&](const std::string &fighter) {
            return stage(m_content, fighter, swordsman(1, 1))
                .fighters[0]
                .character.skills.currOf("hunt");
        };
        QCOMPARE(huntOf("'class': 'ranger'"), 4.0_h);
        QCOMPARE(huntOf("'class': 'ranger', 'equipment': ['bow']"), 0.0_h);
        QCOMPARE(huntOf("'class': 'warrior', 'equipment': ['snare']"), 4.0_h);
        m_content.races.update("elf", [](Template &elf) {
            elf.skills.append({.skill = "hunt", .values = {5.0_h, 9.0_h}});
        });
        QCOMPARE(huntOf("'class': 'ranger', 'race': 'elf', 'equipment': ['bow']"), 5.0_h);
    }

    void aScrollTeachesForGood()
    {
        Sandbox ranger = sandbox({"ranger"});
        ranger.drop("snare");
        ranger.take("hunt_scroll");
        readScroll(ranger, "hunt_scroll");
        QVERIFY(ranger.character().equipment.empty());
        QVERIFY(!lacksTool(ranger.character(), "hunt", m_content));
        VERIFY_REFUSED("knows Hunt already", readScroll(ranger, "hunt_scroll"));
    }

    void intelligenceLearnsSpellsAndWisdomPrayers()
    {
        rules().stats["int"] = 4;
        rules().stats["wis"] = 16;
        std::map<std::string, int> learned;
        for (int seed = 0; seed < 400; ++seed) {
            Sandbox ranger = sandbox({"ranger"}, seed);
            for (const std::string skill : {"spark", "mend"}) {
                readScroll(ranger, skill + "_scroll");
                learned[skill] += ranger.character().skills.find(skill) ? 1 : 0;
            }
        }
        // 20% and 80%, within four standard deviations.
        QVERIFY(std::abs(learned["spark"] - 80) < 32);
        QVERIFY(std::abs(learned["mend"] - 320) < 32);
    }

    void powerSizesManaAndGraceWhichPayApart()
    {
        Rules fresh;
        startExperience(fresh);
        rules().formulas.mana = fresh.formulas.mana;
        rules().stats["pow"] = 7;
        const FightLog log =
            runFight(stage(m_content, swordsman(20, 50),
                           "'health': 50, 'skills': {'mend': 20}, 'plan': [{'skill': 'mend'}]"),
                     {1});
        QCOMPARE(log.pools[1], (std::vector{21, 21}));
        QCOMPARE(std::get<AttackEvent>(log.events.at(1).what).casting,
                 (Casting{1, 5, "grace", 16}));
    }

    void aStatThatMakesWayForASystemLeavesItsFormulasAlone()
    {
        m_content = sampleContent();
        setRules(m_content, "{'stats': {'level': 1}, 'formulas': {'health': '10 * level'}}");
        renameStats(m_content, {{"grade", 1}});
        QCOMPARE(m_content.rules().formulas.health, "10 * grade");
        QCOMPARE(m_content.rules().formulas.parts.get<ExperienceFormulaTexts>().weaponClass,
                 "level - 1");
    }

    void aCategoryIsRenamedAndKeepsItsExperience()
    {
        m_content = sampleContent();
        setRules(m_content, "{'systems': ['experience'], 'stats': {'str': 10}, 'formulas': "
                            "{'health': 'level.war + str'}, 'experience': {'categories': "
                            "[{'id': 'war', 'stats': ['str']}]}}");
        m_content.skills.update("archery", [](SkillDefinition &skill) {
            skill.parts.get<ExperienceSkill>().category = "war";
        });
        m_content.scenarios.update("duel", [](Scenario &duel) {
            duel.sides[0].fighters[0].parts.get<ExperienceFighter>().levels["war"] = 3;
        });
        const Rules before = m_content.rules();
        m_content.project.rules.parts.get<ExperienceRules>().categories[0].id = "str";
        const Renaming renaming = renamingBetween(before, m_content.rules()).value();
        follow(m_content, renaming, true);
        QCOMPARE(m_content.rules().formulas.health, "level.str + str");
        QCOMPARE(m_content.skills.find("archery")->parts.get<ExperienceSkill>().category, "str");
        QCOMPARE(m_content.scenarios.find("duel")
                     ->sides[0]
                     .fighters[0]
                     .parts.get<ExperienceFighter>()
                     .levels.valueOr("str", 0),
                 3);
        QVERIFY(m_content.project.game.statNames.empty());
        Character veteran{.stats = {{"war", 1}},
                          .parts = Parts::of(ExperienceCharacter{.experience = {{"war", 900}}})};
        follow(veteran, renaming);
        QCOMPARE(veteran.parts.get<ExperienceCharacter>().experience.valueOr("str", 0), 900);
        QVERIFY(veteran.stats.contains("war"));
    }

    void faultsAreNamedAndSwitchingOnMakesNone()
    {
        rules().parts.get<ExperienceRules>().categories[1].levels = {0, 9, 9};
        VERIFY_REFUSED("Level 3 starts at 9", requireUsable(m_content, {}));
        m_content = sampleContent();
        rules().formulas.toHit = "skill + level";
        VERIFY_REFUSED("no stat or variable 'level'", requireUsable(m_content, {}));
        startExperience(rules());
        QVERIFY(checkProject(m_content).empty());
    }
};

SKILLWRIGHT_TEST(TestExperience)
#include "tst_experience.moc"
