#pragma once

#include "engine/checks/reporter.h"
#include "systems/sequences/engine/content/words.h"

namespace skillwright::sequences {

/// The reporter is at the step.
void checkStep(const Reporter &report, const Step &step, const Vocabulary &words);
void addSequenceChecks(Registry &registry);

} // namespace skillwright::sequences
