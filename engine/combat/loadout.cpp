#include "engine/combat/loadout.h"

#include "engine/experience/belongings.h"

namespace skillwright {

Loadout Loadout::equip(const std::vector<std::string> &ids, const Content &content,
                       const std::vector<std::string> &flags)
{
    Loadout loadout;
    for (const std::string &id : ids) {
        const Item *item = content.items.find(id);
        if (!item)
            continue;
        if (!flagAgainst(*item, flags, content.rules()).empty()) {
            loadout.forbidden.push_back(*item);
            continue;
        }
        if (item->weapon || item->shield) {
            std::optional<Item> &hand =
                item->weapon && !loadout.mainHand ? loadout.mainHand : loadout.offHand;
            if (hand) {
                loadout.unused.push_back(*item);
                continue;
            }
            hand = *item;
        }
        loadout.inUse.push_back(*item);
    }
    return loadout;
}

bool Loadout::meets(DefenceNeed need) const
{
    return std::ranges::any_of(inUse, [&](const Item &item) {
        return need == DefenceNeed::Shield ? item.shield.has_value()
                                           : item.weapon && !item.weapon->ranged;
    });
}

} // namespace skillwright
