#include "engine/batches/batch.h"

#include "engine/batches/block_runner.h"
#include "engine/batches/fight_queue.h"
#include "engine/combat/scheduler.h"

#include <cmath>
#include <span>

namespace skillwright {
namespace {

/// One thread's counts.
class Tally : public Unobserved
{
public:
    Tally(const Arena &arena, bool countsMoves)
        : m_arena(arena)
        , m_countsMoves(countsMoves)
        , m_health(arena.fighters().size())
    {
        const PreparedFighter &last = arena.fighters().back();
        m_moves.resize(last.firstMove + last.moves.size());
    }

    /// One number for each attack, with no branch: a miss, an averted blow, or an amount. It is
    /// counted later, since a store to an address that hangs on the dice stalls the next attack.
    void attack(const AttackReport &report)
    {
        const StrikeResult &result = report.result;
        m_uncounted[m_uncountedSize++] = {
            report.moveNumber,
            resultOfAttack(result.hit.succeeded(), result.landed, result.amount)};
        if (m_uncountedSize == m_uncounted.size()) [[unlikely]]
            countAttacks();
    }

    void ended(const Scheduler<Tally> &scheduler, const FightOutcome &outcome)
    {
        m_winners.add(outcome.winner.value_or(-1) + 1);
        m_rounds.add(outcome.rounds);
        if (const std::optional<int> lives = scheduler.lives())
            m_lives.add(*lives);
        int fighter = 0;
        for (Counter &health : m_health)
            health.add(scheduler.healthOf(fighter++));
    }

    std::uint64_t runBlock(BlockRunner &runner, std::uint64_t seed, std::uint64_t first, int fights)
    {
        const std::uint64_t rounds =
            runner.run(seed, first, fights, m_countsMoves ? m_moves : std::span<Counter>());
        const BlockRunner::Ends &ends = runner.ends();
        for (int fight = 0; fight < fights; ++fight) {
            m_winners.add(ends.winner[fight] + 1);
            m_rounds.add(ends.rounds[fight]);
        }
        for (int fighter = 0; Counter & counter : m_health) {
            for (const int health : std::span(ends.health[fighter++]).first(fights))
                counter.add(health);
        }
        return rounds;
    }

    void addTo(BatchTotals &totals)
    {
        countAttacks();
        const Histogram winners = m_winners.histogram();
        totals.fights += winners.total();
        totals.draws += winners.countOf(0);
        for (int side = 0; side < countOf(totals.wins); ++side)
            totals.wins[side] += winners.countOf(side + 1);
        totals.rounds.merge(m_rounds.histogram());
        totals.lives.merge(m_lives.histogram());
        for (int index = 0; index < countOf(m_health); ++index) {
            const PreparedFighter &fighter = m_arena.fighters()[index];
            FighterTotals &sums = totals.fighters[index];
            sums.health.merge(m_health[index].histogram());
            sums.moves.resize(fighter.moves.size());
            for (int move = 0; move < countOf(fighter.moves); ++move)
                addMove(sums.moves[move], fighter.moves[move].move,
                        m_moves[fighter.firstMove + move].histogram());
        }
    }

private:
    [[gnu::noinline]] void countAttacks()
    {
        for (const auto &[move, result] :
             std::span(m_uncounted).first(std::exchange(m_uncountedSize, 0)))
            m_moves[move].add(result);
    }

    static void addMove(MoveTotals &sums, const Move &move, const Histogram &results)
    {
        constexpr int firstAmount = 2;
        sums.name = move.name;
        sums.skill = move.skill;
        sums.heals = move.heals;
        sums.missed += results.countOf(0);
        sums.averted += results.countOf(1);
        for (const auto &[result, times] : results.counts()) {
            if (result >= firstAmount)
                sums.amounts.add(result - firstAmount, times);
        }
    }

    const Arena &m_arena;
    const bool m_countsMoves;
    Counter m_winners;
    Counter m_rounds;
    Counter m_lives;
    std::vector<Counter> m_health;
    std::vector<Counter> m_moves;
    std::array<std::pair<int, int>, 512> m_uncounted;
    size_t m_uncountedSize = 0;
};

/// One thread's fights, in blocks if they can be.
class Worker
{
public:
    Worker(const Encounter &encounter, std::uint64_t seed, bool countsMoves)
        : m_seed(seed)
        , m_arena(encounter)
        , m_tally(m_arena, countsMoves)
    {
        if (!m_runner)
            m_scheduler.emplace(m_arena, m_tally);
    }

    /// Up to BlockRunner::mostFights. Returns the rounds that they took.
    std::uint64_t fight(std::uint64_t first, int count)
    {
        if (m_runner)
            return m_tally.runBlock(*m_runner, m_seed, first, count);
        std::uint64_t rounds = 0;
        for (int offset = 0; offset < count; ++offset) {
            const FightOutcome outcome = m_scheduler->run(KeyedDice(m_seed, first + offset));
            m_tally.ended(*m_scheduler, outcome);
            rounds += outcome.rounds;
        }
        return rounds;
    }

