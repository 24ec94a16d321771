#include "engine/analysis/verdicts.h"

#include "engine/batches/search.h"
#include "engine/checks/checks.h"
#include "engine/combat/fight_mode.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/narration/narration.h"
#include "engine/odds/odds.h"
#include "engine/replays/line_up.h"

namespace skillwright {
namespace {

using Result = Verdict::Result;

Result passedIf(bool holds)
{
    return holds ? Result::Passed : Result::Failed;
}

std::string describe(const ExpectedChance &chance, const Scenario &, const Content &)
{
    return format("{} {}% to {}% of fights",
                  chance.winner.empty() ? "A draw ends" : chance.winner + " wins", chance.atLeast,
                  chance.atMost);
}

std::string describe(const ExpectedOutcome &outcome, const Scenario &scenario,
                     const Content &content)
{
    const std::string_view unit =
        inModeOf<FightMode>(scenario, content.rules()).traits().unitOfTime;
    return format("{}: {}{}", describeScript(outcome.script),
                  outcome.winner.empty() ? "a draw" : outcome.winner + " wins",
                  outcome.rounds ? format(" in {} {}", unit, *outcome.rounds) : "");
}

std::string describe(const ExpectedEvent &event, const Scenario &, const Content &content)
{
    constexpr std::array<std::string_view, 3> howOften{"Sometimes", "Always", "Never"};
    return format("{}: {} ({} fights)", howOften.at(static_cast<size_t>(event.occurs)),
                  describePattern(event.pattern, content.skills),
                  showCount(std::max(event.fights, 0)));
}

/// Tests one scenario. Its encounter and its odds are made once, when they are first needed.
class Examiner
{
public:
    Examiner(const Content &content, const Scenario &scenario, const CharacterLookup &lookUp)
        : m_content(content)
        , m_scenario(scenario)
        , m_lookUp(lookUp)
    {}

    void examine(Verdicts &verdicts, const Progress &progress)
    {
        int done = 0;
        const auto each = [&](std::string_view list, const auto &expectations) {
            for (int index = 0; index < countOf(expectations); ++index) {
                Verdict verdict{m_scenario.id, m_scenario.name,
                                format("/expect/{}/{}", list, index),
                                describe(expectations[index], m_scenario, m_content)};
                try {
                    requireSound(verdict.pointer);
                    judge(verdict, expectations[index],
                          progress.part(done++, countOf(m_scenario.expect)));
                } catch (const Error &error) {
                    verdict.found = error.what();
                    verdict.result = Result::CannotRun;
                }
                verdicts.push_back(std::move(verdict));
            }
        };
        each("chances", m_scenario.expect.chances);
        each("outcomes", m_scenario.expect.outcomes);
        each("events", m_scenario.expect.events);
    }

private:
    /// A faulty expectation is only a warning, so that its scenario can still be fought.
    void requireSound(const std::string &pointer)
    {
        if (!m_problems)
            m_problems = checkRecord(m_content, {RecordKind::Scenario, m_scenario.id});
        for (const Problem &problem : *m_problems) {
            if ((problem.location.pointer + '/').starts_with(pointer + '/'))
                throw Error(problem.message);
        }
    }

    const Encounter &encounter()
    {
        if (!m_encounter)
            m_encounter = makeEncounter(m_content, m_scenario.id, m_lookUp);
        return *m_encounter;
    }

    std::optional<int> sideOf(const std::string &winner)
    {
        return winner.empty() ? std::nullopt : std::optional(encounter().sideCalled(winner));
    }

    void judge(Verdict &verdict, const ExpectedChance &expected, const Progress &progress)
    {
        if (!m_odds)
            m_odds = findOdds(encounter(), Effort::thorough(), progress);
        const Estimate &chance = m_odds->chanceOf(sideOf(expected.winner));
        constexpr double exactness = 1e-9;
        verdict.found = showChance(chance);
        verdict.result = passedIf(chance.value >= expected.atLeast.toDouble() / 100 - exactness
                                  && chance.value <= expected.atMost.toDouble() / 100 + exactness);
    }

    void judge(Verdict &verdict, const ExpectedOutcome &expected, const Progress &progress)
    {
        progress.report(0);
        const FightScript script = scriptFor(expected, encounter());
        const FightOutcome outcome = runFight(encounter(), script).outcome;
        verdict.found = describeOutcome(outcome, encounter());
        verdict.witness = script;
        verdict.result = passedIf(outcome.winner == sideOf(expected.winner)
                                  && expected.rounds.value_or(outcome.rounds) == outcome.rounds);
    }

    void judge(Verdict &verdict, const ExpectedEvent &expected, const Progress &progress)
    {
        const bool seeksAbsence = expected.occurs == Occurs::Always;
        const std::optional<std::uint64_t> index =
            findFight(encounter(), {.event = expected.pattern, .withoutEvent = seeksAbsence},
                      {expected.seed, 0, static_cast<std::uint64_t>(expected.fights)}, progress);
        if (index) {
            verdict.witness = {expected.seed, *index};
            verdict.found = format("{}: it {}", describeScript(*verdict.witness),
                                   seeksAbsence ? "does not happen" : "happens");
        } else {
            verdict.found = seeksAbsence ? "It happens in all" : "It happens in none";
        }
        verdict.result = passedIf(index.has_value() == (expected.occurs == Occurs::Sometimes));
    }

    const Content &m_content;
    const Scenario &m_scenario;
    const CharacterLookup &m_lookUp;
    std::optional<Problems> m_problems;
    std::optional<Encounter> m_encounter;
    std::optional<Odds> m_odds;
};

} // namespace

Verdicts testScenarios(const Content &content, const std::vector<std::string> &scenarioIds,
                       const CharacterLookup &lookUp, const Progress &progress)
{
    Verdicts verdicts;
    for (int index = 0; index < countOf(scenarioIds); ++index) {
        const std::string &id = scenarioIds[index];
        if (const Scenario *scenario = content.scenarios.find(id)) {
            Examiner(content, *scenario, lookUp)
                .examine(verdicts, progress.part(index, countOf(scenarioIds)));
        } else if (const Problem *why = content.whyUnreadable({RecordKind::Scenario, id})) {
            verdicts.push_back(
                {id, id, {}, "Its file can be read", why->text(), Result::CannotRun});
        }
    }
    return verdicts;
}

std::vector<std::string> allScenarioIds(const Content &content)
{
    std::vector<std::string> ids = content.scenarios.ids();
    for (const Problem &problem : content.unreadable) {
        if (problem.record.kind == RecordKind::Scenario)
            appendOnce(ids, problem.record.id);
    }
    std::ranges::sort(ids);
    return ids;
}

} // namespace skillwright
