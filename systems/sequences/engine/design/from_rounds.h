#pragma once

#include "systems/sequences/engine/content/sequences.h"

namespace skillwright::sequences {

/// Has the project fight by those sequences, states and tables, in place of any with their ids.
void fightBy(Content &content, const Records<SystemRecord> &sequences, const SequenceRules &rules);

/// Does that with sequences that give the same odds as its plain rounds. Throws an Error if those
/// rules are faulty.
void startFromRounds(Content &content);

} // namespace skillwright::sequences
