#pragma once

#include "engine/content/record_key.h"

namespace skillwright {

/// A location on either may be a proposal's id.
inline const RecordKey balancePage{RecordKind::Project, "balance"};
inline const RecordKey proposalsPage{RecordKind::Project, "proposals"};

} // namespace skillwright
