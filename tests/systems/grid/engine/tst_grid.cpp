#include "engine/checks/checks.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/narration/narration.h"
#include "engine/replays/standings.h"
#include "systems/battlefield/models/battle_edits.h"
#include "systems/grid/engine/stance.h"
#include "tests/systems/grid/support/grid.h"

#include <rapidcheck.h>

#include <set>

using namespace skillwright;
using namespace skillwright::testing;

/// Order, aim and defence. A sabre does 10 and a bow 6. With the dice at 1, actions happen at 29
/// and 89.
class TestGrid : public QObject
{
    Q_OBJECT

    Content m_content;

    FightLog fight(std::vector<Fighter> heroes, std::vector<Fighter> monsters,
                   const FightScript &script = orderRolls(), int rounds = 1)
    {
        return runFight(battle(m_content, std::move(heroes), std::move(monsters), rounds), script);
    }
    /// How a unit at C3 meets two attacks from B3: by which guard, or "hit".
    QString guards(const Fighter &defender, const std::string &order = "attack C3",
                   const std::string &weapon = "sabre")
    {
        QStringList met;
        for (const AttackEvent &blow :
             blowsBy(fight({unitAt("B3", {order, order}, {weapon})}, {defender}), 0))
            met << (blow.parts.get<GridBlow>().findsNobody ? "nobody"
                    : blow.damage                          ? "hit"
                                                           : qs(guardNouns.at(
                                        static_cast<size_t>(*blow.parts.get<GridBlow>().guard))));
        return met.join(' ');
    }
    static std::vector<int> timesOf(const PlanEvent &plan)
    {
        std::vector<int> times;
        std::ranges::transform(plan.planned, std::back_inserter(times), &TimedAction::time);
        return times;
    }

private Q_SLOTS:
    void init() { m_content = gridSample(); }

    void actionsFallInTheirShareOfTheRoundLessSpeedAndTheDie()
    {
        m_content.skills.update(
            "slashing", [](SkillDefinition &skill) { skill.parts.get<GridSkill>().rating = 3; });
        m_content.skills.update(
            "spark", [](SkillDefinition &skill) { skill.parts.get<GridSkill>().rating = -2; });
        Fighter quick =
            unitAt("A1", {"attack B1", "cast spark C3", "move A2"}, {"sabre", "boots", "plate"});
        quick.stats = {{"melee_speed", 4}, {"ranged_speed", 30}, {"casting_speed", 10}};
        Fighter archer = unitAt("H8", {"attack H1"}, {"bow", "plate"});
        archer.stats = quick.stats;
        const FightLog log = fight({quick}, {archer}, orderRolls({{5, 6, 7}, {20}}));
        QCOMPARE(timesOf(planOf(log, 0)), (std::vector{20 - 7 - 5, 60 - 8 - 6, 100 + 7 - 7}));
        QCOMPARE(timesOf(planOf(log, 1)), std::vector{30 - 30 - 20});
        QVERIFY(attacksBy(log, 1).at(0) == log.events.at(3));
    }

    void aQuickSecondActionWaitsForTheFirst()
    {
        Fighter quick = unitAt("A1", {"move B1", "attack C1"}, {"sabre"});
        quick.stats["melee_speed"] = 100;
        const FightLog log = fight({quick}, {busyAt("C1")});
        QCOMPARE(timesOf(planOf(log, 0)), (std::vector{29, 29}));
        QCOMPARE(blowsBy(log, 0).at(0).healthAfter, 90);
    }

    void spellsAndItemsGiveUpToFourActionsForAWhile()
    {
        const FightLog log =
            fight({unitAt("A1", {"cast hurry A1"}, {"boots", "boots"})}, {busyAt("L12")}, {}, 4);
        for (int round = 1; const int actions : {3, 4, 4, 3})
            QCOMPARE(planOf(log, 0, round++).actions, actions);
        QCOMPARE(sumOf(planOf(log, 0, 2).planned.at(0).speed), 5);
        QCOMPARE(tacticsOf(log, 0, GridEventKind::WearsOff).size(), 1U);
    }

    void anArrowStrikesTheFriendWhoSteppedIntoItsSquare()
    {
        const auto arrow = [this](int archersRoll, int friendsRoll) {
            return blowsBy(fight({unitAt("A1", {"attack E1"}, {"bow"}),
                                  unitAt("E2", {"move E1", "use sabre"})},
                                 {busyAt("L12")}, orderRolls({{archersRoll}, {friendsRoll}})),
                           0)
                .at(0);
        };
        const AttackEvent late = arrow(1, 2);
        QCOMPARE(std::tuple(late.target, late.healthAfter, late.parts.get<GridBlow>().isOnOwnSide,
                            late.hit.roll),
                 std::tuple(1, 94, true, 0));
        QVERIFY(arrow(2, 1).parts.get<GridBlow>().findsNobody);
    }

