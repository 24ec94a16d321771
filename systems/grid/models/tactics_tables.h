#pragma once

#include "engine/records/json.h"
#include "models/figure_table.h"
#include "systems/grid/engine/tactics.h"

#include <QCoreApplication>

namespace skillwright {

/// A study of a battle in words, for the window and the command line alike.
class TacticsTables
{
    Q_DECLARE_TR_FUNCTIONS(TacticsTables)

public:
    /// For each pair, the exact chance that the row's first attack lands before the column's.
    static FigureTable firsts(const TacticsStudy &study, const Encounter &encounter);
    static QString friendlyFireRate(const FriendlyFire &fire);
    /// A row for each unit that struck a friend.
    static FigureTable friendlyFire(const FriendlyFire &fire, const Encounter &encounter);
    static FigureTable luck(const Comparison &luck, const Encounter &encounter);
    static Json json(const TacticsStudy &study, const Encounter &encounter);
};

} // namespace skillwright
