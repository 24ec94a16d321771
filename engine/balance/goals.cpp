#include "engine/balance/goals.h"

#include "engine/batches/in_parallel.h"
#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/design/growth.h"
#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace skillwright {

namespace {

GoalFigures figuresAskedBy(const std::vector<Goal> &goals)
{
    GoalFigures figures;
    for (int index = 0; const Goal &goal : goals) {
        const double unit = goal.kind == Goal::Kind::Branches ? 1 : 100;
        GoalFigure figure{.goal = index++,
                          .isDays = goal.kind == Goal::Kind::Branches,
                          .least = goal.least.toDouble() / unit,
                          .most = goal.most.toDouble() / unit};
        if (goal.kind == Goal::Kind::Branches || goal.kind == Goal::Kind::Odds) {
            figures.push_back(figure);
            continue;
        }
        const auto add = [&](const std::string &one, const std::string &other, bool isMirror) {
            figure.classId = one;
            figure.opponentId = other;
            figure.isMirror = isMirror;
            figures.push_back(figure);
        };
        for (const int stage : goal.stages) {
            figure.stage = stage;
            for (auto one = goal.classes.begin(); one != goal.classes.end(); ++one) {
                for (auto other = std::next(one); other != goal.classes.end(); ++other) {
                    add(*one, *other, false);
                    if (goal.kind == Goal::Kind::Even)
                        add(*other, *one, true);
                }
            }
        }
    }
    return figures;
}

double daysUntilKnown(const Goal &goal, const Bench &bench, const Content &content)
{
    const Character character =
        makeCharacter(content, {goal.classes.front(), bench.subclassId, bench.raceId}, {});
    const int position = character.skills.positionOf(goal.skill);
    if (position == SkillTree::none)
        throw Error(tr("{} does not have {}", content.classes.nameOf(goal.classes.front()),
                       content.skills.nameOf(goal.skill)));
    const std::optional<Wait> wait =
        timeToGrow(content, character, {.hoursADay = 1.0 * goal.hoursADay})[position].known;
    return wait ? wait->expected / 24 : HUGE_VAL;
}

std::string showBand(const Goal &goal)
{
    return tr("{} to {}", goal.least.toDouble(), goal.most.toDouble());
}

/// "A, B and C".
std::string inProse(std::vector<std::string> words)
{
    if (words.size() < 2)
        return joined(words, "");
    const std::string last = words.back();
    words.pop_back();
    return joined(words, ", ") + tr(" and ") + last;
}

std::string summaryOf(const GoalFigures &figures, const Goal &goal, const Content &content)
{
    const GoalFigure &worst = worstOf(figures);
    if (figures.size() == 1)
        return showFound(worst);
    int all = 0;
    int missed = 0;
    for (size_t index = 0; index < figures.size(); ++index) {
        const bool isRepeat = figures[index].isMirror && !figures[index - 1].isMet();
        all += figures[index].isMirror ? 0 : 1;
        missed += figures[index].isMet() || isRepeat ? 0 : 1;
    }
    const std::string furthest =
        format("{}: {}", subjectOf(worst, goal, content), showFound(worst));
    return missed == 0 ? tr("All {} hold. Nearest to missing, {}", all, furthest)
                       : tr("Missed in {} of {}. Worst, {}", missed, all, furthest);
}

} // namespace

bool GoalFigure::isMet() const
{
    constexpr double exactness = 1e-9;
    return found.value >= least - exactness && found.value <= most + exactness;
}

double GoalFigure::scaled(double value) const
{
    constexpr double slight = 0.002;
    constexpr double mostDays = 1e5;
    return isDays ? 2 * std::log(std::min(value, mostDays) + 0.01)
                  : std::log((value + slight) / (1 - value + slight));
}

double GoalFigure::miss() const
{
    return std::max(scaled(least) - scaled(found.value), scaled(found.value) - scaled(most));
}

const GoalFigure &worstOf(const GoalFigures &figures)
{
    return *std::ranges::max_element(figures, {}, &GoalFigure::miss);
}

