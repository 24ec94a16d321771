#include "engine/checks/record_checks.h"
#include "engine/content/fighter_names.h"
#include "engine/core/lists.h"

namespace skillwright {
namespace {

using Names = std::vector<std::string>;

void checkName(const Reporter &report, std::string_view what, const std::string &name,
               const Names &known)
{
    if (!name.empty() && std::ranges::count(known, name) > 1)
        report.warning(format("More than one {} is called '{}'", what, name));
    else if (!name.empty() && !contains(known, name))
        report.warning(format("No {} is called '{}'.{}", what, name, suggestion(name, known)));
}

void checkChance(const Reporter &report, const ExpectedChance &chance, const Names &sides)
{
    checkName(report.at("winner"), "side", chance.winner, sides);
    if (chance.atLeast < Hundredths() || chance.atLeast > chance.atMost
        || chance.atMost > Hundredths::fromWhole(100))
        report.at("at_least")
            .warning(format("From {}% to {}% is no range within 0% to 100%", chance.atLeast,
                            chance.atMost));
}

void checkEvent(const Reporter &report, const ExpectedEvent &event, const Names &fighters,
                bool learning)
{
    const EventPattern &pattern = event.pattern;
    checkName(report.at("fighter"), "fighter", pattern.fighter, fighters);
    if (!pattern.skill.empty())
        report.at("skill").requireRecord({RecordKind::Skill, pattern.skill}, Severity::Warning);
    if (const std::string fault = faultIn(pattern, learning); !fault.empty())
        report.at("event").warning(fault);
    if (event.fights < 1)
        report.at("fights").warning("At least one fight is needed");
}

} // namespace

void checkExpectations(const Reporter &report, const Scenario &scenario)
{
    const Names sides = sideNames(scenario, report.content());
    const Names fighters = fighterNames(scenario, report.content());
    const Expectations &expect = scenario.expect;
    for (int index = 0; index < countOf(expect.chances); ++index)
        checkChance(report.at("chances").at(index), expect.chances[index], sides);
    for (int index = 0; index < countOf(expect.outcomes); ++index)
        checkName(report.at("outcomes").at(index).at("winner"), "side",
                  expect.outcomes[index].winner, sides);
    for (int index = 0; index < countOf(expect.events); ++index)
        checkEvent(report.at("events").at(index), expect.events[index], fighters,
                   scenario.learning);
}

} // namespace skillwright
