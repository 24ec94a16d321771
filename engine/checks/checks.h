#pragma once

#include "engine/content/character.h"
#include "engine/content/content.h"

namespace skillwright {

/// Every problem of the project, errors first.
Problems checkProject(const Content &content);
/// The problems that lie in one record.
Problems checkRecord(const Content &content, const RecordKey &key);
/// Only ever warnings: whatever a character has is kept.
Problems checkCharacter(const Content &content, const Character &character);

/// Whether the record has no error.
bool isUsable(const Content &content, const RecordKey &key);
/// Throws an Error if the record is in a file that could not be read.
void requireReadable(const Content &content, const RecordKey &key);
/// Throws an Error if the record is missing, unreadable or has an error.
/// With a JSON pointer as `part`, only errors in that part count.
void requireUsable(const Content &content, const RecordKey &key, std::string_view part = {});

/// Throws an Error if it is switched off.
void requireSystem(const Rules &rules, const SystemSwitch &system);

/// Throws an Error if the rules, the skills or any template are in a file that could not be read.
void requireReadableTemplates(const Content &content);
/// The same, and also if the rules or a template have an error.
void requireSoundTemplates(const Content &content);

/// Why no stat may have that id; empty if one may.
std::string faultInStatId(const std::string &id, const Rules &rules);

} // namespace skillwright
