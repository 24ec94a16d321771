#include "engine/analysis/comparison.h"

#include "engine/batches/fight_queue.h"
#include "engine/combat/scheduler.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

#include <cmath>

namespace skillwright {
namespace {

/// One of the two encounters, ready to fight on one thread.
struct Contender
{
    explicit Contender(const Encounter &encounter)
        : arena(encounter)
        , scheduler(arena, unobserved)
    {}

    Arena arena;
    Unobserved unobserved;
    Scheduler<Unobserved> scheduler;
};

/// How the pairs differ. Winners are counted by side, with draws after the last.
struct Turns
{
    std::vector<std::uint64_t> gained;
    std::vector<std::uint64_t> lost;
    Histogram rounds;
    Histogram lives;
};

/// The mean of paired differences of +1, 0 and -1. Half a fight is added to each way of turning,
/// as Agresti and Min do, so that a rare change keeps an honest margin.
Estimate pairedChange(std::uint64_t gained, std::uint64_t lost, std::uint64_t fights)
{
    const auto trials = static_cast<double>(fights);
    const double net = static_cast<double>(gained) - static_cast<double>(lost);
    const double turned = static_cast<double>(gained + lost) + 1;
    return {net / trials, 1.96 * std::sqrt(turned - net * net / (trials + 2)) / (trials + 2)};
}

void requireSameSides(const Encounter &before, const Encounter &after)
{
    if (before.sideCount() != after.sideCount())
        throw Error(format("The fight had {} sides and now has {}, so the two cannot be compared",
                           before.sideCount(), after.sideCount()));
}

} // namespace

Difference differenceOnSharedRolls(const Encounter &before, const Encounter &after,
                                   const BatchRequest &request, const Progress &progress)
{
    requireSameSides(before, after);
    Difference difference;
    const int sides = before.sideCount();
    const Turns none{std::vector<std::uint64_t>(sides + 1), std::vector<std::uint64_t>(sides + 1)};
    Turns all = none;
    FightQueue queue(0, request.fights, progress);
    queue.share(request.threads, [&] {
        Contender first(before);
        Contender second(after);
        Turns own = none;
        std::optional<std::uint64_t> firstTurned;
        queue.drain([&](std::uint64_t index) {
            const KeyedDice dice(request.seed, index);
            const FightOutcome was = first.scheduler.run(dice);
            const FightOutcome is = second.scheduler.run(dice);
            own.rounds.add(is.rounds - was.rounds);
            if (const auto had = first.scheduler.lives(), has = second.scheduler.lives();
                had && has)
                own.lives.add(*has - *had);
            if (was.winner != is.winner) {
                ++own.lost[was.winner.value_or(sides)];
                ++own.gained[is.winner.value_or(sides)];
                firstTurned = firstTurned.value_or(index);
            }
            return was.rounds + is.rounds;
        });
        const auto locked = queue.lock();
        all.rounds.merge(own.rounds);
        all.lives.merge(own.lives);
        for (int side = 0; side <= sides; ++side) {
            all.gained[side] += own.gained[side];
            all.lost[side] += own.lost[side];
            difference.turned += own.lost[side];
        }
        if (firstTurned && (!difference.firstTurned || firstTurned < difference.firstTurned))
            difference.firstTurned = firstTurned;
    });
    difference.fights = request.fights;
    difference.rounds = all.rounds.mean();
    if (all.lives.total() > 0)
        difference.lives = all.lives.mean();
    difference.draw = pairedChange(all.gained[sides], all.lost[sides], request.fights);
    for (int side = 0; side < sides; ++side)
        difference.win.push_back(pairedChange(all.gained[side], all.lost[side], request.fights));
    return difference;
}

Comparison compareOnSharedRolls(const Encounter &before, const Encounter &after,
                                const BatchRequest &request, const Progress &progress)
{
    requireSameSides(before, after);
    return {oddsOf(runBatch(before, request, progress.part(0, 4))),
            oddsOf(runBatch(after, request, progress.part(1, 4))),
            differenceOnSharedRolls(before, after, request, progress.part(1, 2))};
}

Comparison compare(const Encounter &before, const Encounter &after, std::uint64_t seed,
                   Effort effort, const Progress &progress)
{
    requireSameSides(before, after);
    std::string why;
    const std::optional<Odds> was = exactOdds(before, effort, progress.part(0, 4), why);
    const std::optional<Odds> is =
        was ? exactOdds(after, effort, progress.part(1, 4), why) : std::nullopt;
    const Progress sampling = progress.part(1, 2);
    const BatchRequest request{
        seed, std::min(affordableFights(before, effort.turns / 2, effort.fights, sampling),
                       affordableFights(after, effort.turns / 2, effort.fights, sampling))};
    if (!is) {
        Comparison sampled = compareOnSharedRolls(before, after, request, sampling);
        sampled.before.whySampled = sampled.after.whySampled = why;
        return sampled;
    }
    Difference difference = differenceOnSharedRolls(before, after, request, sampling);
    for (int side = 0; side < before.sideCount(); ++side)
        difference.win[side] = {is->win[side].value - was->win[side].value};
    difference.draw = {is->draw.value - was->draw.value};
    difference.rounds = {is->rounds.value - was->rounds.value};
    return {*was, *is, difference};
}

} // namespace skillwright
