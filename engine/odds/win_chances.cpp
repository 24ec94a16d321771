#include "engine/odds/win_chances.h"

#include "engine/combat/moments.h"
#include "engine/combat/scripted_dice.h"
#include "engine/odds/solver.h"

namespace skillwright {
namespace {

constexpr int mostPoints = 120;
constexpr std::uint64_t mostSamples = 4000;

std::vector<Estimate> sampleFrom(const Moment &moment, const LoggedFight &fight, Arena &arena,
                                 std::uint64_t samples, const Progress &progress)
{
    Unobserved unobserved;
    Scheduler scheduler(arena, unobserved);
    std::vector<std::uint64_t> wins(fight.encounter.sideCount());
    for (std::uint64_t index = 0; index < samples; ++index) {
        progress.report(static_cast<double>(index) / static_cast<double>(samples));
        if (fight.encounter.scenario.learning) {
            // What was learned is no part of a state, so it is learned again.
            scheduler.start();
            ScriptedDice script(fight.script);
            for (int step = 0; step < moment.steps; ++step)
                scheduler.step(script, fight.script.interventions);
        } else {
            scheduler.load(moment.state);
        }
        KeyedDice dice(samplingSeed, index);
        if (const std::optional<int> winner = scheduler.finish(dice).winner)
            ++wins[*winner];
    }
    std::vector<Estimate> chances;
    chances.reserve(wins.size());
    for (const std::uint64_t count : wins)
        chances.push_back(shareOf(count, samples));
    return chances;
}

} // namespace

std::vector<WinChances> winChancesAlong(const LoggedFight &fight, const Progress &progress)
{
    return winChancesBetween(fight, 0, countOf(fight.log.events), progress);
}

std::vector<WinChances> winChancesBetween(const LoggedFight &fight, int first, int last,
                                          const Progress &progress)
{
    const Effort effort = Effort::thorough();
    const int length = countOf(fight.log.events);
    std::vector<Moment> moments =
        momentsOf(fight, mostPoints * std::max(length / std::max(last, 1), 1));
    const bool reachesTheEnd = first <= length && length <= last;
    std::erase_if(moments,
                  [&](const Moment &each) { return each.events < first || each.events > last; });
    std::vector<WinChances> points;
    points.reserve(moments.size());
    for (const Moment &moment : moments)
        points.push_back({moment.events});
    for (int side = 0; reachesTheEnd && side < fight.encounter.sideCount(); ++side)
        points.back().win.push_back({fight.log.outcome.winner == side ? 1.0 : 0.0});

    // Later states are the cheaper to solve, so as much as can be is solved from the end back.
    int unsolved = countOf(points) - (reachesTheEnd ? 1 : 0);
    try {
        const auto solver =
            ExactSolver::of(fight.encounter, effort.solverWork, progress.part(0, 2));
        for (; unsolved > 0; --unsolved)
            points[unsolved - 1].win = solver->solveFrom(moments[unsolved - 1].state).win;
    } catch (const Unsolvable &) {
        const Progress sampling = progress.part(1, 2);
        const std::uint64_t samples = affordableFights(
            fight.encounter, effort.turns / std::max(unsolved, 1), mostSamples, sampling);
        Arena arena(fight.encounter);
        for (int point = 0; point < unsolved; ++point)
            points[point].win =
                sampleFrom(moments[point], fight, arena, samples, sampling.part(point, unsolved));
    }
    return points;
}

} // namespace skillwright
