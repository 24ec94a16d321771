#pragma once

#include "engine/content/scenario.h"
#include "systems/battlefield/engine/battlefield.h"

namespace skillwright {

/// From 1, as waves name them.
std::optional<int> pathThrough(Square square, const Scenario &scenario);
/// One square, or a line from its end, extends the path; any other line replaces it. It may be a
/// new one, after the last.
void drawPath(Scenario &scenario, int path, const std::vector<Square> &line);

/// Its waves take the first.
void removePath(Scenario &scenario, int path);

} // namespace skillwright
