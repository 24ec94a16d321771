#include "models/fights/fight_tables.h"

#include "engine/combat/fight_mode.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/strings.h"

namespace skillwright {

QString FightTables::wins(const Encounter &encounter, int side)
{
    return tr("%1 wins").arg(qs(encounter.sideName(side)));
}

QString FightTables::meanLength(const Encounter &encounter)
{
    return tr("Mean %1").arg(qs(translated(encounter.mode().traits().unitsOfTime)));
}

FigureTable FightTables::odds(const Odds &odds, const Encounter &encounter)
{
    FigureTable table{{tr("Figure"), tr("Value")}};
    for (int side = 0; side < encounter.sideCount(); ++side)
        table.rows << QStringList{wins(encounter, side), qs(showChance(odds.win[side]))};
    table.rows << QStringList{tr("Draw"), qs(showChance(odds.draw))}
               << QStringList{meanLength(encounter), qs(showAmount(odds.rounds))};
    if (odds.lives)
        table.rows << QStringList{tr("Lives left"), qs(showAmount(*odds.lives))};
    for (int fighter = 0; fighter < countOf(odds.health); ++fighter)
        table.rows << QStringList{tr("%1's health left").arg(qs(encounter.nameOf(fighter))),
                                  qs(showAmount(odds.health[fighter]))};
    return table;
}

QString FightTables::chances(const Odds &odds, const Encounter &encounter)
{
    QStringList parts;
    for (int side = 0; side < encounter.sideCount(); ++side)
        parts << wins(encounter, side) + ' ' + qs(showChance(odds.win[side]));
    if (showPercent(odds.draw.value) != showPercent(0))
        parts << tr("Draw %1").arg(qs(showChance(odds.draw)));
    return parts.join(QStringLiteral(u"   \u00b7   "));
}

QString FightTables::method(const Odds &odds)
{
    if (odds.isExact())
        return tr("Solved exactly.");
    const QString fights = qs(showCount(odds.fights));
    return odds.whySampled.empty() ? tr("Over %1 fights, with 95% margins.").arg(fights)
                                   : tr("Sampled over %1 fights, with 95% margins, because %2.")
                                         .arg(fights, qs(odds.whySampled));
}

FigureTable FightTables::moves(const BatchTotals &totals, const Encounter &encounter)
{
    FigureTable table{{tr("Fighter"), tr("With"), tr("Skill"), tr("Lands"), tr("Mean"), tr("Most"),
                       tr("Share"), tr("Averted"), tr("Uses")},
                      {},
                      3};
    // Where the rules tell of no misses, every blow would seem to land.
    const bool tellsMisses = encounter.mode().whyNever(missKind, encounter).empty();
    const bool tellsAverted = encounter.mode().whyNever(avertedKind, encounter).empty();
    for (int fighter = 0; fighter < countOf(totals.fighters); ++fighter) {
        const std::vector<MoveTotals> &moves = totals.fighters[fighter].moves;
        double dealt = 0;
        for (const MoveTotals &move : moves)
            dealt += move.heals ? 0 : move.amounts.sum();
        for (const MoveTotals &move : moves) {
            const std::uint64_t landed = move.amounts.total();
            const auto rate = [&](std::uint64_t count) {
                return move.uses() > 0 ? qs(showChance(shareOf(count, move.uses()))) : QString();
            };
            table.rows << QStringList{qs(encounter.nameOf(fighter)),
                                      qs(move.name),
                                      qs(encounter.catalogue.nameOf(move.skill)),
                                      tellsMisses ? rate(landed) : QString(),
                                      landed > 0 ? qs(showAmount(move.amounts.mean())) : QString(),
                                      landed > 0 ? QString::number(move.amounts.highest())
                                                 : QString(),
                                      move.heals  ? tr("heals")
                                      : dealt > 0 ? qs(showPercent(move.amounts.sum() / dealt))
                                                  : QString(),
                                      tellsAverted ? rate(move.averted) : QString(),
                                      qs(showCount(move.uses()))};
        }
    }
    return table;
}

FigureTable FightTables::comparison(const Comparison &comparison, const Encounter &encounter)
{
    const auto &[before, after, difference] = comparison;
    FigureTable table{{tr("Figure"), tr("Before"), tr("After"), tr("Difference")}};
    for (int side = 0; side < encounter.sideCount(); ++side)
        table.rows << QStringList{wins(encounter, side), qs(showChance(before.win[side])),
                                  qs(showChance(after.win[side])),
                                  qs(showChange(difference.win[side]))};
    table.rows << QStringList{tr("Draw"), qs(showChance(before.draw)), qs(showChance(after.draw)),
                              qs(showChange(difference.draw))};
    const auto addAmount = [&](const QString &title, const Estimate &was, const Estimate &is,
                               const Estimate &change) {
        table.rows << QStringList{title, qs(showAmount(was)), qs(showAmount(is)),
                                  (change.value > 0 ? "+" : "") + qs(showAmount(change))};
    };
    addAmount(meanLength(encounter), before.rounds, after.rounds, difference.rounds);
    if (before.lives && after.lives && difference.lives)
        addAmount(tr("Lives left"), *before.lives, *after.lives, *difference.lives);
    return table;
}

QString FightTables::turned(const Difference &difference)
{
    return tr("Of %1 fights on the same rolls, %2 ended with another winner.")
        .arg(qs(showCount(difference.fights)), qs(showCount(difference.turned)));
}

FigureTable FightTables::sweep(const std::vector<SweepPoint> &points, const Knob &knob,
                               const Encounter &encounter)
{
    FigureTable table{{qs(nameOf(knob, encounter))}, {}, 0};
    for (int side = 0; side < encounter.sideCount(); ++side)
        table.header << wins(encounter, side);
    for (const SweepPoint &point : points) {
        table.rows << QStringList{QString::number(point.value)};
        for (const Estimate &chance : point.odds.win)
            table.rows.last() << qs(showChance(chance));
    }
    return table;
}

FigureTable FightTables::worth(const std::vector<Worth> &worths, const Encounter &encounter)
{
    FigureTable table{{tr("One more point of"), tr("Now"), tr("Moves its side's chance by")}};
    for (const Worth &worth : worths)
        table.rows << QStringList{qs(nameOf(worth.knob, encounter)), QString::number(worth.value),
                                  qs(showChange(worth.change))};
    return table;
}

FigureTable FightTables::matchups(const Matchups &matchups)
{
    FigureTable table{{tr("Row beats column")}};
    for (int row = 0; row < countOf(matchups.classes); ++row) {
        table.header << qs(matchups.classes[row].name);
        table.rows << QStringList{table.header.last()};
        for (int column = 0; column < countOf(matchups.classes); ++column)
            table.rows.last() << qs(
                showMatchup(matchups.win[row][column], matchups.draw[row][column]));
    }
    return table;
}

QString FightTables::resultOf(const Verdict &verdict)
{
    return QStringList{tr("Passed"), tr("Failed"),
                       tr("Cannot run")}[static_cast<int>(verdict.result)];
}

FigureTable FightTables::verdicts(const Verdicts &verdicts)
{
    FigureTable table{{tr("Result"), tr("Scenario"), tr("Expected"), tr("Found")}, {}, 4};
    for (const Verdict &verdict : verdicts)
        table.rows << QStringList{resultOf(verdict), qs(verdict.scenarioName), qs(verdict.title()),
                                  qs(verdict.found)};
    return table;
}

QString FightTables::tally(const Verdicts &verdicts)
{
    const auto all = std::ssize(verdicts);
    const int failed = failuresAmong(verdicts);
    if (all == 0)
        return tr("There are no checks.");
    if (const auto stuck =
            std::ranges::count(verdicts, Verdict::Result::CannotRun, &Verdict::result))
        return tr("Checks that cannot run: %1 of %2. Others that failed: %3.")
            .arg(stuck)
            .arg(all)
            .arg(failed - stuck);
    return failed > 0 ? tr("Checks that failed: %1 of %2.").arg(failed).arg(all)
                      : tr("Checks that passed: %1 of %1.").arg(all);
}

} // namespace skillwright
