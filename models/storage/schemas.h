#pragma once

#include "engine/content/record_key.h"
#include "models/storage/json.h"

namespace skillwright {

/// The schema of one record of that kind.
Json schemaOf(RecordKind kind);

} // namespace skillwright
