#pragma once

#include "engine/content/content.h"

#include <map>

namespace skillwright {

/// What a running game is given of a project: the text of each file, by its path. Scenarios and
/// the designers' own settings stay behind, so that a change to those is none to the game.
using Bundle = std::map<std::string, std::string>;

Bundle bundleOf(Content content);
/// Throws an Error, which names the file, if the files are no project or have errors.
Content contentOf(const Bundle &files);
std::string digestOf(const Bundle &bundle);

} // namespace skillwright
