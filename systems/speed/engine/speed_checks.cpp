#include "engine/checks/record_checks.h"
#include "engine/content/fighter_names.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/translation.h"
#include "systems/speed/engine/fate.h"
#include "systems/speed/engine/speed_records.h"

#include <set>

namespace skillwright {

namespace {

void checkPace(const Reporter &report, const SpeedRules &rules)
{
    report.at("least_points")
        .requireRange(tr("The least number of points"), rules.leastPoints, 1, limits::speed);
    report.at("ticks").requireRange(tr("The number of ticks"), rules.ticks, limits::speed,
                                    limits::number);
    report.at("stride_cost")
        .requireRange(tr("A stride's cost"), rules.strideCost, 1, limits::actionCost);
    report.at("walk").requireRange(tr("A walking stride"), rules.walk, 1, limits::number);
    report.at("run").requireRange(tr("A running stride"), rules.run, 1, limits::number);
    report.at("reach").requireRange(tr("The reach"), rules.reach, 0, limits::number);
    report.at("fair_gap").requireRange(tr("The gap"), rules.fairGap, 0, 100);
}

void checkFatigue(const Reporter &report, const FatigueRules &rules)
{
    for (const auto &[key, drain] :
         {std::pair("attack", rules.attack), {"running", rules.running}, {"laden", rules.laden}})
        report.at(key).requireRange(tr("The drain"), drain, 0, limits::number);
    report.at("wake_percent").requireRange(tr("The percent"), rules.wakePercent, 1, 100);
}

void checkTable(const Reporter &report, const std::vector<CriticalRow> &table, bool ofFailures)
{
    long long total = 0;
    for (int index = 0; index < countOf(table); ++index) {
        report.at(index).requireRange(tr("The weight"), table[index].weight, 0, limits::dieSides);
        if (isFailure(table[index].effect) != ofFailures)
            report.at(index).error(tr("That effect belongs in the other table"));
        total += table[index].weight;
    }
    report.requireRange(tr("The sum of the weights"), static_cast<double>(total), 1,
                        limits::dieSides);
}

void checkCriticals(const Reporter &report, const CriticalRules &rules)
{
    report.at("percent").requireRange(tr("The percent"), rules.percent, 0, 100);
    checkTable(report.at("hits", tr("Hits")), rules.hits, false);
    checkTable(report.at("failures", tr("Failures")), rules.failures, true);
    report.at("bonus_percent")
        .requireRange(tr("The bonus"), rules.bonusPercent, 0, limits::percent);
    report.at("stun_turns")
        .requireRange(tr("The number of turns"), rules.stunTurns, 0, limits::rounds);
    report.at("self_damage").requireDice(rules.selfDamage);
    report.at("wear").requireRange(tr("The wear"), rules.wear, 0, limits::number);
}

void checkDeeds(const Reporter &report, const std::vector<Deed> &deeds)
{
    std::set<std::string> names;
    for (int index = 0; index < countOf(deeds); ++index) {
        const Deed &deed = deeds[index];
        const Reporter atDeed = report.at(index, deed.name);
        if (trimmed(deed.name).empty())
            atDeed.error(tr("A deed needs a name"));
        else if (!names.insert(deed.name).second)
            atDeed.error(tr("Another deed has this name"));
        atDeed.requireRange(tr("The number of points"), deed.points, 1, limits::number);
    }
}

void checkAptitude(const Reporter &report, int aptitude)
{
    if (report.content().rules().has(aptitudeSystem))
        report.requireRange(tr("The aptitude"), aptitude, -mostAptitude, mostAptitude);
}

void checkAilments(const Reporter &report, int poison, int stun)
{
    if (!report.content().rules().has(ailmentsSystem))
        return;
    report.at("poison").requireRange(tr("The poison"), poison, 0, limits::number);
    report.at("stun").requireRange(tr("The number of turns"), stun, 0, limits::rounds);
}

void checkTraps(const Reporter &report, const Scenario &scenario)
{
    const auto &speedScenario = scenario.parts.get<SpeedScenario>();
    const Content &content = report.content();
    report.requireRange(tr("The number of traps"), countOf(speedScenario.traps), 0, limits::traps);
    std::set<int> taken;
    std::set<int> standing;
    for (const Side &side : scenario.sides) {
        for (const Fighter &fighter : side.fighters)
            standing.insert(fighter.parts.get<SpeedFighter>().position.value_or(
                side.parts.get<SpeedSide>().position));
    }
    for (int index = 0; index < countOf(speedScenario.traps); ++index) {
        const Trap &trap = speedScenario.traps[index];
        const Reporter atTrap = report.at(index, trap.name);
        atTrap.at("damage").requireDice(trap.damage);
        atTrap.at("type").requireOneOf(tr("damage type"), trap.type, content.rules().damageTypes);
        checkAilments(atTrap, trap.poison, trap.stun);
        if (!trap.setBy.empty())
            atTrap.at("set_by").requireOneOf(tr("side"), trap.setBy, sideNames(scenario, content));
        if (!taken.insert(trap.position).second)
            atTrap.at("position").error(tr("Another trap lies there"));
        else if (!standing.empty()
                 && (trap.position < *standing.begin() || trap.position > *standing.rbegin()))
            atTrap.at("position")
                .warning(tr("Nobody comes there: the fighters stand from {} to {}",
                            *standing.begin(), *standing.rbegin()));
    }
}

class SpeedChecks : public SystemChecks
{
    void ofRules(const Reporter &report, const Rules &rules) const override
    {
        if (rules.has(speedSystem))
            checkPace(report.at("speed", tr("Speed")), rules.parts.get<SpeedRules>());
        if (rules.has(fatigueSystem))
            checkFatigue(report.at("fatigue", tr("Fatigue")), rules.parts.get<FatigueRules>());
        if (rules.has(ailmentsSystem))
            report.at("ailments")
                .at("poison_fades")
                .requireRange(tr("The fall in poison"), rules.parts.get<AilmentRules>().poisonFades,
                              0, limits::number);
        if (rules.has(savesSystem))
            report.at("saves")
                .at("damage_percent")
                .requireRange(tr("The percent"), rules.parts.get<SaveRules>().damagePercent, 0,
                              100);
        if (rules.has(criticalsSystem))
            checkCriticals(report.at("criticals", tr("Criticals")),
                           rules.parts.get<CriticalRules>());
        if (rules.has(fateSystem))
            checkDeeds(report.at("fate").at("deeds", tr("Deeds")),
                       rules.parts.get<FateRules>().deeds);
    }

