#pragma once

#include "engine/game/game_clock.h"
#include "engine/game/mapped_object.h"

namespace skillwright {

/// Gives the character, whose lineage is known, the tree that was read, and notes in the link what
/// the game calls each row. `idFor` may mend the name that it is given.
///
/// What the game has no place for stays as the character had it, or else as in `own`, or else is
/// taken from the templates. A game that knows no branches leaves out the skills that are closed.
void takeTree(Character &character, GameLink &link, const MappedObject &mapped,
              const SkillTree &own, const Content &content, GameClock &clock,
              const std::function<std::string(std::string &name)> &idFor);

} // namespace skillwright
