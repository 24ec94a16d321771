#include "engine/checks/checks.h"
#include "engine/content/fight_script.h"
#include "engine/content/rules.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/design/switching.h"
#include "engine/design/uses.h"
#include "engine/narration/narration.h"
#include "engine/odds/win_chances.h"
#include "engine/replays/standings.h"
#include "systems/speed/engine/mode_balance.h"
#include "systems/speed/engine/speed_records.h"
#include "systems/speed/engine/speed_rules.h"
#include "systems/speed/engine/vitals.h"
#include "tests/systems/speed/support/speed.h"

#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

/// Modes, distance, Fatigue and traps. With every stat 10, a fighter has 10 points and 30 Fatigue,
/// gets 3 back each turn, and pays 4 points for an attack.
class TestSpeed : public QObject
{
    Q_OBJECT

    Content m_content;

    Rules &rules() { return m_content.project.rules; }
    void setSabre(const AttackTraits &traits)
    {
        m_content.items.update(
            "sabre", [&](Item &item) { item.weapon->parts.get<AttackTraits>() = traits; });
    }
    FightLog fight(const std::string &red, const std::string &blue, const std::string &more)
    {
        return runFight(stage(m_content, red, blue, more), {1});
    }
    /// Amos's, against a dummy.
    std::vector<Event> attacks(int speed, const std::string &mode, int rounds)
    {
        return attacksBy(fight(swordsman(20, 50) + format(", 'stats': {{'dex': {}}}", speed),
                               "'health': 100000",
                               format("'mode': '{}', 'max_rounds': {}", mode, rounds)),
                         0);
    }
    static std::vector<int> roundsOf(const std::vector<Event> &events)
    {
        std::vector<int> rounds;
        std::ranges::transform(events, std::back_inserter(rounds), &Event::round);
        return rounds;
    }
    QString problems() const
    {
        QStringList messages;
        for (const Problem &problem : checkProject(m_content))
            messages << qs(problem.message);
        return messages.join('\n');
    }

private Q_SLOTS:
    void init() { m_content = sampleWith({speedSystem}); }

    void speedIsTheTurnsPointsAndThoseUnspentAreLost()
    {
        const std::vector<Event> made = attacks(11, "action_points", 3);
        QCOMPARE(roundsOf(made), (std::vector{1, 1, 2, 2, 3, 3})); // 33 points would buy 8
        QCOMPARE(made[0].parts.get<SpeedStamp>().cost, 4);
        QCOMPARE(made[3].parts.get<SpeedStamp>().pointsLeft, 3);
        QCOMPARE(attacks(12, "action_points", 1).size(), 3U);
    }

    void theSlowestHasFivePointsAndAnyActionFitsATurn()
    {
        QCOMPARE(attacks(1, "action_points", 1).at(0).parts.get<SpeedStamp>().pointsLeft, 1);
        setSabre({.speed = 0}); // it costs 8
        QCOMPARE(roundsOf(attacks(1, "action_points", 2)), (std::vector{1, 2}));
    }

    void inRealTimeAnActionTakesItsCostOverSpeed()
    {
        const std::vector<Event> made = attacks(10, "real_time", 2);
        QCOMPARE(roundsOf(made), (std::vector{1, 1, 2, 2, 2}));
        QCOMPARE(made[0].parts.get<SpeedStamp>().tick, 5040 * 4 / 10);
        QCOMPARE(made[2].parts.get<SpeedStamp>().began, -5040 * 2 / 10);
        QCOMPARE(made[4].parts.get<SpeedStamp>().tick, 5040);
    }

    void aWeaponsSpeedFactorSetsItsCost()
    {
        for (const auto &[factor, cost] : {std::pair(6, 6), {12, 4}, {15, 3}, {90, 1}}) {
            setSabre({.speed = factor});
            QCOMPARE(attacks(10, "action_points", 1).at(0).parts.get<SpeedStamp>().cost, cost);
        }
    }

