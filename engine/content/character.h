#pragma once

#include "engine/content/game_link.h"
#include "engine/content/item.h"
#include "engine/content/rules.h"

namespace skillwright {

/// What the templates gave a character, beside each row's own Baseline. It tells what staff took
/// away or changed from what the templates have gained since.
struct Given
{
    Stats stats;
    std::vector<std::string> flags;
    std::vector<std::string> skills;

    bool operator==(const Given &) const = default;
};

/// A character owns its whole tree. Its lineage is only a record of where the tree came from.
struct Character
{
    std::string id; ///< a UUID
    std::string name;
    Lineage lineage;
    Stats stats;
    std::vector<std::string> flags;
    std::vector<std::string> equipment; ///< item ids
    std::string portrait;               ///< empty for its class's
    std::string notes;
    SkillTree skills;
    Given given;
    std::optional<GameLink> game;
    bool deleted = false; ///< it keeps everything, and can be restored
    Extra extra;
    Parts parts;

    bool operator==(const Character &) const = default;
};

/// The character's stat, or the project's base for one that it lacks.
inline int statOf(const Character &character, std::string_view stat, const Rules &rules)
{
    return character.stats.valueOr(stat, rules.stats.valueOr(stat, 0));
}

} // namespace skillwright
