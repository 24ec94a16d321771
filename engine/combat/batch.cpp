#include "engine/combat/batch.h"

#include "engine/combat/rounds.h"

#include <atomic>
#include <cmath>
#include <future>
#include <mutex>
#include <thread>

namespace skillwright {
namespace {

/// Hands out fights to the threads in chunks, and adds up what they bring back.
class Batch
{
public:
    Batch(const Encounter &encounter, const BatchRequest &request)
        : m_encounter(encounter)
        , m_request(request)
    {
        m_totals.wins.resize(encounter.scenario.sides.size());
    }

    void work()
    {
        try {
            fightChunks();
        } catch (...) {
            m_stopped = true;
            throw;
        }
    }

    const BatchTotals &totals() const { return m_totals; }

private:
    void fightChunks()
    {
        // Chunks stay short in time, so that a batch of long fights can be cancelled too.
        constexpr std::uint64_t roundsInAChunk = 8192;
        std::uint64_t chunk = 1;
        Arena arena(m_encounter);
        Unobserved unobserved;
        RoundScheduler<KeyedDice, Unobserved> scheduler(arena, unobserved);
        std::vector<std::uint64_t> wins(m_encounter.scenario.sides.size());
        std::vector<std::uint64_t> byRounds(static_cast<size_t>(m_encounter.scenario.maxRounds)
                                            + 1);
        std::uint64_t draws = 0;
        for (std::uint64_t first = 0;
             !m_stopped && (first = m_next.fetch_add(chunk)) < m_request.fights;) {
            std::uint64_t rounds = 0;
            const std::uint64_t count = std::min(chunk, m_request.fights - first);
            for (std::uint64_t index = first; index < first + count; ++index) {
                const FightOutcome outcome = scheduler.run(KeyedDice(m_request.seed, index));
                ++(outcome.winner ? wins[*outcome.winner] : draws);
                ++byRounds[outcome.rounds];
                rounds += outcome.rounds;
            }
            chunk = std::clamp<std::uint64_t>(roundsInAChunk * count / rounds, 1, 2 * chunk);
            const std::scoped_lock lock(m_mutex);
            m_totals.fights += count;
            if (m_request.progress && !m_request.progress(m_totals.fights))
                m_stopped = true;
        }

        const std::scoped_lock lock(m_mutex);
        m_totals.draws += draws;
        std::ranges::transform(wins, m_totals.wins, m_totals.wins.begin(), std::plus());
        for (int rounds = 0; rounds < countOf(byRounds); ++rounds) {
            if (byRounds[rounds] > 0)
                m_totals.fightsByRounds[rounds] += byRounds[rounds];
        }
    }

    const Encounter &m_encounter;
    const BatchRequest &m_request;
    std::atomic<std::uint64_t> m_next = 0;
    std::atomic<bool> m_stopped = false;
    std::mutex m_mutex;
    BatchTotals m_totals;
};

} // namespace

double BatchTotals::shareOf(std::uint64_t count) const
{
    return fights == 0 ? 0 : static_cast<double>(count) / static_cast<double>(fights);
}

double BatchTotals::marginOf(std::uint64_t count) const
{
    // Agresti and Coull's interval, which stays honest when one side never wins.
    constexpr double z = 1.96;
    const double trials = static_cast<double>(fights) + z * z;
    const double chance = (static_cast<double>(count) + z * z / 2) / trials;
    return z * std::sqrt(chance * (1 - chance) / trials);
}

double BatchTotals::meanRounds() const
{
    double mean = 0;
    for (const auto &[rounds, count] : fightsByRounds)
        mean += rounds * shareOf(count);
    return mean;
}

BatchTotals runBatch(const Encounter &encounter, const BatchRequest &request)
{
    const int threads = request.threads > 0 ? request.threads
                                            : static_cast<int>(std::thread::hardware_concurrency());
    Batch batch(encounter, request);
    std::vector<std::future<void>> helpers;
    for (int helper = 1; helper < threads; ++helper)
        helpers.push_back(std::async(std::launch::async, &Batch::work, &batch));
    batch.work();
    for (std::future<void> &helper : helpers)
        helper.get();
    return batch.totals();
}

} // namespace skillwright
