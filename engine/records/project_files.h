#pragma once

#include "engine/content/content.h"

#include <functional>

/// How records are laid out in a project's files. A file goes by the key of its record; one that
/// holds a list, by a key with no id.
namespace skillwright {

/// Skills and items share one file for each kind; other records have a file each.
bool sharesFile(RecordKind kind);
/// The key of the file at that path within a project's folder; none if it is no such file.
std::optional<RecordKey> keyOfFile(std::string_view path);

/// Adds what the file holds, if `fetch` finds it. Any fault, in fetching too, becomes a problem in
/// Content::unreadable. Throws an Error only if the project is in a newer format.
void readProjectFile(Content &content, const RecordKey &key,
                     const std::function<std::optional<std::string>()> &fetch);

/// What the file is to hold, keeping what is no record from the text that it had. None if the file
/// is to go.
std::optional<std::string> writeProjectFile(const Content &content, const RecordKey &key,
                                            const std::optional<std::string> &oldText);

} // namespace skillwright
