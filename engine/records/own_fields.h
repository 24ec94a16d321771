#pragma once

#include "engine/content/content.h"
#include "engine/records/json.h"
#include <functional>

namespace skillwright {

/// The designers' own fields that records of the kind have.
std::vector<OwnField> ownFieldsOf(const Rules &rules, RecordKind kind);
std::optional<OwnFieldOwner> fieldOwnerFor(RecordKind kind);

/// An object with a value for each of those, which is null where the record has none.
Json ownValuesOf(const Content &content, const RecordKey &key);
/// 0 if the record has no number there. A yes counts as 1.
double ownNumberIn(const Extra &extra, const std::string &field);

/// Calls back with each key of `extra`, and keeps what it makes of them.
void changeExtraKeys(Extra &extra, const std::function<void(std::string &)> &change);

} // namespace skillwright
