#pragma once

#include "engine/core/registry.h"

namespace skillwright {

void addUpgradeChecks(Registry &registry);
void addUpgradeReview(Registry &registry);

} // namespace skillwright