    void onlyAMoveWithAWaitIsLimitedToOnceARound()
    {
        const auto uses = [&](const std::string &skill) {
            const FightLog log =
                fight("'class': 'warrior', 'stats': {'dex': 12}, 'skills': {'spark': 0.5}, 'plan': "
                      "[{'skill': '"
                          + skill + "', 'power': " + (skill == "spark" ? "1" : "null") + "}]",
                      dummy, "'max_rounds': 1");
            return std::ranges::count(attacksBy(log, 0), skill,
                                      [](const Event &event) { return attackIn(event).skill; });
        };
        QCOMPARE(uses("spark"), 3);
        QCOMPARE(uses("kick"), 1);
    }

    void aFasterFighterNeverActsLessOften()
    {
        QVERIFY(rc::check([&] {
            setSabre({.speed = randomBelow(24)});
            m_content.skills.update("kick", [](SkillDefinition &kick) {
                kick.attack->parts.get<AttackTraits>().speed = randomBelow(24);
            });
            const std::string more =
                format("'mode': '{}', 'max_rounds': {}",
                       randomBelow(2) == 0 ? "action_points" : "real_time", 1 + randomBelow(9));
            const std::string plan = randomBelow(2) == 0 ? "'plan': [{'skill': 'kick'}], " : "";
            const auto actions = [&](int speed) {
                return attacksBy(fight(plan
                                           + format("'class': 'warrior', 'equipment': ['sabre'], "
                                                    "'stats': {{'dex': {}}}",
                                                    speed),
                                       "'health': 100000", more),
                                 0)
                    .size();
            };
            const int slower = 1 + randomBelow(25);
            RC_ASSERT(actions(slower + 1 + randomBelow(3)) >= actions(slower));
        }));
    }

    void inRealTimeTheQuickerBlowFallsFirst()
    {
        const std::string quick = swordsman(20, 10) + ", 'stats': {'dex': 11}";
        QCOMPARE(fight(swordsman(20, 10), quick, "'mode': 'real_time'").outcome.winner, 1);
        QCOMPARE(fight(swordsman(20, 10), quick, "'mode': 'action_points'").outcome.winner, 0);
    }

    void theModeSwitchesMidway()
    {
        const std::vector expected{1, 1, 2, 2, 3, 3, 3};
        QCOMPARE(roundsOf(attacksBy(
                     fight(swordsman(20, 50), dummy,
                           "'max_rounds': 3, 'switches': [{'round': 2, 'mode': 'real_time'}]"),
                     0)),
                 expected);
        const FightLog byHand = runFight(
            stage(m_content, swordsman(20, 50), dummy, "'max_rounds': 3"),
            {.interventions = {
                 {.step = 1, .parts = Parts::of(SpeedIntervention{.mode = realTimeMode})}}});
        QCOMPARE(roundsOf(attacksBy(byHand, 0)), expected);
        QCOMPARE(attacksBy(byHand, 0)[1].parts.get<SpeedStamp>().mode, actionPointsMode);
    }

    void aSwordMustCloseInAndABowNeedNot()
    {
        const std::string archer = "'health': 1000, 'equipment': ['bow'], 'position': 13";
        const FightLog walking = fight(swordsman(20, 50), archer, "'max_rounds': 2");
        QCOMPARE(roundsOf(notesOf(walking, SpeedEventKind::Walks)),
                 (std::vector{1, 1, 1, 1, 1, 2}));
        QCOMPARE(attacksBy(walking, 0).at(0).parts.get<SpeedStamp>().after.position, 12);
        QCOMPARE(attacksBy(walking, 1).at(0).round, 1);
        const FightLog running =
            fight(swordsman(20, 50) + ", 'runs': true", archer, "'max_rounds': 1");
        QCOMPARE(notesOf(running, SpeedEventKind::Runs).size(), 3U);
        QCOMPARE(attacksBy(running, 0).size(), 1U);
    }

