#include "engine/combat/loadout.h"

#include "engine/core/lists.h"
#include "engine/experience/belongings.h"
#include "engine/upgrades/company.h"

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
        const auto sharesSlot = [&](const Item &other) {
            return other.gear.slot == item->gear.slot;
        };
        if (content.rules().has(System::Shops) && !item->gear.slot.empty()
            && std::ranges::any_of(loadout.inUse, sharesSlot)) {
            loadout.unused.push_back(*item);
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

Loadout Loadout::of(const Character &character, std::vector<std::string> ids,
                    const Content &content)
{
    std::vector<Item> barred;
    std::erase_if(ids, [&](const std::string &id) {
        const Item *item = content.rules().has(System::Shops) ? content.items.find(id) : nullptr;
        if (!item || item->gear.slot.empty() || whyUnwearable(*item, character, content).empty())
            return false;
        barred.push_back(*item);
        return true;
    });
    Loadout loadout = equip(ids, content, character.flags);
    appendAll(loadout.forbidden, barred);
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
