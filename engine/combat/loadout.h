#pragma once

#include "engine/content/character.h"
#include "engine/content/content.h"

namespace skillwright {

/// Items in their slots. The off hand holds a second weapon or a shield, whichever comes first.
struct Loadout
{
    std::optional<Item> mainHand;
    std::optional<Item> offHand;
    std::vector<Item> inUse;     ///< everything held or worn
    std::vector<Item> unused;    ///< for want of a free hand or slot
    std::vector<Item> forbidden; ///< by a flag, or to its class or level

    /// Passes over items that the project lacks.
    static Loadout equip(const std::vector<std::string> &ids, const Content &content,
                         const std::vector<std::string> &flags);
    /// The same, but for the gear that this character may not wear.
    static Loadout of(const Character &character, std::vector<std::string> ids,
                      const Content &content);

    bool meets(DefenceNeed need) const;
    bool operator==(const Loadout &) const = default;
};

} // namespace skillwright
