#pragma once

#include "app/cli/command.h"
#include "systems/upgrades/engine/company.h"

namespace skillwright::cli {

/// Stores what the acts come to, for the party that PARTY names. Without a reason, the history says
/// what was done.
Status deal(Call &call, const QString &deed, const std::function<void(Company &)> &acts);

} // namespace skillwright::cli
