#pragma once

#include "engine/combat/fight.h"

#include <QCoreApplication>

namespace skillwright {

/// A stretch of one fighter's time.
struct LaneBar
{
    enum class Kind { Lands, Fails, Moves, Idles, Unspent, Down };

    Kind kind = Kind::Lands;
    int fighter = 0;
    int event = 0;   ///< that ends it or, for one that is down, begins it
    double from = 0; ///< in turns from the start of the fight
    double to = 0;
    int points = 0; ///< in action points mode
    bool isCritical = false;
    QString label;
};

/// A fight of speed combat, laid out in time.
class Lanes
{
    Q_DECLARE_TR_FUNCTIONS(Lanes)

public:
    static std::vector<LaneBar> barsOf(const LoggedFight &fight);
};

} // namespace skillwright
