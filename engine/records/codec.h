#pragma once

#include "engine/content/character.h"
#include "engine/content/content.h"
#include "engine/records/json.h"

/// Records to JSON and back, for files, forms and the database alike.
namespace skillwright {

/// The format of project folders and exported characters that this release reads and writes.
constexpr int currentFormat = 1;

/// Files leave out what is at its default; forms show everything.
enum class Detail { Minimal, Complete };

Json recordToJson(const Content &content, const RecordKey &key, Detail detail = Detail::Minimal);
/// Adds or replaces a record. Throws an Error that names the place if its shape or a type is wrong.
void putRecordFromJson(Content &content, const RecordKey &key, const Json &json);

Json characterToJson(const Character &character, Detail detail = Detail::Minimal);
Character characterFromJson(const Json &json);

/// Throws an Error if the object's "format" is newer than this release knows.
void refuseNewerFormat(const Json &json);

} // namespace skillwright
