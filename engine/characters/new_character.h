#pragma once

#include "engine/content/character.h"
#include "engine/content/content.h"

namespace skillwright {

/// A new character, without an id. Throws an Error if a template is missing or has errors.
Character makeCharacter(const Content &content, const Lineage &lineage, std::string name);

/// Throws an Error if one of the templates bars another. Whoever chooses templates for a character
/// asks this, unless staff insist; one who has such a pairing already keeps it.
void requireAllowed(const Content &content, const Lineage &lineage);

} // namespace skillwright
