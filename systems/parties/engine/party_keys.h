#pragma once

#include "engine/records/archive.h"
#include "systems/parties/engine/party.h"

namespace skillwright::archive {

void describe(auto &key, Tag<Milestone>)
{
    key("name", &Milestone::name, Key::Required);
    key("rank", &Milestone::rank, Key::Required);
}

void describe(auto &key, Tag<Fountain>)
{
    key("name", &Fountain::name, Key::Required);
    key("health", &Fountain::health);
    key("mana", &Fountain::mana);
}

void describe(auto &key, Tag<PartyRules>)
{
    key("health", &PartyRules::health);
    key("mana", &PartyRules::mana);
    key("milestones", &PartyRules::milestones);
    key("fountains", &PartyRules::fountains);
}

void describe(auto &key, Tag<Party>)
{
    key("name", &Party::name);
    key("power_level", &Party::powerLevel);
    key("milestones", &Party::milestones);
}

void describe(auto &key, Tag<Purse>)
{
    key("money", &Purse::money);
    key("pack", &Purse::pack);
}

inline void addPartyKeys(Registry &registry)
{
    addKeysAfter<Rules>(registry, "combat",
                        [](auto &key) { key("parties", wholePart<PartyRules>); });
    addKeysAfter<Bonus>(registry, {}, [](auto &key) {
        key("health", &PartyBonus::health);
        key("mana", &PartyBonus::mana);
        key("locks", &PartyBonus::locks);
        key("disarm", &PartyBonus::disarm);
    });
    addKeysAfter<Character>(registry, "equipment", [](auto &key) {
        key("party", wholePart<Party>);
        key("fountains", &PartyCharacter::fountains);
        key("purse", wholePart<Purse>);
    });
    addKeysAfter<Side>(registry, "name",
                       [](auto &key) { key("power_level", &PartySide::powerLevel); });
}

} // namespace skillwright::archive
