#include "systems/sequences/engine/odds/sequence_solver.h"

#include "engine/batches/fight_queue.h"
#include "systems/sequences/engine/fights/fight_block.h"
#include "systems/sequences/engine/odds/sweep.h"

namespace skillwright::sequences {

namespace {

class SequenceSolver : public ExactSolver
{
public:
    SequenceSolver(const Encounter &encounter, std::uint64_t work, const Progress &progress,
                   bool keepsEveryStep = false)
        : m_arena(encounter)
        , m_budget(work, progress)
        , m_keepsEveryStep(keepsEveryStep)
    {}

    Odds solve() override { return solveFrom(openingOf(m_arena)); }

    Odds solveFrom(const SchedulerState &state) override
    {
        const auto &from = std::any_cast<const Position &>(state);
        if (!m_program || !m_program->serves(from)) {
            m_cache.reset();
            m_program.emplace(m_arena, from, Program::Needs{.everyStep = m_keepsEveryStep});
            m_cache.emplace(*m_program, m_budget);
        }
        if (const int winner = m_program->winnerAt(from); from.round == 0 && winner >= 0)
            return oddsOfWalkover(winner, m_arena.encounter().sideCount(), from.health);
        const int lastRound = m_arena.encounter().scenario.maxRounds;
        int lastArrival = 1;
        for (const int round : from.absence)
            lastArrival = std::max(lastArrival, round <= lastRound ? round : 1);
        // Most fights need no count of rounds. One that does says so, and keeps what was worked
        // out.
        for (int horizon = std::max(from.round, lastArrival);;) {
            m_cache->clearWeights();
            const auto result =
                sweep(*m_program, from, std::min(horizon, lastRound), *m_cache, m_budget);
            if (const Odds *odds = std::get_if<Odds>(&result))
                return *odds;
            horizon = std::get<LaterHorizon>(result).round;
        }
    }

    /// Of what was last solved.
    void addTo(Profile &profile) { m_cache->addTo(profile); }

private:
    Arena m_arena;
    Budget m_budget;
    bool m_keepsEveryStep;
    std::optional<Program> m_program;
    std::optional<OutcomeCache> m_cache;
};

void sample(MeasuredProfile &measured, const Encounter &encounter, Effort effort,
            const Progress &progress)
{
    // Counting every step makes a fight several times as dear.
    constexpr int costOfCounting = 8;
    measured.fights =
        affordableFights(encounter, effort.turns / costOfCounting, effort.fights, progress);
    Arena arena(encounter);
    const std::unique_ptr<BlockRunner> runner = makeBlockRunner(arena, &measured.profile);
    FightQueue queue(0, measured.fights, progress);
    queue.drainBlocks(BlockRunner::mostFights, [&](std::uint64_t first, int fights) {
        return runner->run(samplingSeed, first, fights, {});
    });
    for (auto &[number, figures] : measured.profile.steps) {
        figures.times /= static_cast<double>(measured.fights);
        for (auto &[value, times] : figures.values)
            times /= static_cast<double>(measured.fights);
    }
}

} // namespace

std::unique_ptr<ExactSolver> makeSequenceSolver(const Encounter &encounter, std::uint64_t work,
                                                const Progress &progress)
{
    if (!isInSequences(encounter.scenario, encounter.rules))
        return nullptr;
    return std::make_unique<SequenceSolver>(encounter, work, progress);
}

MeasuredProfile measure(Profile profile, Encounter encounter, Effort effort,
                        const Progress &progress)
{
    encounter.scenario.learning = false;
    MeasuredProfile measured{profile};
    try {
        SequenceSolver solver(encounter, effort.solverWork, progress.part(0, 2), true);
        solver.solve();
        solver.addTo(profile);
        measured.profile = std::move(profile);
    } catch (const Unsolvable &reason) {
        measured.whySampled = reason.what();
        sample(measured, encounter, effort, progress.part(1, 2));
    }
    return measured;
}

} // namespace skillwright::sequences