    void anAreaCatchesFriendsAndFoesButNotThroughWalls()
    {
        const Encounter encounter =
            battle(m_content, {unitAt("A1", {"cast blast C2"}), busyAt("B2")},
                   {busyAt("C2"), busyAt("D1"), busyAt("D3"), busyAt("E2")}, 1,
                   {".....", "...#.", "..#.."});
        std::vector<int> burnt;
        for (const AttackEvent &blow : blowsBy(runFight(encounter, {}), 0)) {
            burnt.push_back(blow.target);
            QCOMPARE(blow.healthAfter, 92);
        }
        QCOMPARE(burnt, (std::vector{1, 2, 3}));
    }

    void movingIntoAFoeAttacksItAndIntoAFriendDoesNothing()
    {
        const FightLog log =
            fight({unitAt("A1", {"move B1", "move A2"}, {"sabre"}), busyAt("A2")}, {busyAt("B1")});
        QCOMPARE(blowsBy(log, 0).at(0).healthAfter, 90);
        QCOMPARE(tacticsOf(log, 0, GridEventKind::Wasted).at(0).why, Hindrance::FriendInTheWay);
        QVERIFY(tacticsOf(log, 0, GridEventKind::Steps).empty());
    }

    void withNoSpareActionAndNoFreeDefenceAUnitCannotDefend()
    {
        QCOMPARE(guards(busyAt("C3", {"sabre", "buckler"})), "hit hit");
        QCOMPARE(guards(unitAt("C3", {"use sabre"}, {"sabre"})), "parry hit");
        QCOMPARE(guards(unitAt("C3", {}, {"sabre"})), "parry parry");
    }

    void weaponsParryMeleeShieldsBlockAndTheRestIsDodged()
    {
        QCOMPARE(guards(unitAt("C3", {}, {"sabre", "buckler"})), "parry parry");
        QCOMPARE(guards(unitAt("C3", {}, {"buckler"})), "block block");
        QCOMPARE(guards(unitAt("C3", {}, {"sabre", "buckler"}), "attack C3", "bow"), "block block");
        QCOMPARE(guards(unitAt("C3", {}, {"sabre"}), "attack C3", "bow"), "dodge nobody");
        QCOMPARE(guards(unitAt("C3", {}, {"bow", "knife"})), "dodge nobody");
    }

    void aHemmedInUnitCannotDodge()
    {
        const auto blowWith = [this](const std::string &lastRow) {
            return blowsBy(runFight(battle(m_content, {unitAt("A1", {"attack B1"}, {"sabre"})},
                                           {unitAt("B1"), unitAt("C1")}, 1, {"...", lastRow}),
                                    {}),
                           0)
                .at(0);
        };
        QVERIFY(blowWith("###").parts.get<GridBlow>().isHemmedIn);
        QCOMPARE(blowWith("###").healthAfter, 90);
        QCOMPARE(nameOf(blowWith("#.#").parts.get<GridBlow>().targetAfter.square), "B2");
        QCOMPARE(blowWith("#.#").healthAfter, 100);
    }

    void aFreeDefenceComesFirstAndOnceARound()
    {
        QCOMPARE(guards(ofClass("free_parry", busyAt("C3", {"sabre"}))), "parry hit");
        QCOMPARE(guards(ofClass("free_parry", busyAt("C3"))), "hit hit");
        QCOMPARE(guards(ofClass("free_block", unitAt("C3", {"use sabre"}, {"sabre", "buckler"}))),
                 "block parry");
        QCOMPARE(guards(ofClass("free_dodge", busyAt("C3", {"sabre"}))), "dodge nobody");

        const FightLog log =
            fight({byPolicy(unitAt("B3", {}, {"sabre"}))},
                  {byPolicy(ofClass("free_parry", unitAt("C3", {}, {"knife"})))}, {}, 3);
        QCOMPARE(blowsBy(log, 0).back().healthAfter, 70);
    }

