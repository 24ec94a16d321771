#include "tests/app/command_cases.h"
#include "tests/systems/grid/support/grid.h"

namespace skillwright::testing {

const bool hasGridCases = addCommandCases({{"tactics . duel", "struck a friend", 0, gridSample}});

} // namespace skillwright::testing
