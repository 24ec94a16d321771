#pragma once

#include "systems/waves/engine/wave_events.h"
#include "systems/waves/engine/waves.h"
#include "tests/support/fights.h"
#include "tests/systems/upgrades/support/guards.h"

namespace skillwright::testing {

/// The guards' sample, with waves and the spells Bolt, Rush and Gust.
Content defenceSample();

/// A guard of 100 health and no points, with its post there.
Fighter guardAt(const std::string &square);
/// They do not strike, and walk a square a second.
Fighter waveOf(int count, int health);
/// An order that is obeyed at that moment or never. `what` is a defender or a spell.
Directive orderAt(double seconds, DirectiveKind kind, const std::string &what);

/// The defenders are named D0, D1 and so on, and the waves W0, W1. Unless it is given others, the
/// one path runs from A1 to J1.
Encounter siegeOf(Content &content, std::vector<Fighter> defenders, std::vector<Fighter> waves,
                  Siege siege = {.energy = 10});

std::vector<Event> newsOf(const FightLog &log, WaveEventKind what);

/// For use inside a RapidCheck property: a small battle, with orders that may be absurd.
Encounter randomSiege();

} // namespace skillwright::testing
