#pragma once

#include "engine/content/record_key.h"
#include "engine/content/rules.h"
#include "engine/records/json.h"

#include <QString>

namespace skillwright {

/// The schema of one record of that kind, with the designers' own fields in its `extra`.
Json schemaOf(RecordKind kind, const Rules &rules);
/// Whether a part of a schema belongs to no rule system, or to at least one that is on.
bool isInPlay(const Json &schema, const Rules &rules);

/// A title, a description or other words that a schema has for people, in the user's language.
QString wordsIn(const Json &schema, const char *key, const QString &otherwise = {});

} // namespace skillwright
