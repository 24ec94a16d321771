#pragma once

#include "systems/sequences/engine/content/steps.h"

namespace skillwright::sequences {

/// Calls back with each name in the formula, and returns the text with the names as they were left.
/// The formula need not be sound.
std::string withWordsChanged(const std::string &formula,
                             const std::function<void(std::string &word)> &change);

/// Puts the new name wherever the steps read the old one.
void followName(Steps &steps, const std::string &from, const std::string &to);

/// Lets where-used and renaming see into sequences, and at states, their choices and tables.
void addSequenceNames(Registry &registry);

} // namespace skillwright::sequences