    void onlyACrusaderParriesASpellAndNotAnArea()
    {
        QCOMPARE(guards(ofClass("parry_spells", unitAt("C3", {}, {"sabre"})), "cast spark C3"),
                 "parry parry");
        QCOMPARE(guards(unitAt("C3", {}, {"sabre", "buckler"}), "cast spark C3"), "dodge nobody");
        const FightLog log = fight({unitAt("A1", {"cast blast E5"})},
                                   {ofClass("parry_spells", unitAt("E5", {}, {"sabre"}))});
        QCOMPARE(blowsBy(log, 0).at(0).healthAfter, 92);
    }

    void defencesCanNeedASkillCheck()
    {
        m_content.project.rules.parts.get<GridRules>().checksDefences = true;
        Fighter agile = unitAt("C3");
        agile.skills["dodge"] = 15.0_h;
        for (const auto &[roll, health, square] : {std::tuple(15, 100, false), {16, 90, true}}) {
            FightScript script;
            script.force({{0, 1, 0}, Purpose::Defence}, roll);
            const AttackEvent blow =
                blowsBy(fight({unitAt("B3", {"attack C3"}, {"sabre"})}, {agile}, script), 0).at(0);
            QCOMPARE(std::tuple(blow.healthAfter,
                                nameOf(blow.parts.get<GridBlow>().targetAfter.square) == "C3",
                                blow.parts.get<GridBlow>().targetAfter.spare),
                     std::tuple(health, square, 1));
        }
    }

    void armourAndImmunityGoByTheTypeOfDamage()
    {
        const auto healthAfter = [this](const std::string &weapon, const Fighter &victim) {
            return blowsBy(fight({unitAt("B3", {"attack C3"}, {weapon})}, {victim}), 0)
                .at(0)
                .healthAfter;
        };
        QCOMPARE(healthAfter("sabre", busyAt("C3", {"jerkin"})), 100 - (10 - 2));
        QCOMPARE(healthAfter("bow", busyAt("C3", {"jerkin"})), 100 - (6 - 5));
        QCOMPARE(healthAfter("sabre", ofClass("immune_slashing", busyAt("C3"))), 100);
        QCOMPARE(healthAfter("bow", ofClass("immune_slashing", busyAt("C3"))), 94);
    }

    void aPotionTakesAnActionAndIsUsedUp()
    {
        const FightLog log =
            fight({unitAt("A1", {"use tonic", "use tonic"}, {"tonic"})},
                  {unitAt("B1", {"attack A1"}, {"sabre"})}, orderRolls({{1}, {9}}));
        QCOMPARE(tacticsOf(log, 0, GridEventKind::Drinks).at(0).amount, 10);
        QCOMPARE(tacticsOf(log, 0, GridEventKind::Wasted).at(0).why, Hindrance::NoPotion);
    }

    void ordersThatCannotBeCarriedOutSayWhy()
    {
        using enum Hindrance;
        for (const auto &[order, why] : {std::pair("move B1", Wall),
                                         {"move F9", OffTheMap},
                                         {"move A1", AlreadyThere},
                                         {"attack A3", OutOfReach},
                                         {"cast spark C1", OutOfSight},
                                         {"move C1", NoWay},
                                         {"cast hide A2", Unknown}}) {
            const Encounter encounter = battle(m_content, {unitAt("A1", {order})}, {unitAt("C3")},
                                               1, {".#.", ".#.", ".#."});
            QCOMPARE(tacticsOf(runFight(encounter, {}), 0, GridEventKind::Wasted).at(0).why, why);
        }
        const FightLog log =
            fight({unitAt("A1", {"cast kick B1", "cast kick B1", "move A2"})}, {busyAt("B1")});
        QCOMPARE(tacticsOf(log, 0, GridEventKind::Wasted).at(0).why, NoAction);
        QCOMPARE(tacticsOf(log, 0, GridEventKind::Wasted).at(1).why, NotReady);
    }

    void aMisplacedUnitIsAProblemAtItsSquare()
    {
        for (const auto &[square, cause] : {std::pair("D1", "off the map, at D1"),
                                            {"B1", "inside a wall, at B1"},
                                            {"A1", "on top of U0, at A1"}}) {
            const Fighter misplaced = unitAt(square);
            const char *const expected = cause;
            VERIFY_REFUSED(expected, battle(m_content, {unitAt("A1")}, {misplaced}, 1, {".#."}));
            QCOMPARE(checkProject(m_content).at(0).location.pointer, "/sides/1/fighters/0/square");
        }
        QCOMPARE(squareNamed(" af32 "), (Square{31, 31}));
        VERIFY_REFUSED("'4C' is not a square", squareNamed("4C"));
    }