    void ofAttack(const Reporter &report, const Parts &parts) const override
    {
        const auto &traits = parts.get<AttackTraits>();
        const Rules &rules = report.content().rules();
        if (rules.has(speedSystem))
            report.at("speed").requireRange(tr("The speed factor"), traits.speed, 0,
                                            limits::number);
        checkAptitude(report.at("aptitude"), traits.aptitude);
        checkAilments(report, traits.poison, traits.stun);
    }

    void ofFighter(const Reporter &report, const Fighter &fighter,
                   const Character & /*made*/) const override
    {
        const auto &speedFighter = fighter.parts.get<SpeedFighter>();
        const Rules &rules = report.content().rules();
        checkAptitude(report.at("stats"), fighter.stats.valueOr(aptitudeStat, 0));
        if (!rules.has(fateSystem))
            return;
        report.at("fate_points")
            .requireRange(tr("The number of fate points"), speedFighter.fatePoints.value_or(0), 0,
                          limits::number);
        if (!speedFighter.deed.empty())
            report.at("deed").requireOneOf(tr("deed"), speedFighter.deed,
                                           rules.parts.get<FateRules>().names());
        for (int index = 0; index < countOf(speedFighter.fate); ++index) {
            const FateOrder &order = speedFighter.fate[index];
            const Reporter atOrder = report.at("fate", tr("Fate")).at(index);
            atOrder.requireRange(tr("The first round"), order.fromRound, 1, limits::rounds);
            atOrder.requireRange(tr("The percent"), order.belowPercent.value_or(100), 1, 100);
            if (!rules.has(systemOf(order.use)))
                atOrder.warning(tr("'{}' needs the rule system '{}'", describe(order.use),
                                   translated(systemOf(order.use).title)));
        }
        if (!speedFighter.fate.empty() && fighter.character.empty()
            && speedFighter.fatePoints.value_or(0) == 0)
            report.at("fate_points")
                .warning(tr("It has orders for fate, but starts with no fate point"));
    }

    void ofScenario(const Reporter &report, const Scenario &scenario) const override
    {
        const auto &speedScenario = scenario.parts.get<SpeedScenario>();
        const Rules &rules = report.content().rules();
        checkAptitude(report.at("aptitude"), speedScenario.aptitude);
        if (rules.has(trapsSystem))
            checkTraps(report.at("traps", tr("Traps")), scenario);
        for (int index = 0; rules.has(speedSystem) && index < countOf(speedScenario.switches);
             ++index) {
            const Reporter atSwitch = report.at("switches", tr("Switches of mode")).at(index);
            atSwitch.requireRange(tr("The round"), speedScenario.switches[index].round, 2,
                                  limits::rounds);
            if (!rules.allows(speedScenario.switches[index].mode))
                atSwitch.error(tr("A fight cannot switch to the simultaneous mode"));
        }
    }

    void ofSkill(const Reporter &report, const SkillDefinition &skill) const override
    {
        if (const Rules &rules = report.content().rules();
            rules.has(skillStatsSystem) && !skill.parts.get<SpeedSkill>().stat.empty())
            report.at("stat").requireOneOf(tr("stat"), skill.parts.get<SpeedSkill>().stat,
                                           rules.stats.keys());
    }

    void ofItem(const Reporter &report, const Item &item) const override
    {
        if (report.content().rules().has(fatigueSystem))
            report.at("weight").requireRange(tr("The weight"), item.parts.get<SpeedItem>().weight,
                                             0, limits::number);
    }

    void ofCharacter(const Reporter &report, const Character &character) const override
    {
        if (character.parts.get<SpeedCharacter>().fatePoints < 0
            && report.content().rules().has(fateSystem))
            report.at("fate_points").warning(tr("Fate points below 0 count as none"));
    }
};

} // namespace

void addSpeedChecks(Registry &registry)
{
    registry.implement<SystemChecks, SpeedChecks>();
}

} // namespace skillwright
