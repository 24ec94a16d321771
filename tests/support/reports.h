#pragma once

#include "engine/reading/explanation.h"

namespace skillwright::testing {

/// What the fighter reads: `count` messages from the one numbered `first`, or as many as there are.
Report reportOf(const LoggedFight &fight, int viewer, int first = 0, int count = 200);

/// For use inside a RapidCheck property: a fight's narration, from any point of view and from its
/// start or its middle, is possible, and the fight that is inferred reads the same.
void assertIsExplained(const Encounter &encounter);
/// The same: the chance of a log's first lines is how often fights open with them.
void assertChanceIsFrequency(Encounter encounter);

/// Of so many logs of 200 lines from fights under `played`, how many the `rules` do not call
/// ordinary.
int timesDoubted(const Encounter &rules, const Encounter &played, int logs);

} // namespace skillwright::testing
