#pragma once

#include "engine/content/content.h"

namespace skillwright {

/// The name that a fighter goes by in its scenario: its own, its character's or its class's.
std::string fighterName(const Fighter &fighter, const Content &content);

/// "Amos, Ira", unless the side has a name of its own.
std::string sideName(const Side &side, const Content &content);

std::vector<std::string> sideNames(const Scenario &scenario, const Content &content);

std::vector<std::string> fighterNames(const Scenario &scenario, const Content &content);

/// The names of everyone on the scenario's other sides.
std::vector<std::string> foeNames(const Side &side, const Scenario &scenario,
                                  const Content &content);

} // namespace skillwright
