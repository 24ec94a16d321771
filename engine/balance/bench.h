#pragma once

#include "engine/analysis/matchups.h"
#include "engine/balance/goals.h"

namespace skillwright {

/// The project's, without classes that are gone. If none were chosen, it has the first few.
Bench benchOf(const Content &content);

/// One table for each of the bench's stages.
std::vector<Matchups> benchMatchups(const Bench &bench, const Matchmaker &matchmaker,
                                    const Progress &progress = {});

/// Those of the classes' skills on which a fight can depend, and those that they branch from.
std::vector<std::string> fightingSkills(const std::vector<std::string> &classIds,
                                        const Content &whole, const OddsCache &cache);

} // namespace skillwright
