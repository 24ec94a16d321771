#pragma once

#include "models/figure_table.h"
#include "systems/waves/engine/spending.h"
#include <QCoreApplication>

namespace skillwright {

/// A study of two ways to spend in words, for the window and the command line alike.
class SpendingTables
{
    Q_DECLARE_TR_FUNCTIONS(SpendingTables)

public:
    /// What each way bought.
    static QString ways(const SpendingStudy &study);

    static FigureTable spending(const SpendingStudy &study, const Encounter &encounter);
};

} // namespace skillwright
