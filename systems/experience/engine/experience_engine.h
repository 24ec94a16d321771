#pragma once

#include "engine/core/registry.h"

namespace skillwright {

void addExperienceChecks(Registry &registry);
void addExperienceDesignRules(Registry &registry);
void addExperienceInFights(Registry &registry);

} // namespace skillwright
