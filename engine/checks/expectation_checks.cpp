#include "engine/checks/record_checks.h"
#include "engine/content/fighter_names.h"
#include "engine/core/lists.h"
#include "engine/core/translation.h"

namespace skillwright {
namespace {

using Names = std::vector<std::string>;

void checkName(const Reporter &report, std::string_view what, const std::string &name,
               const Names &known)
{
    if (!name.empty() && std::ranges::count(known, name) > 1)
        report.warning(tr("More than one {} is called '{}'", what, name));
    else if (!name.empty() && !contains(known, name))
        report.warning(tr("No {} is called '{}'.{}", what, name, suggestion(name, known)));
}

class ExpectationChecker
{
public:
    ExpectationChecker(const Scenario &scenario, const Content &content)
        : m_sides(sideNames(scenario, content))
        , m_fighters(fighterNames(scenario, content))
        , m_learning(scenario.learning)
    {}

    void check(const Reporter &report, const ExpectedChance &chance) const
    {
        checkName(report.at("winner"), tr("side"), chance.winner, m_sides);
        checkPercents(report.at("at_least"), chance.atLeast, chance.atMost);
    }

    void check(const Reporter &report, const ExpectedOutcome &outcome) const
    {
        checkName(report.at("winner"), tr("side"), outcome.winner, m_sides);
    }
    void check(const Reporter &report, const ExpectedFight &fight) const
    {
        checkCondition(report, fight.condition);
    }

    void check(const Reporter &report, const ExpectedEvent &event) const
    {
        checkCondition(report, event.condition);
        checkPercents(report.at("min_percent"), event.leastPercent, event.mostPercent);
        if (event.fights < 1)
            report.at("fights").warning(tr("At least one fight is needed"));
    }

    void check(const Reporter &report, const ExpectedLog &log) const
    {
        checkName(report.at("seen_by"), tr("fighter"), log.report.seenBy, m_fighters);
    }

private:
    static void checkPercents(const Reporter &report, Hundredths least, Hundredths most)
    {
        if (least < Hundredths() || least > most || most > Hundredths::fromWhole(100))
            report.warning(tr("From {}% to {}% is no range within 0% to 100%", least, most));
    }

    void checkPattern(const Reporter &report, const EventPattern &pattern) const
    {
        checkName(report.at("fighter"), tr("fighter"), pattern.fighter, m_fighters);
        checkName(report.at("against"), tr("fighter"), pattern.against, m_fighters);
        for (const auto &[key, skill] :
             {std::pair("skill", pattern.skill), {"defence", pattern.defence}}) {
            if (!skill.empty())
                report.at(key).requireRecord({RecordKind::Skill, skill}, Severity::Warning);
        }
    }

    void checkCondition(const Reporter &report, const FightCondition &condition) const
    {
        checkPattern(report, condition.event);
        checkPattern(report.at("after"), condition.after);
        checkName(report.at("winner"), tr("side"), condition.winner, m_sides);
        checkName(report.at("health_of"), tr("fighter"), condition.healthOf, m_fighters);
        if (const std::string fault = faultIn(condition, m_learning); !fault.empty())
            report.at("event").warning(fault);
        else if (condition == FightCondition())
            report.at("event").warning(tr("It asks for nothing. Choose an event or an outcome"));
    }

    Names m_sides;
    Names m_fighters;
    bool m_learning;
};

} // namespace

void checkExpectations(const Reporter &report, const Scenario &scenario)
{
    const ExpectationChecker checker(scenario, report.content());
    forEachCheckList(scenario.expect, [&](const auto &list, std::string_view key) {
        for (int index = 0; index < countOf(list); ++index)
            checker.check(report.at(key).at(index), list[index]);
    });
}

} // namespace skillwright
