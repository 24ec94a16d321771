#include "engine/analysis/comparison.h"

#include "engine/batches/block_runner.h"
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
    std::unique_ptr<BlockRunner> runner = BlockRunner::of(arena);

    /// Comes before outcomeOf() is asked about any of these fights.
    void prepare(std::uint64_t seed, std::uint64_t first, int fights) const
    {
        if (runner)
            runner->run(seed, first, fights, {});
    }

    FightOutcome outcomeOf(std::uint64_t seed, std::uint64_t first, int fight)
    {
        return runner ? runner->outcomeOf(fight) : scheduler.run(KeyedDice(seed, first + fight));
    }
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
        throw Error(tr("The fight had {} sides and now has {}, so the two cannot be compared",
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
        const auto comparePair = [&](std::uint64_t from, int fight) {
            const FightOutcome was = first.outcomeOf(request.seed, from, fight);
            const FightOutcome is = second.outcomeOf(request.seed, from, fight);
            own.rounds.add(is.rounds - was.rounds);
            if (const auto had = first.scheduler.lives(), has = second.scheduler.lives();
                had && has)
                own.lives.add(*has - *had);
            if (was.winner != is.winner) {
                ++own.lost[was.winner.value_or(sides)];
                ++own.gained[is.winner.value_or(sides)];
                firstTurned = firstTurned.value_or(from + fight);
            }
            return was.rounds + is.rounds;
        };
        queue.drainBlocks(BlockRunner::mostFights, [&](std::uint64_t from, int fights) {
            first.prepare(request.seed, from, fights);
            second.prepare(request.seed, from, fights);
            std::uint64_t rounds = 0;
            for (int fight = 0; fight < fights; ++fight)
                rounds += comparePair(from, fight);
            return rounds;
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
