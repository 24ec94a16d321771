#pragma once

#include "engine/content/content.h"
#include "engine/core/progress.h"

namespace skillwright {

/// What the design checks find over every combination of templates, those that are silenced too.
/// Each is a warning with its `check` set. One cause gives one finding, however many it touches.
Problems reviewDesign(const Content &content, const Progress &progress = {});

/// "Delayed branch", for the check `merge_delays_branch`.
std::string_view titleOfCheck(std::string_view check);

} // namespace skillwright