    void aBowOutOfRangeClosesToItsRange()
    {
        const FightLog log =
            fight("'equipment': ['bow']", dummy + ", 'position': 23", "'max_rounds': 1");
        QCOMPARE(attacksBy(log, 0).at(0).parts.get<SpeedStamp>().after.position, 3);
    }

    void runningAndLadenWalkingDrainFatigue()
    {
        switchOn(rules(), fatigueSystem);
        const auto afterAStride = [&](int weight, const std::string &runs) {
            m_content.items.update(
                "sabre", [&](Item &item) { item.parts.get<SpeedItem>().weight = weight; });
            return fight(swordsman(20, 50) + ", 'runs': " + runs, dummy + ", 'position': 50",
                         "'max_rounds': 1")
                .events.at(0)
                .parts.get<SpeedStamp>()
                .after.fatigue;
        };
        QCOMPARE(afterAStride(50, "false"), 30);
        QCOMPARE(afterAStride(51, "false"), 28);
        QCOMPARE(afterAStride(50, "true"), 28);
        QCOMPARE(afterAStride(51, "true"), 26);
    }

    void fightingAndSpellsDrainFatigueWhichComesBack()
    {
        switchOn(rules(), fatigueSystem);
        const FightLog log = fight(swordsman(20, 50), dummy, "'max_rounds': 1");
        QCOMPARE(attacksBy(log, 0).at(1).parts.get<SpeedStamp>().after.fatigue, 26);
        QCOMPARE(notesOf(log, SpeedEventKind::Rests).at(0).parts.get<SpeedStamp>().after.fatigue,
                 29);
        const std::string caster = "'class': 'warrior', 'plan': [{'skill': 'spark', 'power': 2}]";
        QCOMPARE(fight(caster, dummy, "'max_rounds': 1")
                     .events.at(0)
                     .parts.get<SpeedStamp>()
                     .after.fatigue,
                 28);
        m_content.skills.update("spark",
                                [](SkillDefinition &skill) { skill.spell->pool = "fatigue"; });
        QCOMPARE(fight(caster, dummy, "'max_rounds': 1")
                     .events.at(0)
                     .parts.get<SpeedStamp>()
                     .after.fatigue,
                 20);
    }

    void aSideWithNobodyConsciousHasLost()
    {
        switchOn(rules(), fatigueSystem);
        rules().parts.get<FatigueRules>().attack = 15;
        const FightLog log = fight(swordsman(20, 50), dummy, "'max_rounds': 9");
        QCOMPARE(log.outcome, (FightOutcome{1, 1}));
        QCOMPARE(notesOf(log, SpeedEventKind::Faints).at(0).parts.get<SpeedStamp>().after.health,
                 50);
        // But the blow comes before the faint.
        QCOMPARE(fight(swordsman(20, 50), "'health': 20", "'max_rounds': 9").outcome.winner, 0);
    }

    void theUnconsciousWaitUntilTheyRecoverAndAreLeftAlone()
    {
        switchOn(rules(), fatigueSystem);
        rules().parts.get<FatigueRules>().attack = 15;
        const std::string tireless = "'health': 1000, 'stats': {'con': 1000}";
        stage(m_content, swordsman(20, 50), tireless, "'max_rounds': 4");
        m_content.scenarios.update("test", [](Scenario &scenario) {
            scenario.sides[0].fighters.push_back({.name = "Ira", .stats = {{"con", 1000}}});
        });
        const FightLog log = runFight(makeEncounter(m_content, "test", {}), {1});
        QCOMPARE(roundsOf(notesOf(log, SpeedEventKind::Wakes)),
                 std::vector{3}); // 9 is the first at 25% of 30
        QCOMPARE(roundsOf(attacksBy(log, 0)), (std::vector{1, 1, 4}));
        for (const Event &event : attacksBy(log, 2))
            QCOMPARE(attackIn(event).target, 1);

        switchOn(rules(), fateSystem);
        rules().parts.get<CriticalRules>().percent = 0;
        m_content.scenarios.update("test", [](Scenario &scenario) {
            scenario.sides[0].fighters[0].parts.get<SpeedFighter>().fatePoints = 1;
            scenario.sides[0].fighters[0].parts.get<SpeedFighter>().fate = {
                {FateUse::RestoreFatigue, 1, 10}};
        });
        QCOMPARE(notesOf(runFight(makeEncounter(m_content, "test", {}), {1}), SpeedEventKind::Wakes)
                     .at(0)
                     .round,
                 1);
    }

