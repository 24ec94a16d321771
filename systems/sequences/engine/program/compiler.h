#pragma once

#include "systems/sequences/engine/program/program.h"

namespace skillwright::sequences {

/// Throws a StepError if a step is faulty.
Routine compile(const Roles &roles, const Program &program);

/// A state's start for one fighter. Throws an Error.
int startOf(const State &state, int fighter, const Arena &arena);
/// With the sequence and the step's number before the cause.
StepError errorAt(const Roles &roles, int number, const Encounter &encounter,
                  const std::string &cause);
/// Why a formula's value will not do.
std::string faultInValue(const std::string &formula, double value, const std::string &fighter);
/// Those of a roll whose formulas have these values. Throws an Error if they are too many.
DiceSum diceFor(const Instruction &roll, int value, int upTo);

} // namespace skillwright::sequences
