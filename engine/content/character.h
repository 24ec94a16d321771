#pragma once

#include "engine/content/template.h"

namespace skillwright {

/// A character owns its whole tree. Its lineage is only a record of where the tree came from.
struct Character
{
    std::string id; ///< a UUID
    std::string name;
    Lineage lineage;
    Stats stats;
    std::vector<std::string> flags;
    std::vector<std::string> equipment; ///< item ids
    std::string notes;
    SkillTree skills;
    Extra extra;

    bool operator==(const Character &) const = default;
};

} // namespace skillwright
