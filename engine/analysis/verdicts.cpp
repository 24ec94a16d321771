#include "engine/analysis/verdicts.h"

#include "engine/batches/never.h"
#include "engine/batches/search.h"
#include "engine/checks/checks.h"
#include "engine/combat/fight_mode.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/narration/condition_words.h"
#include "engine/narration/narration.h"
#include "engine/odds/odds.h"
#include "engine/reading/explanation.h"
#include "engine/replays/line_up.h"

#include <array>

namespace skillwright {
namespace {

using Result = Verdict::Result;

Result passedIf(bool holds)
{
    return holds ? Result::Passed : Result::Failed;
}

std::string describe(const ExpectedChance &chance, const Scenario &, const Content &)
{
    return tr("{} {}% to {}% of fights",
              chance.winner.empty() ? tr("A draw ends") : tr("{} wins", chance.winner),
              chance.atLeast, chance.atMost);
}

ModeTraits traitsOf(const Scenario &scenario, const Content &content)
{
    return inModeOf<FightMode>(scenario, content.rules()).traits();
}

std::string describe(const ExpectedOutcome &outcome, const Scenario &scenario,
                     const Content &content)
{
    return format(
        "{}: {}{}", describeScript(outcome.fight.script),
        outcome.winner.empty() ? tr("a draw") : tr("{} wins", outcome.winner),
        outcome.rounds
            ? tr(" in {} {}", translated(traitsOf(scenario, content).unitOfTime), *outcome.rounds)
            : "");
}

std::string describe(const ExpectedFight &fight, const Scenario &scenario, const Content &content)
{
    return format(
        "{}: {}", describeScript(fight.fight.script),
        showCondition(fight.condition, content.skills, traitsOf(scenario, content).unitsOfTime));
}

std::string describe(const ExpectedEvent &event, const Scenario &scenario, const Content &content)
{
    const std::array<std::string, 4> howOften{
        trNoop("Sometimes"), trNoop("Always"), trNoop("Never"),
        tr("In {}% to {}%", event.leastPercent, event.mostPercent)};
    return tr(
        "{}: {} ({} fights)", translated(howOften.at(static_cast<size_t>(event.occurs))),
        showCondition(event.condition, content.skills, traitsOf(scenario, content).unitsOfTime),
        showCount(std::max(event.fights, 0)));
}

std::string describe(const ExpectedLog &log, const Scenario &, const Content &)
{
    return tr("{}'s log of {} is {}", log.report.seenBy,
              counted(countOf(log.report.lines), "{} line", "{} lines"), spellingOf(log.verdict));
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
        forEachCheck(m_scenario.expect, [&](const auto &check, const std::string &pointer) {
            Verdict verdict{.scenarioId = m_scenario.id,
                            .scenarioName = m_scenario.name,
                            .pointer = pointer,
                            .expected = describe(check, m_scenario, m_content),
                            .label = check.label};
            try {
                requireSound(pointer);
                judge(verdict, check, progress.part(done++, countOf(m_scenario.expect)));
            } catch (const Error &error) {
                verdict.found = error.what();
                verdict.result = Result::CannotRun;
            }
            verdicts.push_back(std::move(verdict));
        });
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
        const FightScript script = scriptFor(expected.fight, encounter());
        const FightOutcome outcome = runFight(encounter(), script).outcome;
        verdict.found = describeOutcome(outcome, encounter());
        verdict.witness = script;
        verdict.result = passedIf(outcome.winner == sideOf(expected.winner)
                                  && expected.rounds.value_or(outcome.rounds) == outcome.rounds);
    }

    void judge(Verdict &verdict, const ExpectedFight &expected, const Progress &progress)
    {
        progress.report(0);
        verdict.witness = scriptFor(expected.fight, encounter());
        const bool holds = fightMeets(encounter(), *verdict.witness, expected.condition);
        verdict.found =
            (holds ? tr("It holds in that fight") : tr("It does not hold in that fight"))
            + remarkOn(expected.condition);
        verdict.result = passedIf(holds);
    }

    void judge(Verdict &verdict, const ExpectedEvent &expected, const Progress &progress)
    {
        const SearchRequest request{expected.seed, 0, static_cast<std::uint64_t>(expected.fights)};
        if (expected.occurs == Occurs::Between) {
            const Estimate share = shareOf(
                countFights(encounter(), expected.condition, request, progress), request.fights);
            constexpr double exactness = 1e-9;
            verdict.found = showChance(share) + remarkOn(expected.condition);
            verdict.result =
                passedIf(100 * share.value >= expected.leastPercent.toDouble() - exactness
                         && 100 * share.value <= expected.mostPercent.toDouble() + exactness);
            return;
        }
        const bool seeksAbsence = expected.occurs == Occurs::Always;
        const std::optional<std::uint64_t> index = (seeksAbsence ? findException : findFight)(
            encounter(), expected.condition, request, progress);
        if (index) {
            verdict.witness = {expected.seed, *index};
            verdict.found = tr("{}: it {}", describeScript(*verdict.witness),
                               seeksAbsence ? tr("does not happen") : tr("happens"));
        } else {
            verdict.found = seeksAbsence ? tr("It happens in all") : tr("It happens in none");
        }
        verdict.found += remarkOn(expected.condition);
        verdict.result = passedIf(index.has_value() == (expected.occurs == Occurs::Sometimes));
    }

    void judge(Verdict &verdict, const ExpectedLog &expected, const Progress &progress)
    {
        const Explanation explanation = explainReport(encounter(), expected.report, progress);
        const LogIs found = explanation.verdict;
        verdict.found = answerFor(explanation, expected.report,
                                  tr("Line {}", explanation.impossibleAt.value_or(0) + 1));
        verdict.result =
            passedIf(found == expected.verdict
                     || (expected.verdict == LogIs::Possible && found != LogIs::Impossible));
    }

    /// A check on what cannot happen may pass for the wrong reason, so it says so.
    std::string remarkOn(const FightCondition &condition)
    {
        for (const EventPattern *pattern : {&condition.after, &condition.event}) {
            if (const std::string why = whyNeverIn(encounter(), *pattern); !why.empty())
                return ". " + why;
        }
        return {};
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
                {id, id, {}, tr("Its file can be read"), why->text(), Result::CannotRun});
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