    void thePolicyClosesInRoundWalls()
    {
        const Encounter encounter = battle(m_content, {byPolicy(unitAt("A1", {}, {"sabre"}))},
                                           {busyAt("C1")}, 1, {".#.", ".#.", "..."});
        const PlanEvent plan = planOf(runFight(encounter, {}), 0);
        QCOMPARE(nameOf(plan.planned.at(0).at) + nameOf(plan.planned.at(1).at), "A2B3");
    }

    void thePolicyKeepsOutOfTheSquaresThatFriendsHaveChosen()
    {
        for (const Fighter &other :
             {unitAt("A3", {"move B2", "move C2"}), byPolicy(unitAt("A3"))}) {
            const FightLog log =
                runFight(battle(m_content, {byPolicy(unitAt("A1")), other}, {busyAt("H2")}, 1,
                                {"........", "........", "........"}),
                         {});
            for (const int action : {0, 1})
                QVERIFY(planOf(log, 0).planned.at(action).at
                        != planOf(log, 1).planned.at(action).at);
        }
    }

    void nobodyStrikesItselfButInAnArea()
    {
        const FightLog log =
            fight({unitAt("C3", {"attack C3", "cast blast C3"}, {"sabre"})}, {busyAt("L12")});
        QVERIFY(blowsBy(log, 0).at(0).parts.get<GridBlow>().findsNobody);
        QCOMPARE(blowsBy(log, 0).at(1).healthAfter, 92);
    }

    void thePolicyKeepsRange()
    {
        const PlanEvent plan =
            planOf(fight({byPolicy(unitAt("C3", {}, {"bow"}))}, {busyAt("D3")}), 0);
        QCOMPARE(stepsBetween(plan.planned.at(0).at, squareNamed("D3")), 2);
        QCOMPARE(std::tuple(plan.planned.at(1).kind, nameOf(plan.planned.at(1).at)),
                 std::tuple(OrderKind::Attack, std::string("D3")));
    }

    void thePolicyHoldsAnActionBackWhenLosing()
    {
        Fighter losing = byPolicy(unitAt("C3", {}, {"knife"}));
        losing.health = 35;
        const FightLog log = fight({losing}, {byPolicy(unitAt("D3", {}, {"sabre"}))}, {}, 2);
        QCOMPARE(planOf(log, 0, 1).planned.size(), 2U);
        QCOMPARE(planOf(log, 0, 2).planned.size(), 1U);
    }

    void twoUnitsNeverShareASquare()
    {
        QVERIFY(rc::check([] {
            const LoggedFight fought =
                logFight(randomBattle(), {static_cast<std::uint64_t>(randomBelow(1000))});
            RC_LOG() << transcript(fought, {});
            for (int position = 0; position <= countOf(fought.log.events); ++position) {
                std::set<Square> taken;
                for (const Standing &standing : standingsAfter(fought, position)) {
                    RC_ASSERT(fought.encounter.scenario.parts.get<Battlefield>().isOpen(
                        standing.parts.get<GridStanding>().stance.square));
                    if (standing.health > 0)
                        RC_ASSERT(
                            taken.insert(standing.parts.get<GridStanding>().stance.square).second);
                }
            }
        }));
    }

    void aUnitsOwnActionsKeepTheirOrderAndAllGoByTime()
    {
        QVERIFY(rc::check([] {
            const LoggedFight fought =
                logFight(randomBattle(), {static_cast<std::uint64_t>(randomBelow(1000))});
            std::map<std::pair<int, int>, int> lastAction;
            std::pair lastTime(0, 0);
            for (const Event &event : fought.log.events) {
                RC_ASSERT(countOf(linesOf(event, fought, {}))
                          == lineCount(event, fought.encounter, {}));
                const auto *tactic = event.parts.find<GridEvent>();
                const int action = event.parts.get<GridStamp>().action;
                if (action == GridStamp::noAction
                    || !(tactic ? tactic->why != Hindrance::NoAction
                                : std::holds_alternative<AttackEvent>(event.what)))
                    continue;
                const int before = std::exchange(
                    lastAction.try_emplace({event.round, event.actor}, -1).first->second, action);
                RC_ASSERT(action == before + 1 || (action == before && !tactic));
                const std::pair time(
                    event.round,
                    planOf(fought.log, event.actor, event.round).planned.at(action).time);
                RC_ASSERT(std::exchange(lastTime, time) <= time);
            }
        }));
    }
};

SKILLWRIGHT_TEST(TestGrid)
#include "tst_grid.moc"
