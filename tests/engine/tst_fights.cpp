#include "engine/combat/fight.h"
#include "engine/core/text.h"
#include "engine/narration/narration.h"
#include "engine/skills/merge.h"
#include "tests/support/sample.h"

#include "engine/characters/new_character.h"
#include <set>

using namespace skillwright;
using namespace skillwright::testing;

/// A skill of 20 always succeeds and an unknown one never does, so most of these need no luck.
class TestFights : public QObject
{
    Q_OBJECT

    Content m_content;
    Encounter m_encounter;
    Character m_stored;

    /// Each side is given as the inside of its fighters' JSON objects.
    FightLog fight(const std::string &red, const std::string &blue,
                   const std::string &more = "'max_rounds': 1")
    {
        put(m_content, RecordKind::Scenario, "test",
            "{'name': 'Test', " + more + ", 'sides': [{'fighters': [{'name': 'Amos', " + red
                + "}]}, {'fighters': [{'name': 'Tarn', " + blue + "}]}]}");
        m_encounter =
            makeEncounter(m_content, "test", [this](const std::string &) { return m_stored; });
        return runFight(m_encounter, {7});
    }

    template<class Kind = AttackEvent>
    static std::vector<Kind> eventsOf(const FightLog &log, int actor = 0)
    {
        std::vector<Kind> found;
        for (const Event &event : log.events) {
            if (const Kind *what = std::get_if<Kind>(&event.what); what && event.actor == actor)
                found.push_back(*what);
        }
        return found;
    }

    static std::string movesOf(const FightLog &log)
    {
        std::vector<std::string> moves;
        for (const AttackEvent &attack : eventsOf(log))
            moves.push_back(attack.move);
        return joined(moves, " ");
    }

    const std::string m_swordsman = "'skills': {'slashing': 20}, 'equipment': ['sabre']";
    const std::string m_dummy = "'health': 1000";

private Q_SLOTS:
    void init() { m_content = sampleContent(); }

    void aTargetNumberKeepsItsReasons()
    {
        const FightLog log =
            fight("'skills': {'archery': 13.7}, 'equipment': ['bow'], 'modifiers': [{'reason': "
                  "'drunk', 'amount': -3}]",
                  m_dummy, "'max_rounds': 1, 'modifiers': [{'reason': 'sandstorm', 'amount': -2}]");
        const Check hit = eventsOf(log)[0].hit;
        QCOMPARE(hit.target, 7);
        VERIFY_CONTAINS(qs(explain(log.events[0], m_encounter)[0]),
                        "vs 7 (Archery 13, Bow -1, sandstorm -2, drunk -3)");
        QCOMPARE(log.outcome, (FightOutcome{std::nullopt, 1}));
    }

    void damageAddsRankAndBonusAndTakesArmour()
    {
        m_content.project.rules.formulas.damageBonus = "str / 5";
        const DamageRoll damage = *eventsOf(fight("'skills': {'archery': 21}, 'equipment': ['bow']",
                                                  "'equipment': ['jerkin']"))[0]
                                       .damage;
        QCOMPARE(damage.amount, damage.faces.at(0) + 12 + 2 - 5);
        m_content.project.rules.formulas.damageBonus = "0";
        QCOMPARE(eventsOf(fight("'skills': {'slashing': 20}, 'equipment': ['knife']",
                                "'equipment': ['jerkin']"))[0]
                     .damage->amount,
                 0);
    }

