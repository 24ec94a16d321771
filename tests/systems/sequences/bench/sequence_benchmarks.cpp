#include "engine/narration/narration.h"
#include "engine/odds/odds.h"
#include "engine/reading/explanation.h"
#include "tests/bench/measuring.h"
#include <array>

namespace skillwright {

namespace {

/// The project in riposte/ and nothing else, written out by hand: the practical limit for that
/// fight.
class RiposteByHand
{
public:
    explicit RiposteByHand(std::uint64_t fight)
        : m_state(scrambled(stride * (fight + 1)))
    {}

    bool fencerWins()
    {
        while (true) {
            fencerAttacks(6, 8);
            if (m_axeman > 0 && die(20) <= 9)
                fencerAttacks(4, 4);
            if (m_axeman > 0)
                axemanAttacks();
            if (m_fencer <= 0 || m_axeman <= 0)
                return m_axeman <= 0;
        }
    }

private:
    static constexpr std::uint64_t stride = 0x9e3779b97f4a7c15;

    static std::uint64_t scrambled(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    int die(std::uint64_t sides)
    {
        return 1 + static_cast<int>((scrambled(m_state += stride) >> 32) * sides >> 32);
    }
    bool beats(int lead)
    {
        const int own = die(20);
        return own + lead >= die(20);
    }

    void fencerAttacks(int bonus, int sides)
    {
        if (beats(bonus - 2) && die(20) > 3 && die(20) > 6)
            m_axeman -= die(sides);
    }

    void axemanAttacks()
    {
        if (!beats(4))
            return;
        if (die(20) > 7) {
            for (const int sides : {4, 4})
                m_fencer -= die(sides);
            m_fencer -= die(20) <= 9 ? 2 : 1;
        } else if (die(20) <= 10) {
            fencerAttacks(6, 8);
        }
    }

    std::uint64_t m_state;
    int m_fencer = 18;
    int m_axeman = 16;
};

/// Opposed rolls, a parry, a block, ripostes, stances and a second weapon.
void sequenceFight(benchmark::State &state)
{
    const Encounter riposte =
        encounterIn(BENCH_FOLDER "/../systems/sequences/bench/riposte", "riposte");
    double limit = 0;
    double batch = 0;
    double seconds = 1e9;
    while (state.KeepRunning()) {
        int wins = 0;
        limit = std::max(limit, batchSize / secondsFor([&] {
                                    for (int fight = 0; fight < batchSize; ++fight)
                                        wins += RiposteByHand(fight).fencerWins() ? 1 : 0;
                                }));
        batch = std::max(batch, fightsPerSecond(riposte, batchSize / 2, 1));
        Odds odds;
        seconds = std::min(seconds, secondsFor([&] { odds = findOdds(riposte); }));
        if (!odds.isExact() || std::abs(odds.win[0].value - 1.0 * wins / batchSize) > 0.002)
            state.SkipWithError("The two do not fight the same fight");
    }
    state.counters = {{"hard_coded/s", limit},
                      {"one_thread/s", batch},
                      {"to_hard_coded", batch / limit},
                      {"odds_ms", 1e3 * seconds},
                      {"odds_in_hard_coded_fights", seconds * limit}};
}

} // namespace

BENCHMARK(sequenceFight)->Iterations(turns)->Unit(benchmark::kSecond);

/// A player's log of that fight, made long by giving both fighters more health.
void readLog(benchmark::State &state)
{
    const auto secondsForLines = [](int lines, bool isMidFight) {
        Encounter encounter =
            encounterIn(BENCH_FOLDER "/../systems/sequences/bench/riposte", "riposte");
        for (Combatant &fighter : encounter.fighters)
            fighter.orders.health = 2 * lines;
        const LoggedFight fight = logFight(encounter, {1});
        Report report{.seenBy = encounter.nameOf(0), .isMidFight = isMidFight};
        for (const Event &event : fight.log.events) {
            if (isNarrated(event, 0) && countOf(report.lines) < lines)
                report.lines.push_back({narrate(event, encounter, fight.log, 0)});
        }
        return secondsFor(
            [&] { benchmark::DoNotOptimize(explainReport(encounter, report).fight.value()); });
    };
    while (state.KeepRunning()) {
        const double usual = secondsForLines(200, false);
        state.counters = {{"200_lines_ms", 1e3 * usual},
                          {"ten_times_the_lines", secondsForLines(2000, false) / usual},
                          {"from_mid_fight", secondsForLines(200, true) / usual}};
    }
}
BENCHMARK(readLog)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(exampleBatch, sequences, "desert", "arena_duel", batchSize / 10)
    ->Iterations(turns)
    ->Unit(benchmark::kSecond);

} // namespace skillwright