void requireSoundStages(const std::vector<int> &stages)
{
    if (stages.empty() || countOf(stages) > Bench::mostStages || std::ranges::min(stages) < 0
        || std::ranges::max(stages) > 100)
        throw Error(tr("Give 1 to {} stages of growth, each from 0 to 100%", Bench::mostStages));
}

void requireSound(const Goal &goal, const Content &content)
{
    const int classes = countOf(goal.classes);
    if (goal.least > goal.most || goal.least < Hundredths()
        || (goal.kind != Goal::Kind::Branches && goal.most > Hundredths::fromWhole(100)))
        throw Error(tr("{} is no range of {}", showBand(goal),
                       goal.kind == Goal::Kind::Branches ? tr("days") : tr("percentages")));
    if (countOf(std::set(goal.classes.begin(), goal.classes.end())) != classes)
        throw Error(tr("A class is named twice"));
    if (goal.kind == Goal::Kind::Even && (classes < 2 || classes > Bench::mostClasses))
        throw Error(tr("Choose 2 to {} classes", Bench::mostClasses));
    if (goal.kind == Goal::Kind::Even && goal.least > Hundredths::fromWhole(50))
        throw Error(tr("Two classes cannot both win {}% of their duels", goal.least.toDouble()));
    if (goal.kind == Goal::Kind::Beats && classes != 2)
        throw Error(tr("Choose a class and its opponent"));
    if (goal.kind == Goal::Kind::Branches
        && (classes != 1 || goal.skill.empty() || goal.hoursADay < 1 || goal.hoursADay > 24))
        throw Error(tr("Choose a class, one of its branches, and 1 to 24 hours a day"));
    for (const std::string &id : goal.classes)
        requireUsable(content, {RecordKind::Class, id});
    if (goal.kind == Goal::Kind::Odds)
        requireUsable(content, {RecordKind::Scenario, goal.scenario});
    else if (goal.kind != Goal::Kind::Branches)
        requireSoundStages(goal.stages);
}

GoalFigures measureGoals(const std::vector<Goal> &goals, const Bench &bench,
                         const Matchmaker &matchmaker, const CharacterLookup &lookUp, int threads,
                         const Progress &progress)
{
    const Content &content = matchmaker.content();
    GoalFigures figures = figuresAskedBy(goals);
    std::map<std::pair<std::string, int>, Outfit> champions;
    for (const GoalFigure &figure : figures) {
        if (!figure.classId.empty()) {
            champions[{figure.classId, figure.stage}];
            champions[{figure.opponentId, figure.stage}];
        }
    }
    inParallel(countOf(champions), threads, progress.between(0, 0.2), [&](int index) {
        auto &[who, outfit] = *std::next(champions.begin(), index);
        outfit = matchmaker.championOf(who.first, MatchupTerms::of(bench, who.second));
    });
    // Stored characters are fetched on this thread.
    std::map<int, Encounter> encounters;
    for (int index = 0; index < countOf(goals); ++index) {
        if (goals[index].kind == Goal::Kind::Odds)
            encounters[index] = makeEncounter(content, goals[index].scenario, lookUp);
    }
    inParallel(countOf(figures), threads, progress.between(0.2, 1), [&](int index) {
        GoalFigure &figure = figures[index];
        const Goal &goal = goals[figure.goal];
        if (goal.kind == Goal::Kind::Branches) {
            figure.found = {daysUntilKnown(goal, bench, content)};
        } else if (goal.kind == Goal::Kind::Odds) {
            const Encounter &encounter = encounters.at(figure.goal);
            figure.found = matchmaker.oddsOf(encounter).win.at(encounter.sideCalled(goal.winner));
        } else if (!figure.isMirror) {
            const Matchup matchup =
                matchmaker.between(champions.at({figure.classId, figure.stage}),
                                   champions.at({figure.opponentId, figure.stage}));
            figure.found = matchup.win;
            if (goal.kind == Goal::Kind::Even)
                figures[index + 1].found = matchup.loss;
        }
    });
    return figures;
}

