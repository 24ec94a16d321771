#include "engine/skills/loadout.h"

#include "engine/core/lists.h"
#include "engine/skills/character_rules.h"

namespace skillwright {

namespace {

bool inAnySystem(const auto &holds)
{
    return std::ranges::any_of(implementationsOf<CharacterRules>(), holds);
}

} // namespace

Loadout Loadout::equip(const std::vector<std::string> &ids, const Content &content,
                       const std::vector<std::string> &flags)
{
    const Character bearer{.flags = flags};
    Loadout loadout;
    for (const std::string &id : ids) {
        const Item *item = content.items.find(id);
        if (!item)
            continue;
        if (inAnySystem([&](const CharacterRules *system) {
                return !system->whyForbidden(*item, bearer, content).empty();
            })) {
            loadout.forbidden.push_back(*item);
            continue;
        }
        const auto sharesSlot = [&](const Item &other) {
            return (!item->slot.empty() && item->slot == other.slot)
                   || inAnySystem([&](const CharacterRules *system) {
                          return system->shareSlot(*item, other, content.rules());
                      });
        };
        if (std::ranges::any_of(loadout.inUse, sharesSlot)) {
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
        const Item *item = content.items.find(id);
        if (!item || !inAnySystem([&](const CharacterRules *system) {
                return system->bars(*item, character, content);
            }))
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
