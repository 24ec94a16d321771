#pragma once

#include "engine/analysis/comparison.h"
#include "engine/analysis/matchups.h"
#include "engine/analysis/sweeps.h"
#include "engine/analysis/verdicts.h"
#include "models/figure_table.h"

#include <QCoreApplication>

namespace skillwright {

/// Figures in words, for the window and the command line alike. Each is marked as exact, or
/// carries its margin.
class FightTables
{
    Q_DECLARE_TR_FUNCTIONS(FightTables)

public:
    static FigureTable odds(const Odds &odds, const Encounter &encounter);
    /// The chances on one line.
    static QString chances(const Odds &odds, const Encounter &encounter);
    /// How the odds were found.
    static QString method(const Odds &odds);
    /// A row for each move of each fighter.
    static FigureTable moves(const BatchTotals &totals, const Encounter &encounter);
    static FigureTable comparison(const Comparison &comparison, const Encounter &encounter);
    static QString turned(const Difference &difference);
    static FigureTable sweep(const std::vector<SweepPoint> &points, const Knob &knob,
                             const Encounter &encounter);
    static FigureTable worth(const std::vector<Worth> &worths, const Encounter &encounter);
    static FigureTable matchups(const Matchups &matchups);
    static FigureTable verdicts(const Verdicts &verdicts);
    /// "Passed".
    static QString resultOf(const Verdict &verdict);
    /// "2 of 9 checks failed."
    static QString tally(const Verdicts &verdicts);
    /// "Red wins".
    static QString wins(const Encounter &encounter, int side);
    /// "Mean rounds"; in a defence battle they are seconds.
    static QString meanLength(const Encounter &encounter);
};

} // namespace skillwright
