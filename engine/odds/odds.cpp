#include "engine/odds/odds.h"

#include "engine/odds/solver.h"

namespace skillwright {

double Odds::margin() const
{
    double widest = draw.margin.value_or(0);
    for (const Estimate &chance : win)
        widest = std::max(widest, chance.margin.value_or(0));
    return widest;
}

std::optional<Odds> exactOdds(const Encounter &encounter, Effort effort, const Progress &progress,
                              std::string &why)
{
    if (effort.solverWork == 0)
        return std::nullopt;
    try {
        return ExactSolver::of(encounter, effort.solverWork, progress)->solve();
    } catch (const Unsolvable &reason) {
        why = reason.what();
        return std::nullopt;
    }
}

Odds findOdds(const Encounter &encounter, Effort effort, const Progress &progress)
{
    std::string why;
    if (std::optional<Odds> odds = exactOdds(encounter, effort, progress.part(0, 2), why))
        return *std::move(odds);
    const Progress sampling = progress.part(1, 2);
    const std::uint64_t fights = affordableFights(encounter, effort.turns, effort.fights, sampling);
    Odds odds = oddsOf(runBatch(encounter, {effort.seed, fights}, sampling));
    odds.whySampled = why;
    return odds;
}

Odds findOddsAlone(const Encounter &encounter, Effort effort)
{
    std::string why;
    if (std::optional<Odds> odds = exactOdds(encounter, effort, {}, why))
        return *std::move(odds);
    Odds odds = oddsOf(runBatchWithin(encounter, effort.seed, effort.turns, effort.fights));
    odds.whySampled = why;
    return odds;
}

Odds oddsOfWalkover(int winner, int sides, const std::vector<int> &health)
{
    Odds odds{.win = std::vector<Estimate>(sides), .rounds = {1}};
    odds.win.at(winner).value = 1;
    for (const int each : health)
        odds.health.push_back({static_cast<double>(each)});
    return odds;
}

Odds oddsOf(const BatchTotals &totals)
{
    Odds odds{.draw = shareOf(totals.draws, totals.fights),
              .rounds = totals.rounds.mean(),
              .fights = totals.fights};
    for (const std::uint64_t wins : totals.wins)
        odds.win.push_back(shareOf(wins, totals.fights));
    for (const FighterTotals &fighter : totals.fighters)
        odds.health.push_back(fighter.health.mean());
    if (totals.lives.total() > 0)
        odds.lives = totals.lives.mean();
    return odds;
}

} // namespace skillwright
