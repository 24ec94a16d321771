#pragma once

#include "engine/content/character.h"
#include "engine/content/content.h"

namespace skillwright {

/// A new character, without an id. Throws an Error if a template is missing or has errors.
Character makeCharacter(const Content &content, const Lineage &lineage, std::string name);

} // namespace skillwright
