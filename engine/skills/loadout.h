#pragma once

#include "engine/content/character.h"
#include "engine/content/content.h"
#include "engine/core/text.h"
#include <set>

namespace skillwright {

/// Items in their slots. The off hand holds a second weapon or a shield, whichever comes first.
struct Loadout
{
    std::optional<Item> mainHand;
    std::optional<Item> offHand;
    std::vector<Item> inUse;     ///< everything held or worn
    std::vector<Item> unused;    ///< for want of a free hand or slot
    std::vector<Item> forbidden; ///< by a rule system

    /// Passes over items that the project lacks.
    static Loadout equip(const std::vector<std::string> &ids, const Content &content,
                         const std::vector<std::string> &flags);
    /// The same, but for what this character is barred from using.
    static Loadout of(const Character &character, std::vector<std::string> ids,
                      const Content &content);

    bool meets(DefenceNeed need) const;
    /// A term for each item that has that bonus.
    template<class Part>
    std::vector<Modifier> bonuses(int Part::*bonus) const
    {
        std::vector<Modifier> terms;
        std::set<std::string> counted;
        for (const std::vector<Item> *carried : {&inUse, &unused}) {
            for (const Item &item : *carried) {
                if (const int amount = reach(item.bonus, bonus);
                    amount != 0 && counted.insert(item.id).second)
                    terms.push_back({item.name, amount});
            }
        }
        return terms;
    }
    bool operator==(const Loadout &) const = default;
};

} // namespace skillwright
