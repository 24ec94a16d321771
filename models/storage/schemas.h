#pragma once

#include "engine/content/record_key.h"
#include "engine/content/rules.h"
#include "engine/records/json.h"

namespace skillwright {

/// The schema of one record of that kind.
Json schemaOf(RecordKind kind);
/// Whether a part of a schema belongs to no rule system, or to at least one that is on.
bool isInPlay(const Json &schema, const Rules &rules);

} // namespace skillwright
