#pragma once

#include "engine/records/json.h"
#include "models/figure_table.h"
#include "systems/speed/engine/mode_balance.h"
#include <QCoreApplication>

namespace skillwright {

/// A scenario's odds in action points against those in real time, for people and for scripts.
class BalanceReport
{
    Q_DECLARE_TR_FUNCTIONS(BalanceReport)

public:
    static FigureTable modes(const ModeBalance &balance, const Encounter &encounter);

    static FigureTable tempos(const ModeBalance &balance, const Encounter &encounter);
};

Json balanceJson(const ModeBalance &balance, const Encounter &encounter);

} // namespace skillwright
