#pragma once

#include "engine/records/archive.h"
#include "systems/battlefield/engine/battlefield_keys.h"
#include "systems/grid/engine/grid_rules.h"

/// The keys that grid tactics and luck add to the rules and to records.
namespace skillwright::archive {

inline Words spellings(Tag<OrderKind>)
{
    return {"move", "attack", "cast", "use"};
}

void describe(auto &key, Tag<GridRules>)
{
    key("actions", &GridRules::actions);
    key("most_actions", &GridRules::mostActions);
    key("round_length", &GridRules::roundLength);
    key("order_die", &GridRules::orderDie);
    key("checks_defences", &GridRules::checksDefences);
    for (size_t guard = 0; guard < allGuards.size(); ++guard)
        key(std::string(guardNouns.at(guard)) + "_skill",
            [guard](auto &rules) -> auto & { return rules.guardSkills.at(guard); });
    key("wary_percent", &GridRules::waryPercent);
    key("potion_percent", &GridRules::potionPercent);
}

void describe(auto &key, Tag<LuckRules>)
{
    key("most", &LuckRules::most);
    key("percent", &LuckRules::percent);
    key("soft_percent", &LuckRules::softPercent);
    key("hard_percent", &LuckRules::hardPercent);
    key("longer_percent", &LuckRules::longerPercent);
}

void describe(auto &key, Tag<Lasting>)
{
    key("rounds", &Lasting::rounds, Key::Required);
    key("actions", &Lasting::actions);
    key("speed", &Lasting::speed);
    key("luck", &Lasting::luck);
}

void describe(auto &key, Tag<Potion>)
{
    key("health", &Potion::health);
    key("mana", &Potion::mana);
    key("lasting", &Potion::lasting);
}

void describe(auto &key, Tag<Order>)
{
    key("do", &Order::kind, Key::Required);
    key("with", &Order::with);
    key("at", &Order::at);
}

void describe(auto &key, Tag<RoundOrders>)
{
    key("round", &RoundOrders::round, Key::Required);
    key("actions", &RoundOrders::actions, Key::Required);
}

inline void addGridKeys(Registry &registry)
{
    addKeysAfter<Rules>(registry, "combat", [](auto &key) {
        key("grid", wholePart<GridRules>);
        key("luck", wholePart<LuckRules>);
    });
    addKeysAfter<SkillDefinition>(registry, "description",
                                  [](auto &key) { key("rating", &GridSkill::rating); });
    addKeysAfter<Spell>(registry, "range", [](auto &key) {
        key("area", &GridSpell::area);
        key("lasting", &GridSpell::lasting);
    });
    addKeysAfter<Item>(registry, "shield", [](auto &key) { key("potion", &GridItem::potion); });
    addKeysAfter<Bonus>(registry, {}, [](auto &key) {
        key("actions", &GridBonus::actions);
        key("slows", &GridBonus::slows);
        key("luck", &GridBonus::luck);
    });
    addKeysAfter<Fighter>(registry, "target",
                          [](auto &key) { key.shared("orders", &GridFighter::byHand, "round"); });
}

} // namespace skillwright::archive
