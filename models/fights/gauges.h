#pragma once

#include "engine/replays/standings.h"
#include "models/system_models.h"
#include <QStringList>

namespace skillwright {

/// A number that each fighter has and that a fight uses up, such as health. It is drawn along the
/// timeline, and has a column among the standings.
struct Gauge
{
    QString title;
    int (*most)(const LoggedFight &, int fighter);
    int (*valueIn)(const Standing &);
    RulesTest isOffered = always;
};

/// Health, then those that rule systems add.
const std::vector<Gauge> &allGauges();

/// Adds a rule system's part to the words on a fighter's state, after so many events.
using DescribeStanding = void (*)(QStringList &words, const Standing &, const LoggedFight &,
                                  int fighter, int position);

} // namespace skillwright