    void eachSkillIsHelpedByItsOwnStat()
    {
        switchOn(rules(), skillStatsSystem);
        rules().combat.defences = {{"parry"}};
        m_content.skills.update(
            "slashing", [](SkillDefinition &skill) { skill.parts.get<SpeedSkill>().stat = "str"; });
        m_content.skills.update(
            "parry", [](SkillDefinition &skill) { skill.parts.get<SpeedSkill>().stat = "dex"; });
        const AttackEvent attack =
            firstAttack(stage(m_content, swordsman(18, 50) + ", 'stats': {'str': 16, 'dex': 20}",
                              "'skills': {'parry': 9}, 'stats': {'dex': 6}"));
        QCOMPARE(attack.hit.target, 21);
        QCOMPARE(attack.defence.value().target, 7);
    }

    void aTrapSpringsOnceAndCanBeDodged()
    {
        switchOn(rules(), trapsSystem);
        rules().combat.defences = {{"parry", {AttackKind::Trap}}};
        const auto sprung = [&](int dodge, const std::string &setBy) {
            return notesOf(
                fight(format("'health': 50, 'equipment': ['jerkin'], 'skills': {{'parry': {}}}",
                             dodge),
                      dummy + ", 'position': 9",
                      "'max_rounds': 2, 'traps': [{'name': 'Pit', 'position': 3, 'damage': '12', "
                      "'type': 'piercing', 'set_by': '"
                          + setBy + "'}]"),
                SpeedEventKind::Trapped);
        };
        const std::vector<Event> caught = sprung(0, "Blue");
        QCOMPARE(caught.size(), 1U);
        QCOMPARE(caught[0].parts.get<SpeedStamp>().after.position, 3);
        QCOMPARE(caught[0].parts.get<SpeedStamp>().after.health, 50 - (12 - 5));
        QCOMPARE(sprung(20, "Blue").at(0).parts.get<SpeedStamp>().after.health, 50);
        QVERIFY(sprung(0, "Red").empty());
    }

    void modeBalanceFlagsAGapAndNamesItsCause()
    {
        // With 7 points Amos makes one attack a turn to Tarn's two, and in real time 1.75.
        const Encounter encounter = stage(m_content, swordsman(16, 200) + ", 'stats': {'dex': 7}",
                                          swordsman(12, 200) + ", 'stats': {'dex': 8}");
        const ModeBalance balance = balanceOfModes(encounter, 1, Effort::instant());
        QVERIFY(balance.isUnfair && balance.favoured == 0);
        QCOMPARE(balance.tempos[0].pointsLost, 3);
        VERIFY_CONTAINS(qs(verdictOn(balance, encounter)),
                        "Amos attacks 1.75 times a turn in real time, but 1 in");
        QVERIFY(!balanceOfModes(stage(m_content, swordsman(20, 200), dummy), 1, Effort::instant())
                     .isUnfair);
    }

