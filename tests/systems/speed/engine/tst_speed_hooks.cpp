#include "engine/batches/search.h"
#include "engine/characters/new_character.h"
#include "engine/content/fight_script.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/design/switching.h"
#include "engine/narration/narration.h"
#include "engine/sandbox/sandbox.h"
#include "engine/skills/merge.h"
#include "systems/speed/engine/fate_play.h"
#include "systems/speed/engine/speed_events.h"
#include "systems/speed/engine/vitals.h"
#include "tests/systems/speed/support/speed.h"

#include <cmath>

using namespace skillwright;
using namespace skillwright::testing;

/// Criticals, aptitude, saves, ailments and fate, in plain rounds. No critical comes by chance
/// unless a test asks for that.
class TestSpeedHooks : public QObject
{
    Q_OBJECT

    using Effect = CriticalEffect;

    Content m_content;
    const std::string m_caster =
        "'class': 'warrior', 'skills': {'spark': 20}, 'plan': [{'skill': 'spark', 'power': 2}]";

    Rules &rules() { return m_content.project.rules; }
    Encounter duel(const std::string &red, const std::string &blue, int rounds = 1)
    {
        return stage(m_content, red, blue, format("'max_rounds': {}", rounds));
    }
    static std::string lucky(const std::string &fighter) { return fighter + ", 'fate_points': 1"; }
    static FightScript spending(int fighter, FateUse use, int step = 0)
    {
        return {.interventions = {{step, fighter, Parts::of(SpeedIntervention{use})}}};
    }
    /// Amos's first attack rolls that face, and is critical with that effect.
    FightScript critical(int face, Effect effect)
    {
        rules().parts.get<CriticalRules>().percent = 1;
        (isFailure(effect) ? rules().parts.get<CriticalRules>().failures
                           : rules().parts.get<CriticalRules>().hits) = {{effect}};
        FightScript script;
        script.force({{0, 1}, Purpose::Hit}, face);
        script.force({{0, 1}, criticalPurpose}, 1);
        for (const ActionKey other : {ActionKey{1, 1}, {0, 2}, {1, 2}})
            script.force({other, criticalPurpose}, 100);
        return script;
    }
    void changeSabre(const std::function<void(Weapon &)> &change)
    {
        m_content.items.update("sabre", [&](Item &item) { change(*item.weapon); });
    }

private Q_SLOTS:
    void init()
    {
        m_content = sampleWith({fateSystem, ailmentsSystem, savesSystem, aptitudeSystem});
        rules().parts.get<CriticalRules>().percent = 0;
        rules().combat.defences = {{"parry"}};
    }

    void theChanceIsTwoPercentForEachTwentiethOfTheDie()
    {
        rules().parts.get<CriticalRules>().percent = 2;
        const auto chance = [&](int die, int target, int face) {
            rules().die = die;
            const Critical rolled =
                firstAttack(duel(swordsman(target, 50), dummy), {.forced = {{{{0, 1}}, face}}})
                    .parts.get<SpeedBlow>()
                    .critical.value_or(Critical{.sides = 1});
            return 100.0 * rolled.chance / rolled.sides;
        };
        QCOMPARE(chance(20, 12, 12), 0.0);
        QCOMPARE(chance(20, 12, 11), 2.0);
        QCOMPARE(chance(20, 12, 2), 20.0);
        QCOMPARE(chance(20, 12, 19), 14.0);
        QCOMPARE(chance(100, 60, 59), 0.4);
        QCOMPARE(chance(100, 60, 10), 20.0);
    }

