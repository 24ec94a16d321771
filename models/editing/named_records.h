#pragma once

#include "models/history/history.h"

namespace skillwright {

/// Makes one record the same as in the other content, even if that is to remove it.
void takeRecord(Content &into, const Content &from, const RecordKey &key);

/// What is saved, with whatever is new in `current` that the changed characters name, and
/// whatever that names in turn.
Content withRecordsNamedBy(const RosterChange &change, Content saved, const Content &current);

} // namespace skillwright