    void aSystemNeedsWhatTheTableSays()
    {
        QCOMPARE(problems(), "");
        setRules(m_content, "{'systems': ['traps', 'fate'], 'combat': {'mode': 'real_time'}}");
        VERIFY_CONTAINS(problems(), "'Traps' needs 'Speed and distance'");
        VERIFY_CONTAINS(problems(), "'Fate points' needs 'Criticals'");
        VERIFY_CONTAINS(problems(), "This mode needs");
        for (const SystemSwitch *system : SystemSwitch::all()) {
            m_content = sampleWith({*system});
            QCOMPARE(problems(), "");
            switchOff(rules(), system->needs ? *system->needs : *system);
            QVERIFY(rules().systems.empty() && problems().isEmpty());
        }
    }

    void aStatIsRenamedInTheFormulasOfASystemThatIsOff()
    {
        setRules(m_content, "{'stats': {'str': 10}}");
        renameStats(m_content, {{"might", 10}});
        QCOMPARE(rules().formulas.parts.get<SpeedFormulaTexts>().carrying, "5 * might");

        setRules(m_content, "{'systems': ['aptitude'], 'stats': {'str': 10, 'aptitude': 0}}");
        VERIFY_REFUSED("reads the stat 'aptitude' by that name",
                       renameStats(m_content, {{"str", 10}, {"gift", 0}}));
    }

    void withNothingToAddBothSchedulersFightTheSameFight()
    {
        QVERIFY(rc::check([] {
            Encounter encounter = randomEncounter(randomBelow(2) == 0);
            const FightScript script{static_cast<std::uint64_t>(randomBelow(1000))};
            const FightLog plain = runFight(encounter, script);
            switchOn(encounter.rules, skillStatsSystem);
            FightLog log = runFight(encounter, script);
            for (Event &event : log.events) {
                event.parts = {};
                if (auto *attack = std::get_if<AttackEvent>(&event.what))
                    attack->parts.get<SpeedBlow>().targetAfter.reset();
            }
            RC_ASSERT(log == plain);
        }));
    }

    void anyFightKeepsItsBoundsAndAgreesWithItsBatch()
    {
        QVERIFY(rc::check([] {
            const Encounter encounter = randomSpeedEncounter();
            const LoggedFight fight = logFight(encounter, {5});
            const BatchTotals batch = runBatch(encounter, {5, 1, 1});
            RC_ASSERT(batch.rounds.countOf(fight.log.outcome.rounds) == 1U);
            RC_ASSERT(
                (fight.log.outcome.winner ? batch.wins[*fight.log.outcome.winner] : batch.draws)
                == 1U);
            const std::vector<Standing> last = standingsAfter(fight, countOf(fight.log.events));
            for (size_t fighter = 0; fighter < last.size(); ++fighter)
                RC_ASSERT(batch.fighters[fighter].health.countOf(last[fighter].health) == 1U);
            std::pair then(0, 0);
            for (const Event &event : runFight(encounter, randomScript(encounter)).events) {
                const std::pair now(event.round, event.parts.get<SpeedStamp>().tick);
                RC_ASSERT(now >= std::exchange(then, now));
                RC_ASSERT(event.parts.get<SpeedStamp>().after.fatigue >= 0
                          && event.parts.get<SpeedStamp>().after.fatePoints >= 0);
                RC_ASSERT(lineCount(event, encounter, {}) == countOf(linesOf(event, fight, {})));
            }
        }));
    }

    void theChancesAlongAFightSeeTheFateThatWasSpent()
    {
        switchOn(rules(), fateSystem);
        rules().parts.get<CriticalRules>().percent = 0;
        // Amos needs a second turn, and lives to have it only if he is healed between two blows.
        const Encounter encounter =
            stage(m_content, swordsman(20, 20) + ", 'fate_points': 1", swordsman(20, 30));
        const std::vector<WinChances> chances = winChancesAlong(logFight(
            encounter, {.interventions = {{3, 0, Parts::of(SpeedIntervention{FateUse::Heal})}}}));
        QCOMPARE(chances.at(3).win[0].value, 0.0);
        QCOMPARE(chances.at(4).win[0].value, 1.0);
    }
};

SKILLWRIGHT_TEST(TestSpeed)
#include "tst_speed.moc"