    void theRateFollowsTheMarginAndEffectsTheirWeights()
    {
        rules().parts.get<CriticalRules>() = {
            .hits = {{Effect::IgnoreDodge, 3}, {Effect::Stun, 0}, {Effect::IgnoreArmour, 1}},
            .failures = {{Effect::DamageWeapon}}};
        const std::string untouched = "'health': 1000000, 'equipment': ['knife']";
        std::map<int, std::pair<double, double>> byRoll;
        std::map<Effect, double> effects;
        for (const Event &event :
             attacksBy(runFight(duel(swordsman(10, 50), untouched, 40'000), {3}), 0)) {
            const AttackEvent &attack = attackIn(event);
            ++byRoll[attack.hit.roll].second;
            if (attack.parts.get<SpeedBlow>().critical
                && attack.parts.get<SpeedBlow>().critical->effect) {
                ++byRoll[attack.hit.roll].first;
                ++effects[*attack.parts.get<SpeedBlow>().critical->effect];
                QCOMPARE(isFailure(*attack.parts.get<SpeedBlow>().critical->effect),
                         attack.hit.roll > 10);
            }
        }
        QCOMPARE(byRoll.size(), 20U);
        for (const auto &[roll, counts] : byRoll) {
            const double expected = 0.02 * std::abs(roll - 10);
            QVERIFY(std::abs(counts.first / counts.second - expected)
                    <= 4 * std::sqrt(expected / counts.second));
        }
        QCOMPARE(effects[Effect::Stun], 0.0);
        QVERIFY(std::abs(effects[Effect::IgnoreDodge] / effects[Effect::IgnoreArmour] - 3) < 0.5);
    }

    void eachCriticalHitDoesWhatItSays()
    {
        const auto damage = [&](Effect effect, const std::string &foe) {
            const FightScript script = critical(1, effect);
            return firstAttack(duel(swordsman(12, 50), foe), script)
                .damage.value_or(DamageRoll())
                .amount;
        };
        const std::string armoured = dummy + ", 'equipment': ['jerkin']";
        const std::string nimble = dummy + ", 'skills': {'parry': 20}";
        QCOMPARE(damage(Effect::IgnoreDodge, nimble), 10);
        QCOMPARE(damage(Effect::BonusDamage, nimble), 0);
        QCOMPARE(damage(Effect::IgnoreDodge, armoured), 8);
        QCOMPARE(damage(Effect::IgnoreArmour, armoured), 10);
        QCOMPARE(damage(Effect::BonusDamage, armoured), 15 - 2);
        changeSabre([](Weapon &sabre) { sabre.damage = "9d100+1"; });
        QCOMPARE(damage(Effect::MaximumDamage, armoured), 901 - 2);
    }

    void aCriticalHitCanStunOrKnockOut()
    {
        FightScript script = critical(1, Effect::Stun);
        QCOMPARE(attacksBy(runFight(duel(swordsman(12, 50), dummy, 2), script), 1).at(0).round, 2);
        script = critical(1, Effect::KnockOut);
        QCOMPARE(runFight(duel(swordsman(12, 50), dummy, 2), script).outcome, (FightOutcome{0, 1}));
    }

    void aCriticalFailureHurtsTheAttackerOrItsWeapon()
    {
        rules().parts.get<CriticalRules>().selfDamage = "7";
        FightScript script = critical(20, Effect::HurtAttacker);
        QCOMPARE(
            notesOf(runFight(duel(swordsman(12, 50), dummy), script), SpeedEventKind::HurtsSelf)
                .at(0)
                .parts.get<SpeedStamp>()
                .after.health,
            43);
        QCOMPARE(runFight(duel(swordsman(12, 7), dummy), script).outcome.winner, 1);
        script = critical(20, Effect::DamageWeapon);
        script.force({{0, 2}}, 12);
        QCOMPARE(attackIn(attacksBy(runFight(duel(swordsman(12, 50), dummy, 2), script), 0).at(1))
                     .damage->amount,
                 9);
        QCOMPARE(firstAttack(duel(dummy, dummy), script).parts.get<SpeedBlow>().critical->effect,
                 Effect::HurtAttacker); // no weapon
    }

    void allFourAptitudesScaleTheDamage()
    {
        const auto damage = [&](int weapon, int own, int place, int foe) {
            changeSabre([&](Weapon &sabre) {
                sabre.damage = "100";
                sabre.parts.get<AttackTraits>().aptitude = weapon;
            });
            return firstAttack(
                       stage(m_content,
                             swordsman(20, 50) + format(", 'stats': {{'aptitude': {}}}", own),
                             dummy + format(", 'stats': {{'aptitude': {}}}", foe),
                             format("'aptitude': {}", place)))
                .damage->amount;
        };
        QCOMPARE(damage(0, 100, 100, 100), 100);
        QCOMPARE(damage(100, 100, 100, 100), 200);
        QCOMPARE(damage(-100, 100, 100, 100), 0);
        QCOMPARE(damage(60, 50, 0, 0), 110);
        QCOMPARE(damage(60, 0, -100, 0), 80);
        QCOMPARE(damage(-60, 0, 0, -25), 105);
        rules().stats["aptitude"] = 250; // templates can add up to more than the scale has
        QCOMPARE(firstAttack(duel(swordsman(20, 50), dummy)).damage->amount, 100 - 60 * 200 / 300);
    }

    void aSaveHalvesASpellAndStopsItsAilments()
    {
        m_content.skills.update("spark", [](SkillDefinition &skill) {
            skill.spell = {.dice = "10", .parts = Parts::of(AttackTraits{.poison = 2})};
        });
        for (const auto &[face, damage] : {std::pair(5, 10), {6, 20}}) {
            const FightLog log =
                runFight(duel(m_caster, dummy), {.forced = {{{{0, 1}, savePurpose}, face}}});
            QCOMPARE(attackIn(log.events.at(0)).damage->amount, damage);
            QCOMPARE(notesOf(log, SpeedEventKind::Poisoned).empty(), face == 5);
        }
        QVERIFY(!firstAttack(duel(swordsman(20, 50), dummy)).parts.get<SpeedBlow>().save);
    }

    void poisonWorksEachTurnAndFades()
    {
        m_content.skills.update("kick", [](SkillDefinition &skill) {
            skill.attack = {
                .damage = "1", .everyRounds = 99, .parts = Parts::of(AttackTraits{.poison = 3})};
        });
        const std::string kicker = "'skills': {'kick': 20}, 'plan': [{'skill': 'kick'}]";
        std::vector<int> health;
        for (const Event &event :
             notesOf(runFight(duel(kicker, "'health': 20", 6), {}), SpeedEventKind::PoisonHurts))
            health.push_back(event.parts.get<SpeedStamp>().after.health);
        QCOMPARE(health, (std::vector{16, 14, 13}));
        QCOMPARE(runFight(duel(kicker, "'health': 6", 6), {}).outcome, (FightOutcome{0, 2}));
        const FightLog cured =
            runFight(duel(kicker, lucky("'health': 6"), 6), spending(1, FateUse::CurePoison, 1));
        QVERIFY(notesOf(cured, SpeedEventKind::PoisonHurts).empty());
    }

    void theStunnedLoseTheirTurnsAndTheirDefenceInEveryMode()
    {
        switchOn(rules(), speedSystem);
        m_content.skills.update("kick", [](SkillDefinition &skill) {
            skill.attack = {.ranged = true,
                            .everyRounds = 99,
                            .parts = Parts::of(AttackTraits{.speed = 21, .stun = 2})};
        });
        for (const std::string mode : {"rounds", "action_points", "real_time"}) {
            const FightLog log =
                runFight(stage(m_content,
                               "'skills': {'kick': 20, 'slashing': 20}, 'equipment': ['sabre'], "
                               "'plan': [{'skill': 'kick'}]",
                               dummy + ", 'skills': {'parry': 20}",
                               "'max_rounds': 3, 'mode': '" + mode + "'"),
                         {});
            QCOMPARE(attacksBy(log, 1).at(0).round, 3);
            QVERIFY(attackIn(attacksBy(log, 0).at(1)).damage);
            QVERIFY(!attackIn(attacksBy(log, 0).back()).damage);
        }
    }

    void fateMakesOneAttackCriticalEitherWay()
    {
        rules().parts.get<CriticalRules>().hits = {{Effect::BonusDamage}};
        const std::vector<Event> mine = attacksBy(
            runFight(duel(lucky(swordsman(0, 50)), dummy + ", 'skills': {'parry': 20}", 2),
                     spending(0, FateUse::CriticalHit)),
            0);
        QCOMPARE(attackIn(mine.at(0)).damage->amount, 15);
        QVERIFY(!attackIn(mine.at(1)).damage);
        const std::vector<Event> theirs =
            attacksBy(runFight(duel(swordsman(20, 50), lucky(dummy), 2),
                               spending(1, FateUse::CriticalFailure)),
                      0);
        QVERIFY(isOfKind(theirs.at(0), fumbleKind) && isOfKind(theirs.at(1), hitKind));
    }

    void fateHealsFullyAndRestoresFatigue()
    {
        switchOn(rules(), fatigueSystem);
        const Encounter encounter = duel(lucky(swordsman(20, 50)), lucky(dummy));
        const Vitals healed =
            notesOf(runFight(encounter, spending(1, FateUse::Heal, 1)), SpeedEventKind::SpendsFate)
                .at(0)
                .parts.get<SpeedStamp>()
                .after;
        QCOMPARE(std::pair(healed.health, healed.fatePoints), std::pair(1000, 0));
        QCOMPARE(notesOf(runFight(encounter, spending(0, FateUse::RestoreFatigue, 1)),
                         SpeedEventKind::SpendsFate)
                     .at(0)
                     .parts.get<SpeedStamp>()
                     .after.fatigue,
                 30);
    }

    void fateMakesASaveACheckOrAFullSpell()
    {
        const std::string weak = lucky(dummy + ", 'stats': {'wil': 0}");
        QVERIFY(firstAttack(duel(m_caster, weak), spending(1, FateUse::Save))
                    .parts.get<SpeedBlow>()
                    .save->succeeded());
        QVERIFY(firstAttack(duel(lucky(swordsman(0, 50)), dummy), spending(0, FateUse::SkillCheck))
                    .damage);
        rules().formulas.defence = "0";
        QVERIFY(!firstAttack(duel(swordsman(20, 50), lucky("'skills': {'parry': 1}")),
                             spending(1, FateUse::SkillCheck))
                     .damage);
        const AttackEvent full =
            firstAttack(duel(lucky(m_caster), dummy + ", 'stats': {'wil': 40}"),
                        spending(0, FateUse::FullSpell));
        QVERIFY(!full.parts.get<SpeedBlow>().save);
        QCOMPARE(full.damage->amount, 2 * (4 + 1));
    }

    void noPointIsSpentThatIsLackingOrWouldDoNothing()
    {
        QVERIFY(notesOf(runFight(duel(dummy, dummy), spending(0, FateUse::CriticalHit)),
                        SpeedEventKind::SpendsFate)
                    .empty());
        for (const FateUse use :
             {FateUse::Heal, FateUse::CurePoison, FateUse::RestoreFatigue, FateUse::FullSpell})
            QVERIFY(notesOf(runFight(duel(lucky(dummy), dummy), spending(0, use)),
                            SpeedEventKind::SpendsFate)
                        .empty());
    }

    void anOrderSpendsOnePointWhenItsTimeComes()
    {
        const FightLog log = runFight(
            duel(swordsman(20, 50),
                 "'health': 40, 'fate_points': 2, 'fate': [{'use': 'heal', 'below_percent': 50}]",
                 20),
            {});
        QCOMPARE(notesOf(log, SpeedEventKind::SpendsFate).at(0).round, 3);
        QCOMPARE(log.outcome, (FightOutcome{0, 7}));
    }

    void onlyAMarkedDeedEarnsAPoint()
    {
        stage(m_content, swordsman(20, 50), "'health': 10, 'deed': 'An assassination'");
        m_content.scenarios.update("test", [](Scenario &scenario) {
            std::vector<Fighter> &foes = scenario.sides[1].fighters;
            foes.insert(foes.begin(), 30, {.name = "Rat", .health = 10});
        });
        const std::vector<Event> deeds =
            notesOf(runFight(makeEncounter(m_content, "test", {}), {}), SpeedEventKind::Deed);
        QCOMPARE(deeds.size(), 1U);
        QCOMPARE(std::pair(deeds[0].round, deeds[0].parts.get<SpeedStamp>().after.fatePoints),
                 std::pair(31, 1));
    }

    void theSandboxEarnsAndSpendsFate()
    {
        Sandbox sandbox(m_content, makeCharacter(m_content, {"ranger"}, "Ira"), {}, 1);
        VERIFY_REFUSED("Ira has no fate point", checkByFate(sandbox, "hunt"));
        VERIFY_REFUSED("There is no deed 'Rats'", doDeed(sandbox, "Rats"));
        doDeed(sandbox, "An assassination");
        QCOMPARE(sandbox.result().parts.get<SpeedCharacter>().fatePoints, 1);
        checkByFate(sandbox, "hunt");
        QCOMPARE(sandbox.result().parts.get<SpeedCharacter>().fatePoints, 0);
        QCOMPARE(sandbox.result().skills.currOf("hunt"), 4.1_h);
    }

    void aSearchFindsTheFightThatItsLogShows()
    {
        rules().parts.get<CriticalRules>().percent = 1;
        const Encounter encounter = duel(swordsman(12, 50), swordsman(12, 50), 2);
        const FightCondition condition{.event = EventPattern{fumbleKind, "Tarn"}};
        const std::uint64_t found = findFight(encounter, condition, {4, 0, 1000}).value();
        for (std::uint64_t index = 0; index <= found; ++index)
            QCOMPARE(findEvent(logFight(encounter, {4, index}), condition).has_value(),
                     index == found);
        VERIFY_REFUSED("need the rule system 'Traps'",
                       findFight(encounter, {.event = EventPattern{trapKind}}, {}));
    }
};

SKILLWRIGHT_TEST(TestSpeedHooks)
#include "tst_speed_hooks.moc"
