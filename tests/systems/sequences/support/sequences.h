#pragma once

#include "systems/sequences/engine/content/sequences.h"
#include "tests/support/fights.h"

namespace skillwright::testing {

/// The sample, fighting by a turn of these steps. It has the states stance (calm or wild), stamina
/// (5) and rest (which counts down), and the tables row (3, 5, 8) and square (1, 2; 3, 4). The
/// sabre has the number edge of 2, and the jerkin one of 5.
Content sequenceSample(const std::string &steps = {});
/// Single quotes stand for double ones. `more` is for its other keys.
void putSequence(Content &content, const std::string &id, const std::string &steps,
                 const std::string &more = {});
/// All that the fighter, or an onlooker, reads.
std::vector<std::string> narrationOf(const LoggedFight &fight, std::optional<int> viewpoint = {});
/// For use inside a RapidCheck property: a small fight by sequences that may use any step and word.
Encounter randomSequenceEncounter();

} // namespace skillwright::testing