std::string describe(const Goal &goal, const Content &content)
{
    std::vector<std::string> names;
    names.reserve(goal.classes.size());
    for (const std::string &id : goal.classes)
        names.push_back(content.classes.nameOf(id));
    std::vector<std::string> stages;
    stages.reserve(goal.stages.size());
    for (const int stage : goal.stages)
        stages.push_back(std::to_string(stage));
    switch (goal.kind) {
    case Goal::Kind::Even:
        return tr("{} beat each other {}% of the time, at {}% growth", inProse(names),
                  showBand(goal), inProse(stages));
    case Goal::Kind::Beats:
        return tr("{} {}% of the time, at {}% growth", joined(names, tr(" beats ")), showBand(goal),
                  inProse(stages));
    case Goal::Kind::Branches:
        return tr("{} branches for {} after {} days, at {} a day",
                  content.skills.nameOf(goal.skill), inProse(names), showBand(goal),
                  counted(goal.hoursADay, "{} hour", "{} hours"));
    case Goal::Kind::Odds:
        break;
    }
    return tr("{} wins {} {}% of the time", goal.winner, content.scenarios.nameOf(goal.scenario),
              showBand(goal));
}

std::string subjectOf(const GoalFigure &figure, const Goal &goal, const Content &content)
{
    if (goal.kind == Goal::Kind::Branches)
        return tr("{} branches for {}", content.skills.nameOf(goal.skill),
                  content.classes.nameOf(goal.classes.front()));
    if (goal.kind == Goal::Kind::Odds)
        return tr("{} wins {}", goal.winner, content.scenarios.nameOf(goal.scenario));
    return tr("{} beats {} at {}% growth", content.classes.nameOf(figure.classId),
              content.classes.nameOf(figure.opponentId), figure.stage);
}

std::string showFound(const GoalFigure &figure)
{
    if (figure.isDays)
        return std::isinf(figure.found.value) ? tr("never")
                                              : showFixed(figure.found.value, 1) + tr(" days");
    return showBriefly(figure.found);
}

Verdicts testGoals(const Matchmaker &matchmaker, const CharacterLookup &lookUp,
                   const Progress &progress)
{
    const Content &content = matchmaker.content();
    const Balance &balance = content.project.design.balance;
    Verdicts verdicts;
    for (const Goal &goal : balance.goals) {
        const int index = countOf(verdicts);
        Verdict &verdict =
            verdicts.emplace_back(Verdict{.scenarioName = tr("Goals"),
                                          .pointer = format("/design/balance/goals/{}", index),
                                          .expected = describe(goal, content)});
        try {
            requireSound(goal, content);
            const GoalFigures figures = measureGoals({goal}, balance.bench, matchmaker, lookUp, 0,
                                                     progress.part(index, countOf(balance.goals)));
            verdict.found = summaryOf(figures, goal, content);
            verdict.result =
                worstOf(figures).isMet() ? Verdict::Result::Passed : Verdict::Result::Failed;
        } catch (const Error &error) {
            verdict.found = error.what();
            verdict.result = Verdict::Result::CannotRun;
        }
    }
    return verdicts;
}

Verdicts testGoals(const Content &content, const CharacterLookup &lookUp, const Progress &progress)
{
    if (content.project.design.balance.goals.empty())
        return {};
    if (!isUsable(content, {}))
        return {{.scenarioName = tr("Goals"),
                 .expected = tr("The goals can be measured"),
                 .found = tr("The rules have an error"),
                 .result = Verdict::Result::CannotRun}};
    OddsCache cache(content);
    return testGoals(Matchmaker(content, cache), lookUp, progress);
}

std::vector<std::string> scenariosOfGoals(const Content &content)
{
    std::vector<std::string> ids;
    for (const Goal &goal : content.project.design.balance.goals) {
        if (goal.kind == Goal::Kind::Odds && content.scenarios.contains(goal.scenario))
            appendOnce(ids, goal.scenario);
    }
    return ids;
}

} // namespace skillwright
