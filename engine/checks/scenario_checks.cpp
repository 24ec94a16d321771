#include "engine/checks/record_checks.h"
#include "engine/content/fighter_names.h"
#include "engine/core/lists.h"
#include "engine/core/translation.h"
#include "engine/skills/character_rules.h"
#include "engine/skills/merge.h"

#include <ranges>

namespace skillwright {
namespace {

void checkPlanStep(const Reporter &report, const PlanStep &step)
{
    report.requireRecord({RecordKind::Skill, step.skill});
    if (const SkillDefinition *skill = report.content().skills.find(step.skill)) {
        if (!skill->attack && !skill->spell)
            report.error(tr("{} is neither an attack nor a spell", skill->name));
        else if (step.power && !skill->spell)
            report.error(tr("{} is not a spell, so it has no power level", skill->name));
    }
    report.requireRange(tr("The power"), step.power.value_or(1), 1, limits::powerLevel);
    report.requireRange(tr("The first round"), step.fromRound, 1, limits::rounds);
    report.requireRange(tr("The percent"), step.belowPercent.value_or(100), 1, 100);
}

/// Its flags, skills and equipment, as far as the project alone tells.
Character belongingsOf(const Fighter &fighter, const Content &content)
{
    if (content.rules().systems.empty())
        return {};
    Merge merge = mergeTemplates(content, fighter.lineage);
    Character character{
        .lineage = fighter.lineage, .flags = merge.flags, .skills = std::move(merge.skills)};
    equipNew(character, content);
    character = fighter.frozen.value_or(character);
    character.equipment = fighter.equipment.value_or(character.equipment);
    return character;
}

void checkPresence(const Reporter &report, const Fighter &fighter)
{
    report.at("start_health")
        .requireRange(tr("Health at the start"), fighter.startHealth.value_or(1), 1,
                      fighter.health.value_or(limits::number));
    for (const auto &[pool, left] : fighter.startPools) {
        report.at("start_pools")
            .requireOneOf(tr("pool"), pool, report.content().rules().poolNames());
        report.at("start_pools")
            .requireRange(tr("What is left of a pool"), left, 0, limits::number);
    }
    report.at("joins_in")
        .requireRange(tr("The round in which it joins"), fighter.joinsIn, 1, limits::rounds);
    if (fighter.flees) {
        report.at("flees")
            .at("from_round")
            .requireRange(tr("The round"), fighter.flees->fromRound, 1, limits::rounds);
        report.at("flees")
            .at("below_percent")
            .requireRange(tr("The percent"), fighter.flees->belowPercent.value_or(100), 1, 100);
    }
}

void checkFighter(const Reporter &report, const Fighter &fighter,
                  const std::vector<std::string> &foes)
{
    if ((!fighter.character.empty() || fighter.frozen) && fighter.lineage != Lineage())
        report.at("character")
            .error(tr("A fighter is a stored character or is made from templates, not both"));
    for (const RecordKind kind : templateKinds) {
        if (!fighter.lineage[kind].empty())
            report.at(nounFor(kind)).requireRecord({kind, fighter.lineage[kind]});
    }
    for (const auto &[skill, curr] : fighter.skills) {
        report.at("skills").requireRecord({RecordKind::Skill, skill});
        report.at("skills").requireRange(report.content().skills.nameOf(skill), curr.toDouble(), 0,
                                         limits::number);
    }
    for (const std::string &stat : fighter.stats.keys())
        report.at("stats").requireOneOf(tr("stat"), stat, report.content().rules().stats.keys());
    report.at("growth").requireRange(tr("Growth"), fighter.growth.value_or(0), 0, 100);
    if (fighter.growth && (!fighter.character.empty() || fighter.frozen))
        report.at("growth").error(
            tr("Only a fighter that is made from templates can be given growth"));
    report.at("health").requireRange(tr("Health"), fighter.health.value_or(1), 1, limits::number);
    checkPresence(report, fighter);
    const Character made = belongingsOf(fighter, report.content());
    checkInSystems(&SystemChecks::ofFighter, report, fighter, made);
    if (fighter.equipment)
        checkEquipment(report.at("equipment"), *fighter.equipment, made.flags, Severity::Error);
    for (int index = 0; index < countOf(fighter.plan); ++index)
        checkPlanStep(report.at("plan", tr("Plan")).at(index), fighter.plan[index]);
    if (!fighter.target.empty() && !contains(foes, fighter.target))
        report.at("target").error(
            tr("No foe is called '{}'.{}", fighter.target, suggestion(fighter.target, foes)));
}

} // namespace

void check(const Reporter &report, const Scenario &scenario)
{
    report.at("max_rounds")
        .requireRange(tr("The round limit"), scenario.maxRounds, 1, limits::rounds);
    if (scenario.sides.size() < 2)
        report.error(tr("A fight needs at least two sides"));
    const auto comesLate = [](const Side &side) {
        return !side.fighters.empty()
               && std::ranges::min(side.fighters | std::views::transform(&Fighter::joinsIn)) > 1;
    };
    if (const auto late = std::ranges::count_if(scenario.sides, comesLate);
        late > 0 && countOf(scenario.sides) - late < 2)
        report.add(late == countOf(scenario.sides) ? Severity::Error : Severity::Warning,
                   tr("The fight is over before it begins, unless two sides have a fighter who is "
                      "there from round 1"));
    int total = 0;
    for (int index = 0; index < countOf(scenario.sides); ++index) {
        const Side &side = scenario.sides[index];
        const Reporter atSide = report.at("sides").at(index, side.name);
        if (side.fighters.empty())
            atSide.error(tr("This side has no fighters"));
        checkInSystems(&SystemChecks::ofSide, atSide, side);
        const std::vector<std::string> foes = foeNames(side, scenario, report.content());
        for (int place = 0; place < countOf(side.fighters); ++place) {
            const Fighter &fighter = side.fighters[place];
            checkFighter(atSide.at("fighters").at(place, fighterName(fighter, report.content())),
                         fighter, foes);
        }
        total += countOf(side.fighters);
    }
    report.requireRange(tr("The number of fighters"), total, 0, limits::fighters);
    if (total <= limits::fighters)
        checkInSystems(&SystemChecks::ofScenario, report, scenario);
    checkExpectations(report.at("expect", tr("Checks")), scenario);
}

} // namespace skillwright
