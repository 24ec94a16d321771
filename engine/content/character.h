#pragma once

#include "engine/content/game_link.h"
#include "engine/content/upgrades.h"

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
    std::vector<std::string> equipment;  ///< item ids
    OrderedMap<Points> experience;       ///< by category
    std::vector<std::string> toolSkills; ///< those that need their tool
    std::string portrait;                ///< empty for its class's
    int fatePoints = 0;
    Party party;
    std::vector<Fountain> fountains; ///< as each was when it was drunk from
    Career career;
    Purse purse;
    std::string notes;
    SkillTree skills;
    Given given;
    std::optional<GameLink> game;
    bool deleted = false; ///< it keeps everything, and can be restored
    Extra extra;

    bool operator==(const Character &) const = default;
};

} // namespace skillwright
