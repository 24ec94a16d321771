#include "tests/app/command_cases.h"

namespace skillwright::testing {

const bool hasSpeedCases = addCommandCases(
    {{"new s --example steam;balance s sword_and_axe", "Axe does better in real time", 1}});

} // namespace skillwright::testing
