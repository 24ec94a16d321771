#pragma once

#include "engine/combat/fight.h"

namespace skillwright {

/// An encounter taken apart into records, which is how a replay holds it.
struct PackedEncounter
{
    Content content; ///< the rules, the one scenario, and the skills, items and nodes that it needs
    OrderedMap<Hundredths> ceilings;
    std::vector<Character> characters; ///< each fighter's origin
};

/// A character without what no fight reads. Replays and scenarios are passed around, so what staff
/// wrote about it stays behind.
Character frozenCopy(Character character);

PackedEncounter pack(const Encounter &encounter);
/// Checks the records as those of a project are checked, and throws an Error if they are faulty.
Encounter unpack(const PackedEncounter &packed);

/// A recorded fight's encounter under a project as it is now: its rules, skills, items, templates
/// and, if it still has it, the scenario. Stored characters stay as they were recorded.
Encounter updated(const Encounter &recorded, Content today, const CharacterLookup &lookUp);

/// Where two fights part.
struct Divergence
{
    int event = 0; ///< a position in both logs; it may be past the end of either
    std::string recorded;
    std::string now;
};

/// The first difference of any kind, down to the reason given for a number.
std::optional<Divergence> firstDivergence(const LoggedFight &recorded, const LoggedFight &now);
/// The first event that comes out another way, passing over numbers and words that differ to no
/// effect. Its position is in the later fight.
std::optional<Divergence> turningPoint(const LoggedFight &before, const LoggedFight &after);

} // namespace skillwright
