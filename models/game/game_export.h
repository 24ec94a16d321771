#pragma once

#include "engine/content/content.h"
#include "engine/records/json.h"

namespace skillwright {

enum class GameFormat { Json, Python };

/// The rules, skills, items and templates in one file for the game to load, with every default
/// filled in and each tree in the mapping's shape. Throws an Error if any of them has errors.
std::string exportForGame(const Content &content, GameFormat format);

} // namespace skillwright