    void theFirstDefenceThatAppliesIsUsed()
    {
        setRules(
            m_content,
            R"({'combat': {'defences': [{'skill': 'hide', 'against': ['melee', 'ranged'], 'needs': 'shield'},
                                                       {'skill': 'parry', 'against': ['melee'], 'needs': 'melee_weapon'}]}})");
        const auto against = [&](const std::string &attacker, const std::string &items) {
            return eventsOf(fight(attacker, "'skills': {'hide': 20, 'parry': 20}, 'equipment': ["
                                                + items + "]"))[0];
        };
        QCOMPARE(against(m_swordsman, "'sabre', 'buckler'").defenceSkill, "hide");
        QCOMPARE(against(m_swordsman, "'sabre'").defenceSkill, "parry");
        QVERIFY(!against(m_swordsman, "'sabre'").damage);
        QVERIFY(!against(m_swordsman, "'bow'").defence);
        QVERIFY(!against("'skills': {'archery': 21}, 'equipment': ['bow']", "'sabre'").defence);
    }

    void theLowestInjuryBandCounts()
    {
        setRules(m_content, "{'combat': {'injuries': [{'below_percent': 60, 'modifier': -1}, "
                            "{'below_percent': 40, 'modifier': -3}]}}");
        std::vector<int> targets;
        for (const AttackEvent &attack :
             eventsOf(fight(m_swordsman, "'health': 50", "'max_rounds': 9"), 1))
            targets.push_back(attack.hit.target);
        QCOMPARE(targets, (std::vector{0, 0, -1, -3}));
    }

    void theOffHandFollowsACheck()
    {
        const std::string armed = "'equipment': ['sabre', 'knife'], 'skills': {'slashing': 20";
        QCOMPARE(movesOf(fight(armed + ", 'dual_wield': 20}", m_dummy)), "Sabre Knife");
        const FightLog clumsy = fight(armed + "}", m_dummy);
        QCOMPARE(movesOf(clumsy), "Sabre");
        QVERIFY(!eventsOf<OffHandEvent>(clumsy).at(0).check.succeeded());
        const FightLog two = fight(armed + ", 'dual_wield': 20}", "'health': 10}, {'health': 3");
        QCOMPARE(eventsOf(two).at(1).target, 2);
        QCOMPARE(two.outcome, (FightOutcome{0, 1}));
    }

    void unarmedIsOneOrTwoBlunt()
    {
        std::set<int> amounts;
        for (const AttackEvent &attack :
             eventsOf(fight("'skills': {'unarmed': 20}", m_dummy + ", 'equipment': ['jerkin']",
                            "'max_rounds': 40")))
            amounts.insert(attack.damage->amount);
        QCOMPARE(amounts, (std::set{1, 2}));
    }

    void aSkillAttackWaitsItsRounds()
    {
        const FightLog log = fight("'skills': {'kick': 20}, 'equipment': ['sabre'], 'plan': "
                                   "[{'skill': 'kick', 'from_round': 2}]",
                                   m_dummy, "'max_rounds': 6");
        QCOMPARE(movesOf(log), "Sabre Kick Sabre Sabre Kick Sabre");
        QCOMPARE(eventsOf(log)[1].damage->amount, 7);
    }

    void aSpellRollsPerLevelAndCostsHitOrMiss()
    {
        const std::string caster =
            "'class': 'warrior', 'plan': [{'skill': 'spark', 'power': 2}], 'skills': {'spark': ";
        const AttackEvent cast = eventsOf(fight(caster + "20}", m_dummy))[0];
        QCOMPARE(cast.casting, (Casting{2, 10, "mana", 20}));
        QCOMPARE(cast.damage->amount, cast.damage->faces.at(0) + cast.damage->faces.at(1) + 2);
        QCOMPARE(movesOf(fight(caster + "0.5}", m_dummy, "'max_rounds': 4")),
                 "Spark Spark Spark Unarmed");
        VERIFY_REFUSED(
            "only from 1 to 3",
            fight("'class': 'warrior', 'plan': [{'skill': 'spark', 'power': 4}]", m_dummy));
    }

    void aSpellMayDrawOnAnotherPool()
    {
        m_content.project.rules.combat.pools["grace"] = "wis - 3";
        m_content.skills.update("spark",
                                [](SkillDefinition &skill) { skill.spell->pool = "grace"; });
        QCOMPARE(eventsOf(fight("'skills': {'spark': 9}, 'plan': [{'skill': 'spark'}]", m_dummy))[0]
                     .casting,
                 (Casting{1, 5, "grace", 2}));
    }

    void healingGoesToTheMostHurtAlly()
    {
        const FightLog log =
            fight("'skills': {'mend': 20}, 'plan': [{'skill': 'mend'}]}, {'name': 'Ira'",
                  m_swordsman + ", 'target': 'Ira'", "'max_rounds': 2");
        QCOMPARE(movesOf(log), "Unarmed Mend");
        QCOMPARE(eventsOf(log)[1].target, 1);
        QCOMPARE(eventsOf(log)[1].healthAfter, 50 - 10 + 4);
    }

    void learningTakesEffectInTheFight()
    {
        setRules(m_content, "{'stats': {'str': 10}, 'combat': {'defences': [{'skill': 'parry', "
                            "'against': ['melee']}]}}");
        const FightLog log = fight(
            "'class': 'warrior', 'skills': {'dual_wield': 13.9}, 'equipment': ['sabre', 'knife']",
            m_swordsman + ", " + m_dummy, "'max_rounds': 2, 'learning': true");
        QCOMPARE(eventsOf<Branching>(log), (Branchings{{"dual_wield", "parry"}}));
        QCOMPARE(eventsOf(log, 1)[0].defence->target, 6);
        QCOMPARE(eventsOf<OffHandEvent>(log)[0].check.target, 13);
        QCOMPARE(eventsOf<OffHandEvent>(log)[1].check.target, 14);
    }

    void skillsThatAFormulaNamesAreExercised()
    {
        m_content.project.rules.formulas.toHit = "skill + skills.offense - foe.skills.defense";
        const std::string red = "'skills': {'slashing': 20, 'offense': 5}, 'equipment': ['sabre']";
        const FightLog log =
            fight(red, "'skills': {'defense': 5}", "'max_rounds': 2, 'learning': true");
        QCOMPARE(eventsOf<GainEvent>(log), (std::vector<GainEvent>{{"offense", 5.0_h, 5.1_h}}));
        QCOMPARE(eventsOf<GainEvent>(log, 1), (std::vector<GainEvent>{{"defense", 5.0_h, 5.2_h}}));
        QVERIFY(eventsOf<GainEvent>(fight(red, m_dummy)).empty());
    }

    void timersRunOnTheScenariosClock()
    {
        m_stored = makeCharacter(m_content, {"warrior"}, "Stored");
        m_stored.equipment = {"sabre"};
        m_stored.skills[1].timerEnds = fromIso("2030-01-01T00:00:08");
        const auto roundOfGain = [&](const std::string &more) {
            const FightLog log =
                fight("'character': 'Stored'", m_dummy, "'max_rounds': 5, 'learning': true" + more);
            return std::ranges::find_if(log.events,
                                        [](const Event &event) {
                                            return std::holds_alternative<GainEvent>(event.what);
                                        })
                ->round;
        };
        QCOMPARE(roundOfGain(""), 1);
        QCOMPARE(roundOfGain(", 'start_time': '2030-01-01T00:00:00Z'"), 3);
    }

    void aTargetMayBeAStoredCharacterInAnyCase()
    {
        m_stored.name = "Ira";
        QCOMPARE(eventsOf(fight("'target': 'IRA'", m_dummy + "}, {'character': 'IRA'"))[0].target,
                 2);
    }

    void aSpellThatHasYetToBranchCostsNothing()
    {
        m_content.project.rules.formulas.spellCost = "50 / skill";
        QCOMPARE(movesOf(fight("'skills': {'spark': 0}, 'plan': [{'skill': 'spark'}]", m_dummy)),
                 "Unarmed");
    }

    void initiativeDecidesWhoActsFirst()
    {
        setRules(
            m_content,
            "{'formulas': {'initiative': 'skills.hunt'}, 'combat': {'turn_order': 'initiative'}}");
        QCOMPARE(
            fight(m_swordsman + ", 'health': 1",
                  "'skills': {'slashing': 20, 'hunt': 20}, 'equipment': ['sabre'], 'health': 1")
                .outcome.winner,
            1);
    }

    void blowsAreNarratedFromAnyPointOfView()
    {
        m_content.project.rules.wording.bodyParts = {"forearm"};
        FightLog log = fight(m_swordsman, m_dummy);
        QCOMPARE(narrate(log.events[0], m_encounter, log, 0), "Your slash nicks Tarn's forearm.");
        QCOMPARE(narrate(log.events[0], m_encounter, log, 1), "Amos's slash nicks your forearm.");
        QCOMPARE(narrate(log.events[1], m_encounter, log, 0), "Tarn's blow misses you.");
        log = fight(m_swordsman, "'health': 10");
        QCOMPARE(narrate(log.events[0], m_encounter, log, {}),
                 "Amos's slash mangles Tarn's forearm.");
        QCOMPARE(log.events.at(1), (Event{1, 1, OutEvent()}));
        QCOMPARE(log.events.size(), 2);
    }
};

SKILLWRIGHT_TEST(TestFights)
#include "tst_fights.moc"
