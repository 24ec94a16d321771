#pragma once

#include "engine/content/content.h"

namespace skillwright {

/// Items in their slots. The off hand holds a second weapon or a shield, whichever comes first.
struct Loadout
{
    std::optional<Item> mainHand;
    std::optional<Item> offHand;
    std::vector<Item> inUse;     ///< everything held or worn
    std::vector<Item> unused;    ///< weapons and shields that found no free hand
    std::vector<Item> forbidden; ///< by a flag

    /// Passes over items that the project lacks.
    static Loadout equip(const std::vector<std::string> &ids, const Content &content,
                         const std::vector<std::string> &flags);
    bool meets(DefenceNeed need) const;
    bool operator==(const Loadout &) const = default;
};

} // namespace skillwright
