#pragma once

#include "engine/content/template.h"

namespace skillwright {

/// What the game has on a row that a SkillRow does not hold as such.
struct GameRow
{
    std::string name;            ///< its key in the game's tree
    std::optional<Instant> time; ///< as the game has it, before it is made the end of a timer

    bool operator==(const GameRow &) const = default;
};

/// A character as the running game was last known to have it. Whatever differs between this and
/// the character itself is a change that is yet to be sent.
struct GameLink
{
    std::optional<std::uint64_t> object; ///< the game's id; pasted text gives none
    std::string name;
    Lineage lineage;
    Lineage words; ///< the game's own for each template
    Stats stats;   ///< only those that the game has
    SkillTree skills;
    OrderedMap<GameRow> rows;           ///< by skill
    std::vector<std::string> equipment; ///< as last read; it is never sent

    bool operator==(const GameLink &) const = default;
};

} // namespace skillwright
