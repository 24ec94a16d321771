#include "engine/analysis/sweeps.h"

#include "engine/analysis/comparison.h"
#include "engine/combat/arena.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"

namespace skillwright {

std::vector<SweepPoint> sweep(const Encounter &encounter, const Knob &knob, KnobRange range,
                              const Progress &progress)
{
    if (range.least >= range.most)
        throw Error(
            tr("A sweep must rise, but this one is from {} to {}", range.least, range.most));
    constexpr long long mostGaps = 40;
    const long long span = 1LL * range.most - range.least;
    const int gaps = static_cast<int>(std::min(span, mostGaps));
    std::vector<SweepPoint> points;
    for (int point = 0; point <= gaps; ++point) {
        const int value = range.least + static_cast<int>(span * point / gaps);
        points.push_back({value, findOdds(turned(encounter, knob, value), Effort::brisk(),
                                          progress.part(point, gaps + 1))});
    }
    return points;
}

std::vector<Worth> worthOfAPoint(const Encounter &encounter, int fighter, const Progress &progress)
{
    const Effort effort = Effort::brisk();
    const int side = encounter.fighters.at(fighter).side;
    const std::vector<Knob> knobs = knobsOf(encounter, fighter);
    const Arena arena(encounter);
    std::string why;
    const std::optional<Odds> was = exactOdds(encounter, effort, progress.between(0, 0), why);
    const BatchRequest request{samplingSeed,
                               affordableFights(encounter, effort.turns, effort.fights, progress)};

    const auto changeTo = [&](const Encounter &better, const Progress &part) -> Estimate {
        const bool hasOtherStats = arena.traits().readsStats
                                   && better.fighters[fighter].character.stats
                                          != encounter.fighters[fighter].character.stats;
        // A mode without prepared attacks reads the fighters themselves, so any point may count.
        if (arena.traits().hasPreparedAttacks && !encounter.scenario.learning && !hasOtherStats
            && Arena(better).fighters() == arena.fighters())
            return {0};
        if (const std::optional<Odds> is =
                was ? exactOdds(better, effort, part, why) : std::nullopt)
            return {is->win[side].value - was->win[side].value};
        return differenceOnSharedRolls(encounter, better, request, part).win[side];
    };
    std::vector<Worth> worths;
    for (const Knob &knob : knobs) {
        const int value = valueOf(knob, encounter);
        const Progress part = progress.part(countOf(worths), countOf(knobs));
        part.report(0);
        if (value < limits::number)
            worths.push_back({knob, value, changeTo(turned(encounter, knob, value + 1), part)});
    }
    std::ranges::stable_sort(worths, std::greater(),
                             [](const Worth &worth) { return worth.change.value; });
    return worths;
}

} // namespace skillwright