    void addTo(BatchTotals &totals) { m_tally.addTo(totals); }

private:
    const std::uint64_t m_seed;
    Arena m_arena;
    Tally m_tally;
    const std::unique_ptr<BlockRunner> m_runner = BlockRunner::of(m_arena);
    std::optional<Scheduler<Tally>> m_scheduler;
};

BatchTotals noFightsOf(const Encounter &encounter)
{
    return {.wins = std::vector<std::uint64_t>(encounter.scenario.sides.size()),
            .fighters = std::vector<FighterTotals>(encounter.fighters.size())};
}

/// In turns of plain rounds.
double costOfRound(const Encounter &encounter)
{
    constexpr double costOfLearning = 20;
    return 1.0 * countOf(encounter.fighters) * encounter.mode().costOfTurn(encounter)
           * (encounter.scenario.learning ? costOfLearning : 1);
}

/// Fights on until the totals hold so many.
void extend(BatchTotals &totals, std::uint64_t fights, const Encounter &encounter,
            const BatchRequest &request, const Progress &progress)
{
    FightQueue queue(totals.fights, fights - totals.fights, progress);
    queue.share(request.threads, [&] {
        Worker worker(encounter, request.seed, true);
        queue.drainBlocks(BlockRunner::mostFights, [&](std::uint64_t first, int count) {
            return worker.fight(first, count);
        });
        const auto locked = queue.lock();
        worker.addTo(totals);
    });
}

} // namespace

double BatchTotals::margin() const
{
    double widest = *shareOf(draws, fights).margin;
    for (const std::uint64_t count : wins)
        widest = std::max(widest, *shareOf(count, fights).margin);
    return widest;
}

BatchTotals runBatch(const Encounter &encounter, const BatchRequest &request,
                     const Progress &progress)
{
    BatchTotals totals = noFightsOf(encounter);
    if (!request.margin) {
        extend(totals, request.fights, encounter, request, progress);
        return totals;
    }
    // Each stage's size follows from the totals before it, never from the threads' timing.
    constexpr std::uint64_t stage = 1000;
    extend(totals, std::min(stage, request.fights), encounter, request, progress.between(0, 0));
    while (totals.fights < request.fights && totals.margin() > *request.margin) {
        const auto done = static_cast<double>(totals.fights);
        const double ratio = totals.margin() / *request.margin;
        const double needed = std::min(done * ratio * ratio, static_cast<double>(request.fights));
        const double next = std::min(needed, 16 * done);
        const std::uint64_t rounded = (static_cast<std::uint64_t>(next) / stage + 1) * stage;
        extend(totals, std::min(rounded, request.fights), encounter, request,
               progress.between(done / needed, next / needed));
    }
    return totals;
}

BatchTotals runBatchWithin(const Encounter &encounter, std::uint64_t seed, std::uint64_t turns,
                           std::uint64_t most)
{
    constexpr std::uint64_t firstFights = 32;
    const auto affordable =
        static_cast<std::uint64_t>(static_cast<double>(turns) / costOfRound(encounter));
    Worker worker(encounter, seed, false);
    std::uint64_t done = 0;
    std::uint64_t rounds = 1;
    for (std::uint64_t next = std::min(firstFights, most); next > 0;) {
        rounds += worker.fight(done, static_cast<int>(next));
        done += next;
        // A small block costs nearly as much as a large one.
        const std::uint64_t left = affordable > rounds ? (affordable - rounds) * done / rounds : 0;
        next = std::min<std::uint64_t>({left, most - done, BlockRunner::mostFights});
        next = next < firstFights ? 0 : next;
    }
    BatchTotals totals = noFightsOf(encounter);
    worker.addTo(totals);
    return totals;
}

std::uint64_t affordableFights(const Encounter &encounter, std::uint64_t turns, std::uint64_t most,
                               const Progress &progress)
{
    constexpr int mostTrials = 16;
    const double fighters = countOf(encounter.fighters);
    const double perRound = costOfRound(encounter);
    // Everyone looks round whenever someone falls.
    const double forFalls = std::floor(fighters * fighters / 10);

    Arena arena(encounter);
    Unobserved unobserved;
    Scheduler scheduler(arena, unobserved);
    double spent = 0;
    int trials = 0;
    do {
        progress.report(0);
        spent += scheduler.run(KeyedDice(0, trials++)).rounds * perRound + forFalls;
    } while (trials < mostTrials && spent < static_cast<double>(turns));
    const double fights = static_cast<double>(turns) * trials / spent;

    // Fewer than a hundred say so little that they are worth some more effort, but not any amount.
    constexpr double few = 100;
    constexpr double overdraft = 8;
    return std::min(static_cast<std::uint64_t>(fights >= few
                                                   ? std::floor(fights / few) * few
                                                   : std::clamp(overdraft * fights, 2.0, few)),
                    most);
}

} // namespace skillwright
