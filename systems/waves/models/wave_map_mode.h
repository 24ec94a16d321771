#pragma once

#include "systems/battlefield/models/map_mode.h"

namespace skillwright {

/// Setting up a defence: its paths, and the waves that come along them.
const MapMode &waveMapMode();

} // namespace skillwright
