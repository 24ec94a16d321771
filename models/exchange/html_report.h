#pragma once

#include "engine/content/content.h"
#include "engine/core/progress.h"

namespace skillwright {

/// The whole design as one page that needs no other file: the design review, the combinations, the
/// matchups, the ranks, each template's graph and time to grow, and an index. It draws, so it needs
/// a QGuiApplication. Throws an Error if the rules or a template have errors.
std::string htmlReport(const Content &content, const Progress &progress = {});

} // namespace skillwright
