#pragma once

#include "engine/content/record_key.h"
#include "engine/content/rules.h"
#include "engine/records/json.h"

namespace skillwright {

/// The schema of one record of that kind, with the designers' own fields in its `extra`.
Json schemaOf(RecordKind kind, const Rules &rules);
/// Whether a part of a schema belongs to no rule system, or to at least one that is on.
bool isInPlay(const Json &schema, const Rules &rules);

} // namespace skillwright
