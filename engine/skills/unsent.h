#pragma once

#include "engine/content/character.h"

/// How a character stands to what the running game has of it.
namespace skillwright {

/// A row without what only Skillwright keeps: its place, its baseline and its extra data.
SkillRow gameValuesOf(SkillRow row);

/// The link, saying that the game has this character's lineage, tree and stats.
GameLink withValuesOf(const Character &character, GameLink link);

/// The character without the changes that are yet to be sent. One with no link has none.
Character asInGame(const Character &character);
/// The order of skills is not a change, nor is a stat that the game lacks.
bool hasUnsentChanges(const Character &character);

} // namespace skillwright
